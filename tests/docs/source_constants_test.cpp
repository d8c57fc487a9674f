#include "tests/docs/source_constants.h"

#include <gmock/gmock.h>

#include "shared/net/transport.h"
#include "shared/world/map_point.h"

namespace breakwater::testing {
namespace {

const SourceFiles sample_sources{{"a/one.h", R"(
constexpr int twin = 2;
constexpr std::size_t shifted = std::size_t{1} << twin + 1U;
constexpr float mixed = 1'000 - twin * (3 + 0.5F) - 1;
constexpr int halved = 5 / twin;
constexpr int called = std::max(1, 2);
// constexpr int gone = 1;
int variable = 4;
Allowance rate{0.2, 4};
constexpr Limits limits{.first = 7, .last = 9};
)"},
                                 {"b/two.cpp", "\nconstexpr int twin = 3;\nconstexpr int not_twin = 4;"}};

TEST(SourceConstants, AreWhatTheCompilerMakesOfThem) {
    const SourceFiles files = product_sources();
    EXPECT_THAT(constant_values(files, "max_state_message_bytes"), ::testing::ElementsAre(max_state_message_bytes));
    EXPECT_THAT(constant_values(files, "max_coordinate"), ::testing::ElementsAre(mapfile::max_coordinate));
}

TEST(SourceConstants, FollowPrecedenceAndPreferTheirOwnFile) {
    const std::map<std::string, std::vector<double>> cases{
        {"shifted", {8}},     {"mixed", {992}},    {"two.cpp:twin / shifted", {0.375}},
        {"one.h:first", {7}}, {"one.h:last", {9}}, {"one.h:rate", {0.2, 4}}};
    for (const auto& [expression, values] : cases) {
        EXPECT_EQ(constant_values(sample_sources, expression), values) << expression;
    }
}

TEST(SourceConstants, RefuseToGuess) {
    for (const char* expression :
         {"twin", "gone", "variable", "halved", "called", "one.h:rate + 1", "mixed +", "5"}) {
        EXPECT_THROW(constant_values(sample_sources, expression), std::runtime_error) << expression;
    }
}

}  // namespace
}  // namespace breakwater::testing
