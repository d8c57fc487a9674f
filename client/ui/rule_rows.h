// The rules of winning that a host sets from the menu.
#pragma once

#include <cstdint>
#include <span>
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

std::span<const RuleRow> every_rule_row();

/// Adds the rows of one mode, and notes in `chosen` what the player changes.
void rule_rows(Form& page, std::string_view mode, MatchRules& chosen);

}  // namespace breakwater::ui
