// The rules of winning that a host sets from the menu.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "client/ui/requests.h"

namespace breakwater::ui {

class Form;

struct RuleRow {
    enum class Unit : std::uint8_t { flag, count, seconds };

    std::string_view mode;
    std::string_view key;  ///< The server's config key.
    std::string_view label;
    Unit unit = Unit::count;
    int usual = 0;  ///< The server's default, copied as the client may not include server code. A test checks it.
    int step = 1;   ///< Also the lowest value that the menu offers.
    int highest = 1;
};

inline constexpr auto rule_table = std::to_array<RuleRow>({
    {"brawl", "round_points", "Points to win a round", RuleRow::Unit::count, 5, 1, 20},
    {"brawl", "match_rounds", "Rounds to win", RuleRow::Unit::count, 2, 1, 5},
    {"brawl", "round_seconds", "Time for a round", RuleRow::Unit::seconds, 120, 30, 600},
    {"brawl", "teams", "Two teams", RuleRow::Unit::flag},
    {"polo", "polo_goals", "Goals to win", RuleRow::Unit::count, 5, 1, 20},
    {"polo", "polo_seconds", "Time", RuleRow::Unit::seconds, 300, 60, 1200},
    {"race", "race_together", "Everyone starts together", RuleRow::Unit::flag},
});

/// Adds the rows of one mode, and notes in `chosen` what the player changes.
void rule_rows(Form& page, std::string_view mode, MatchRules& chosen);

}  // namespace breakwater::ui
