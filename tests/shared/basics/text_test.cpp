#include "shared/text/text.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "shared/math/random.h"

namespace breakwater {
namespace {

using namespace std::string_view_literals;

TEST(Text, AFileReadsTheSameHoweverItWasSaved) {
    for (const std::string_view saved :
         {"\xC3\xA9\n\xF0\x9F\x8C\x8A"sv, "\xEF\xBB\xBF\xC3\xA9\r\n\xF0\x9F\x8C\x8A"sv,
          "\xC3\xA9\r\xF0\x9F\x8C\x8A"sv, "\xFF\xFE\xE9\0\r\0\n\0\x3C\xD8\x0A\xDF"sv,
          "\xFE\xFF\0\xE9\0\n\xD8\x3C\xDF\x0A"sv}) {
        EXPECT_EQ(decoded_text(saved), "\xC3\xA9\n\xF0\x9F\x8C\x8A");
    }
}

TEST(Text, NumbersAreWholeAndFinite) {
    EXPECT_EQ(parse_number("+1.5E-1"), 0.15);
    for (const char* text : {"", "1,5", "1 ", "nan", "inf", "1e999", "+-1", "0x10"}) {
        EXPECT_FALSE(parse_number(text)) << text;
    }
}

TEST(Text, PrintableKeepsLettersAndMarksWhatCouldSteerATerminal) {
    EXPECT_EQ(printable("Zo\xC3\xAB <b>%s"), "Zo\xC3\xAB <b>%s");
    EXPECT_EQ(printable("a\n\x1B\x7F\xC2\x9B|\xE2\x80\xA8|\xC0\xAF|\xED\xA0\x80|\xE2\x80"), "a????|?|??|???|??");
    EXPECT_EQ(printable("ab\xC3\xAB", 3), "ab");
}

TEST(Text, PrintableLeavesItsOwnResultAlone) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        std::string bytes(12, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.next()); });
        ASSERT_EQ(printable(printable(bytes)), printable(bytes));
    }
}

TEST(Text, OnlyALikelySpellingIsSuggested) {
    const std::vector<std::string> known{"move.friction", "move.gravity"};
    EXPECT_EQ(suggestion("Move.Firction", known), " (did you mean 'move.friction'?)");
    EXPECT_EQ(suggestion("colour", known), "");
}

TEST(Text, PrintableMarksWhatTurnsOrHidesTextAndKeepsJoiners) {
    for (const char* hidden :
         {"\xD8\x9C", "\xE2\x80\x8B", "\xE2\x80\x8F", "\xE2\x81\xA0", "\xEF\xBB\xBF", "\xEF\xBF\xBF"}) {
        EXPECT_EQ(printable(hidden), "?");
    }
    EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), "?");
    EXPECT_EQ(printable("\xE2\x80\x8C\xE2\x80\x8D"), "\xE2\x80\x8C\xE2\x80\x8D");
}

TEST(Text, HalfAPairOfUtf16SwallowsNothing) {
    EXPECT_EQ(decoded_text("\xFF\xFE\x3C\xD8\n\0\x0A\xDF"sv), "\xEF\xBF\xBD\n\xEF\xBF\xBD");
    EXPECT_EQ(decoded_text("\xFE\xFF\0z\xD8\x3C\0"sv), "z\xEF\xBF\xBD");
}

}  // namespace
}  // namespace breakwater
