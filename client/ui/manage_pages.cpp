// The pages with which a host, or an admin, runs the game.
#include <fmt/core.h>

#include <algorithm>

#include "client/ui/menu.h"
#include "client/ui/rule_rows.h"

namespace breakwater::ui {
namespace {

/// A ban expires by itself after the evening, as the menu has no page for lifting bans.
constexpr int ban_hours = 12;

/// The card of the map being played: from the catalogue, or else derived from the map. It says 2D if the match is
/// 2D.
MapCard card_of_playing(const MatchChoice& catalogue, const WorldView& world) {
    const MapCard* listed = catalogue.find_map(world.map->name);
    MapCard card = listed != nullptr ? *listed : derive_map_card(*world.map);
    card.name = world.map->name;
    card.is_side_on = world.rules->tuning.plane;
    return card;
}

request::Order match_order(const UiModel& model, const MatchChoice& next, const MatchRules& rules) {
    const WorldView& world = model.worlds.front();
    request::Order order;
    for (const auto& [key, value] : rules) {
        order.lines.push_back(fmt::format("rule {} {}", key, value));
    }
    const bool is_same_map = next.map().name == world.map->name;
    const bool is_same_game = next.is_side_on() == world.rules->tuning.plane;
    // 2D or 3D may have come with the old map, so a new map states it again. An admin who stays in 3D does not, as
    // that would override the 2D matches of the server's rotation.
    const bool keeps_plane = is_same_game && (is_same_map || (model.host == nullptr && !next.is_side_on()));
    if (!keeps_plane) {
        order.lines.push_back(fmt::format("set game.plane {}", next.is_side_on()));
    }
    // The map that is being played may be from a path, and have no name to ask for.
    order.lines.push_back(is_same_map ? fmt::format("mode {}", next.mode().name)
                                      : fmt::format("map {} {}", next.map().name, next.mode().name));
    return order;
}

}  // namespace

void Menu::manage_page(const UiModel& model) {
    Form page = form("Manage the game");
    link(page, "Start another match", &Menu::next_match_page, "mode, map, rules");
    link(page, "Players and spectators", &Menu::people_page, "kick, ban");
    page.gap();
    if (page.button("Add a bot")) {
        request_ = request::Order{{"bots add 1"}};
    }
    const auto bots = std::ranges::count_if(model.match->players, &SeatStatus::is_bot);
    if (page.button("Remove a bot", fmt::format("{} playing", bots)) && bots > 0) {
        request_ = request::Order{{"bots remove"}};
    }
    if (skill_row(page)) {
        request_ = request::Order{{fmt::format("bots skill {}", name_of(match_.bot_skill))}};
    }
    if (model.match->phase == MatchPhase::warm_up && page.button("End the warm-up", "start without waiting")) {
        request_ = request::Order{{"start"}};
        pages_.clear();
    }
    back_button(page);
}

bool Menu::skill_row(Form& page) {
    std::string name(name_of(match_.bot_skill));
    const bool has_changed = page.choice("Bot skill", name, skill_names());
    match_.bot_skill = skill_named(name);
    return has_changed;
}

void Menu::next_match_page(const UiModel& model) {
    if (!next_match_) {
        next_match_ = choice_;
        next_match_->set_playing(card_of_playing(choice_, model.worlds.front()), model.mode);
    }
    MatchChoice& next = *next_match_;
    Form page = form("Another match", match_page_width);
    if (page.main_button("Start")) {
        request_ = match_order(model, next, running_rules_);
        pages_.clear();
    }
    page.gap();
    const bool is_held_to_2d = model.worlds.size() > 1 && next.is_side_on();
    if (!is_held_to_2d && page.stepper("Game", next.is_side_on() ? "2D" : "3D") != 0) {
        next.set_side_on(!next.is_side_on());
    }
    mode_and_map_rows(page, next);
    rule_rows(page, next.mode().name, running_rules_);
    back_button(page);
    show_cards(next);
}

void Menu::people_page(const UiModel& model) {
    Form page = form("Players and spectators");
    const std::vector<Occupant> guests = model.guests();
    for (const Occupant& guest : guests) {
        if (page.button(guest.name, guest.id == no_entity ? "watching" : "playing")) {
            person_ = guest;
            open(&Menu::person_page);
        }
    }
    if (guests.empty()) {
        page.note("Nobody else is here.");
    }
    back_button(page);
}

void Menu::person_page(const UiModel& model) {
    Form page = form(person_.name);
    // Ids are reused, so check that the chosen person is still here and not someone who has taken their id.
    const std::vector<Occupant> guests = model.guests();
    if (std::ranges::find(guests, person_) == guests.end()) {
        page.note("They are no longer here under that name.");
    } else if (page.button("Kick", "they may join again")) {
        request_ = request::Order{{"kick " + person_.console_name()}};
        go_back();
    } else if (page.button("Ban", fmt::format("for {} hours", ban_hours))) {
        request_ = request::Order{{fmt::format("ban {} {}h", person_.console_name(), ban_hours)}};
        go_back();
    }
    back_button(page);
}

}  // namespace breakwater::ui
