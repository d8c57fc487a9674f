#include "server/admin/commands/arguments.h"

#include <gtest/gtest.h>

#include "shared/text/input_error.h"

namespace breakwater {
namespace {

/// "NAME|REST", or "nobody".
std::string player_in(std::string_view line) {
    const std::vector<PlayerReport> players{
        {.id = 0, .name = "#1"}, {.id = 1, .name = "Al"}, {.id = 2, .name = "Al Bo"}, {.id = 3, .name = "al"}};
    Arguments arguments(line);
    const std::optional<PlayerReport> player = arguments.player(players);
    return player ? player->name + "|" + arguments.rest() : "nobody";
}

TEST(Arguments, TwoQuotesInsideQuotesStandForOne) {
    Arguments arguments(R"("the ""best""" "" "open end)");
    EXPECT_EQ(arguments.word(), R"(the "best")");
    EXPECT_EQ(arguments.word(), "");
    EXPECT_EQ(arguments.word(), "\"open");
}

TEST(Arguments, APlayerIsAnIdAQuotedNameOrTheLongestName) {
    EXPECT_EQ(player_in("AL BO  too loud\r"), "Al Bo|too loud");
    EXPECT_EQ(player_in("\"Al\" Bo said so"), "Al|Bo said so");
    EXPECT_EQ(player_in("al Bored"), "al|Bored");
    EXPECT_EQ(player_in("#1"), "Al|");
    EXPECT_EQ(player_in("\"#1\""), "#1|");
    EXPECT_EQ(player_in("Alf"), "nobody");
    EXPECT_EQ(player_in(""), "nobody");
}

TEST(Arguments, ADurationHasAUnit) {
    EXPECT_EQ(Arguments("30m spam").duration(), 1800);
    EXPECT_EQ(Arguments("7D").duration(), 604'800);
    for (const char* line : {"30", "0m", "3 days", "30min", "1w", "70000m", "1.5h", ".5h", "-1h", "+1h"}) {
        EXPECT_THROW(Arguments(line).duration(), InputError) << line;
    }
    for (const char* line : {"", "m", "...", "\"3rd time\"", "\"30m\"", "spam 30m"}) {
        Arguments arguments(line);
        EXPECT_FALSE(arguments.duration());
        EXPECT_EQ(arguments.rest(), line);
    }
}

}  // namespace
}  // namespace breakwater
