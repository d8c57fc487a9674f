// The pages that start a server.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "client/ui/menu.h"
#include "client/ui/rule_rows.h"
#include "client/ui/side_cards.h"
#include "shared/math/whole_numbers.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"

namespace breakwater::ui {
namespace {

constexpr int max_menu_players = 64;
constexpr int max_menu_fill = 16;
constexpr std::size_t max_server_name_bytes = 63;

/// Easy to say aloud. If the port is taken, the server tries the next few.
constexpr int usual_web_port = 8080;

request::Host with_choice(request::Host match, const MatchChoice& choice) {
    match.map = choice.map().name;
    match.mode = choice.mode().name;
    if (choice.is_side_on()) {
        match.rules.overrides = {"game.plane=true"};
    }
    return match;
}

}  // namespace

void Menu::new_match_form(bool on_lan) {
    Form page = form(on_lan ? "Host a game" : "Play alone", match_page_width);
    if (page.main_button("Start")) {
        request_ = planned_match(on_lan);
        has_invitation_to_show_ = on_lan;
        running_rules_ = match_.match_rules;
    }
    page.gap();
    game_row(page);
    if (mode_and_map_rows(page, choice_)) {
        match_.bots_fill = usual_players(choice_.mode().name, choice_.is_side_on());
    }
    rule_rows(page, choice_.mode().name, match_.match_rules);
    bot_rows(page, on_lan);
    page.choice("Physics", match_.rules.preset, presets_);
    page.toggle("Record a replay", record_);
    if (on_lan) {
        page.field("Name of the game", match_.name, max_server_name_bytes, {.placeholder = "named after you"});
        page.slider("Room for", match_.max_players, {2, max_menu_players}, 1,
                    fmt::format("{} players", match_.max_players));
        page.field("Password", match_.seating.password, max_password_bytes, {.is_secret = true});
    }
    back_button(page);
    if (match_.seating.players > 1) {
        page.note("The second player has the arrow keys, or the first gamepad.");
    }
    show_cards(choice_);
}

void Menu::game_row(Form& page) {
    constexpr std::array names{"3D", "2D", "2D, two players"};
    const int game = choice_.is_side_on() ? match_.seating.players : 0;
    if (const int step = page.stepper("Game", names[game]); step != 0) {
        const int next = wrapped(game + step, static_cast<int>(names.size()));
        if (choice_.is_side_on() != (next > 0)) {
            choice_.set_side_on(next > 0);
        }
        match_.seating.players = choice_.is_side_on() ? next : 1;
        match_.bots_fill = usual_players(choice_.mode().name, choice_.is_side_on());
    }
}

/// Returns whether the mode changed.
bool Menu::mode_and_map_rows(Form& page, MatchChoice& choice) {
    const int mode_step = page.stepper("Mode", choice.mode().title);
    if (mode_step != 0) {
        choice.step_mode(mode_step);
    }
    if (const int step = page.stepper("Map", choice.map().title); step != 0) {
        choice.step_map(step);
    }
    return mode_step != 0;
}

void Menu::bot_rows(Form& page, bool on_lan) {
    const int here = match_.seating.players;
    int bots = std::max(match_.bots_fill - here, 0);
    const std::string shown = on_lan ? fmt::format("{} players", bots + here) : std::to_string(bots);
    if (page.slider(on_lan ? "Bots fill up to" : "Bots", bots, {0, max_menu_fill}, 1, bots == 0 ? "none" : shown)) {
        match_.bots_fill = bots + here;
    }
    skill_row(page);
}

void Menu::show_cards(const MatchChoice& choice) {
    SideCards cards(match_page_width);
    cards.picture(gallery_, choice.mode().picture(), choice.mode().title, choice.mode().line);
    cards.picture(gallery_, choice.map().picture, choice.map().title, choice.map().line);
}

request::Host Menu::planned_match(bool on_lan) const {
    request::Host match = with_choice(match_, choice_);
    if (match.bots_fill <= match.seating.players) {
        match.bots_fill = 0;  // Otherwise a bot would join whenever the host switched to watching.
    }
    if (on_lan) {
        match.bind = address_text(any_address);
        match.web_port = usual_web_port;
    } else {
        match.port = 0;
        match.max_players = request::Host{}.max_players;
        match.seating.password.clear();
    }
    if (record_) {
        match.record =
            unused_path(user_data_path(fmt::format("replays/{}-{}.replay", time_stamp(unix_time()), match.map)));
    }
    return match;
}

void Menu::practice_page(const UiModel& /*model*/) {
    Form page = form(practice_.mode().title, match_page_width);
    if (page.main_button("Start")) {
        request_ = with_choice({.name = std::string(practice_.mode().title), .port = 0}, practice_);
    }
    page.gap();
    MatchChoice other = practice_;
    other.set_side_on(!practice_.is_side_on());
    if (&other.mode() == &practice_.mode() && page.stepper("Game", practice_.is_side_on() ? "2D" : "3D") != 0) {
        practice_ = other;
    }
    if (const int step = practice_.maps().size() > 1 ? page.stepper("Map", practice_.map().title) : 0; step != 0) {
        practice_.step_map(step);
    }
    back_button(page);
    show_cards(practice_);
}

}  // namespace breakwater::ui
