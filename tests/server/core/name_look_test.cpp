#include "server/core/name_look.h"

#include <gtest/gtest.h>

namespace breakwater {
namespace {

TEST(NameLook, IsTheSameForNamesThatOnlyLookAlike) {
    for (const char* twin :
         {"Al\u200Dba Mo", "\u0410lb\u0430 Mo", "\u0391lba \u039C\u03BF", "AIba Mo", "Alba\u00A0Mo",
          "Alba  Mo\u2003", "Alba Mo\uFE0F", "\uFF21lba Mo", "Al\u00ADba Mo\U000E0041"}) {
        EXPECT_EQ(look_of(twin), look_of("Alba Mo")) << twin;
    }
    EXPECT_EQ(look_of("bot\u20132"), look_of("bot-2"));
    EXPECT_EQ(look_of("Zoe\u0308"), look_of("Zo\u0451"));
}

TEST(NameLook, DiffersForNamesThatCanBeToldApart) {
    for (const auto& [one, other] : {std::pair{"al", "Al"},
                                     {"Zoe", "Zoë"},
                                     {"Аня", "Ася"},
                                     {"李明", "王芳"},
                                     {"bot-1", "bot-l"},
                                     {"Al Bo", "AlBo"}}) {
        EXPECT_NE(look_of(one), look_of(other)) << one;
    }
}

}  // namespace
}  // namespace breakwater
