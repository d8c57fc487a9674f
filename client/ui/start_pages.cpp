// The pages that lead into a game.
#include <fmt/core.h>

#include <algorithm>

#include "client/ui/menu.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/text/text.h"
#include "shared/text/version.h"

namespace breakwater::ui {
namespace {

constexpr std::size_t max_password_bytes = 256;
constexpr int max_menu_bots = 16;

std::string server_summary(const FoundServer& server) {
    const a2s::ServerInfo& info = server.info;
    return fmt::format("{}{}, {}     {}/{}     {:.0f} ms", info.password ? "locked     " : "", info.map, info.mode,
                       info.players, info.max_players, server.ping_ms);
}

}  // namespace

void Menu::front_page() {
    Form page = form("", 370);
    link(page, "Play alone", Page::alone, "with bots");
    link(page, "Host a game", Page::host, "on your LAN");
    link(page, "Find a game", Page::browser);
    link(page, "Join by address", Page::join);
    link(page, "Replays", Page::replays);
    link(page, "Settings", Page::settings);
    if (page.button("Quit")) {
        request_ = request::Quit{};
    }
    page.note(notice_.empty() ? fmt::format("Version {}", product_version()) : notice_,
              notice_.empty() ? faded(dim_ink, 0.6F) : warm);
}

void Menu::new_match_page(bool on_lan) {
    Form page = form(on_lan ? "Host a game" : "Play alone");
    if (page.main_button("Start")) {
        start_match(on_lan);
    }
    page.gap();
    game_row(page);
    page.choice("Map", match_.map, maps_);
    page.choice("Mode", match_.mode, mode_choices());
    page.choice("Physics", match_.rules.preset, presets_);
    page.slider("Bots", match_.bots, {0, max_menu_bots}, 1, std::to_string(match_.bots));
    page.toggle("Record a replay", record_);
    if (on_lan) {
        page.field("Password", match_.seating.password, max_password_bytes, true);
    }
    back_button(page);
    if (game_ == Game::plane_for_two) {
        page.note("The second player has the arrow keys, or the first gamepad.");
    }
}

void Menu::game_row(Form& page) {
    constexpr std::array names{"3D", "2D", "2D, two players"};
    constexpr int count = names.size();
    const int step = page.stepper("Game", names[static_cast<int>(game_)]);
    if (step == 0) {
        return;
    }
    game_ = static_cast<Game>((static_cast<int>(game_) + step + count) % count);
    match_.map = game_ == Game::space ? request::Host{}.map : side_on_map;
    if (game_ != Game::space) {
        match_.mode = "brawl";
        match_.bots = game_ == Game::plane ? 1 : 0;
    }
}

void Menu::start_match(bool on_lan) {
    request::Host match = match_;
    match.seating.players = game_ == Game::plane_for_two ? 2 : 1;
    if (game_ != Game::space) {
        match.rules.overrides = {"game.plane=true"};
    }
    if (on_lan) {
        match.bind = address_text(any_address);
    } else {
        match.port = 0;
        match.seating.password.clear();
    }
    if (record_) {
        match.record =
            unused_path(user_data_path(fmt::format("replays/{}-{}.replay", time_stamp(unix_time()), match.map)));
    }
    request_ = match;
}

void Menu::browser_page(const UiModel& model) {
    Form page = form("Find a game", 600);
    for (const FoundServer& server : model.servers) {
        if (page.button(server.info.name, server_summary(server))) {
            joining_ = {.address = to_string(server.endpoint)};
            if (server.info.password) {
                open(Page::join);
                focus_[static_cast<int>(Page::join)] = {.row = 1};
            } else {
                join();
            }
        }
    }
    if (model.servers.empty()) {
        page.note(
            fmt::format("Looking on this network, at UDP ports {} to {}. If a game is missing, its host's "
                        "firewall may be the cause.",
                        first_lan_port, last_lan_port));
    }
    back_button(page);
}

void Menu::join_page() {
    Form page = form("Join by address", 460);
    bool entered = page.field("Address", joining_.address, max_address_bytes);
    entered |= page.field("Password", joining_.seating.password, max_password_bytes, true);
    page.toggle("Only watch", joining_.seating.spectate);
    bool two = joining_.seating.players > 1;
    page.toggle("Two players here (2D)", two);
    joining_.seating.players = two ? 2 : 1;
    page.gap();
    if ((page.main_button("Join") || entered) && !trimmed(joining_.address).empty()) {
        join();
    }
    back_button(page);
    page.note("Such as 192.168.1.7, or harbour-pc:27016");
}

void Menu::join() {
    joining_.address = std::string(trimmed(joining_.address));
    preferences_->last_address = joining_.address;
    request_ = joining_;
}

void Menu::replays_page() {
    Form page = form("Replays", 520);
    // Names start with their time, so the newest comes first.
    std::for_each(replays_.rbegin(), replays_.rend(), [&](const std::string& name) {
        if (page.button(printable(name.substr(0, name.rfind('.'))))) {
            request_ = request::Watch{user_data_path("replays/" + name)};
        }
    });
    if (replays_.empty()) {
        page.note("None yet. Switch on \"Record a replay\" when you start a game, or copy one into " +
                  printable(user_data_path("replays")) + ".");
    }
    back_button(page);
}

}  // namespace breakwater::ui
