// The first pages, and those for joining a game or opening a replay.
#include <fmt/core.h>

#include <algorithm>

#include "client/ui/menu.h"
#include "shared/os/files.h"
#include "shared/text/text.h"
#include "shared/text/version.h"

namespace breakwater::ui {
namespace {

std::string server_summary(const FoundServer& server, const MatchChoice& catalogue) {
    const a2s::ServerInfo& info = server.info;
    const MapCard* map = catalogue.find_map(info.map);
    const ModeCard* mode = find_mode_card(info.mode);
    return fmt::format("{}{}, {}     {}/{}     {:.0f} ms", info.password ? "locked     " : "",
                       mode != nullptr ? mode->title : info.mode, map != nullptr ? map->title : info.map,
                       info.players, info.max_players, server.ping_ms);
}

}  // namespace

void Menu::welcome_page(const UiModel& /*model*/) {
    Form page = form("Welcome to Breakwater", 480);
    const bool is_entered = page.field("Your name", preferences_->name, max_name_bytes);
    colour_row(page);
    page.gap();
    if (page.main_button("Continue") || is_entered) {
        go_back();
    }
    page.note("The other players will see these. You can change them later, under Settings.");
}

void Menu::front_page(const UiModel& /*model*/) {
    Form page = form("", 370);
    link(page, "Play alone", &Menu::alone_page, "with bots");
    link(page, "Host a game", &Menu::host_page, "for your network");
    link(page, "Find a game", &Menu::browser_page);
    link(page, "Join by address", &Menu::join_page);
    for (const ModeCard& mode : mode_cards()) {
        if (mode.is_solo && page.button(mode.title)) {
            practice_.set_mode(mode.name);
            open(&Menu::practice_page);
        }
    }
    link(page, "Replays", &Menu::replays_page);
    link(page, "Settings", &Menu::settings_page);
    if (page.button("Quit")) {
        request_ = request::Quit{};
    }
    page.note(notice_.empty() ? fmt::format("Version {}", product_version()) : notice_,
              notice_.empty() ? faded(dim_ink, 0.6F) : warm);
}

void Menu::browser_page(const UiModel& model) {
    Form page = form("Find a game", 600);
    for (const FoundServer& server : model.servers) {
        if (page.button(server.info.name, server_summary(server, choice_))) {
            joining_ = {.address = to_string(server.endpoint)};
            if (server.info.password) {
                open(&Menu::join_page);
                focus_of(&Menu::join_page) = {.row = 1};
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

void Menu::join_page(const UiModel& /*model*/) {
    Form page = form("Join by address", 460);
    bool entered = page.field("Address", joining_.address, max_address_bytes);
    entered |= page.field("Password", joining_.seating.password, max_password_bytes, {.is_secret = true});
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

void Menu::replays_page(const UiModel& /*model*/) {
    Form page = form("Replays", 520);
    // Replays' names start with their time, so reverse order puts the newest first.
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
