// The pages that stand over a game, or between the player and one.
#include <fmt/core.h>

#include <algorithm>

#include "client/ui/menu.h"

namespace breakwater::ui {

void Menu::joining_page(const UiModel& model) {
    Form page = form(model.is_reconnecting ? "Reconnecting" : "Joining");
    page.note(model.status, ink);
    if (model.progress) {
        page.progress(*model.progress);
    }
    if (page.button("Cancel")) {
        go_back();
    }
}

/// Enter is the safe choice here, as a player who presses it to rejoin may not have read the page.
void Menu::new_key_page(const UiModel& model) {
    Form page = form("This server's key has changed", 520);
    page.note(model.status, warm);
    page.note(
        "The host may have set it up anew, or someone may be posing as it. If you are in doubt, ask the host "
        "what the console's 'key' says.");
    if (page.main_button("Back to the menu")) {
        go_back();
    }
    if (page.button("Trust the new key, and join")) {
        request_ = request::TrustNewKey{};
    }
}

void Menu::ended_page(const UiModel& model) {
    if (model.has_new_server_key) {
        new_key_page(model);
        return;
    }
    Form page = form(model.replay ? "The replay stopped" : "Not connected", 460);
    page.note(model.status, warm);
    if (!model.replay && page.main_button("Rejoin (Enter)")) {
        request_ = request::Rejoin{};
    }
    if (page.button("Back to the menu")) {
        go_back();
    }
}

void Menu::pause_page(const UiModel& model) {
    Form page = form(model.title);
    if (page.main_button("Resume")) {
        pages_.clear();
    }
    if (model.replay) {
        replay_rows(page, *model.replay);
    }
    if (model.watching) {
        const std::string name = model.name_of(model.watched);
        if (const int step = page.stepper("Follow", name.empty() ? "free camera" : name); step != 0) {
            request_ = request::FollowNext{step};
        }
    }
    if (model.host != nullptr) {
        link(page, "Manage the game", Page::manage, "map, mode, bots");
    } else if (model.is_admin) {
        link(page, "Manage the game", Page::manage, "map, mode, players");
    }
    if (!model.replay) {
        link(page, "Network lab", Page::network, "lag, loss, prediction");
    }
    page.toggle("Move list", switches_->move_list);
    link(page, "Settings", Page::settings);
    page.gap();
    if (page.button("Leave", model.host != nullptr ? "ends the game" : "")) {
        request_ = request::Leave{};
    }
    if (page.button("Quit")) {
        request_ = request::Quit{};
    }
    if (model.host != nullptr) {
        for (const std::string& address : model.host->addresses) {
            page.note("Others can join at " + address);
        }
    }
}

void Menu::replay_rows(Form& page, const ReplayClock& clock) {
    request::SetPace pace{clock.speed, clock.paused};
    if (page.toggle("Paused", pace.paused)) {
        request_ = pace;
    }
    request::Seek seek{clock.position};
    const Seconds duration = std::max(clock.duration, 0.1);
    if (page.slider("Time", seek.position, {0, duration}, duration / 100, clock_text(clock.position))) {
        request_ = seek;
    }
    if (const int step = page.stepper("Speed", fmt::format("{:g} x", clock.speed)); step != 0) {
        request_ = request::SetPace{clock.speed * (step > 0 ? 2 : 0.5), clock.paused};
    }
    page.toggle("Hitboxes", switches_->hitboxes);
}

void Menu::manage_page(const UiModel& model) {
    if (!next_match_) {
        next_match_ = {model.worlds.front().map->name, model.mode, model.worlds.front().rules->tuning.plane};
    }
    request::ChangeMatch& next = *next_match_;
    const WorldView& world = model.worlds.front();
    Form page = form("Manage the game");
    const bool is_shared = model.worlds.size() > 1;
    if (page.choice("Map", next.map, maps_)) {
        next.plane = is_shared || next.map == side_on_map;
    }
    page.choice("Mode", next.mode, mode_choices());
    if (!is_shared) {
        page.toggle("2D", *next.plane);
    }
    if (page.main_button("Start this match")) {
        request_ = request::ChangeMatch{next.map == world.map->name ? "" : next.map, next.mode,
                                        next.plane == world.rules->tuning.plane ? std::nullopt : next.plane};
        pages_.clear();
    }
    page.gap();
    if (model.host != nullptr && page.button("Add a bot")) {
        request_ = request::AddBot{};
    }
    if (model.host != nullptr && page.button("Remove the bots")) {
        request_ = request::RemoveBots{};
    }
    for (const RosterEntry& player : model.roster) {
        const bool is_here = std::ranges::count(model.worlds, player.id, &WorldView::self) != 0;
        if (!is_here && page.button("Kick " + player.name)) {
            request_ = request::Kick{player.id};
        }
    }
    back_button(page);
}

void Menu::network_page() {
    LinkConditions& added = switches_->link;
    Form page = form("Network lab");
    page.slider("Latency", added.latency_ms, {0, 500}, 10, fmt::format("{:.0f} ms", added.latency_ms));
    page.slider("Jitter", added.jitter_ms, {0, 100}, 5, fmt::format("{:.0f} ms", added.jitter_ms));
    page.slider("Loss", added.loss, {0, 0.5}, 0.01, fmt::format("{:.0f}%", added.loss * 100));
    page.toggle("Prediction", switches_->prediction);
    page.gap();
    page.toggle("Net graph", switches_->net_graph);
    page.toggle("The server's ghost of you", switches_->ghost);
    page.toggle("Hitboxes", switches_->hitboxes);
    back_button(page);
    page.note(
        "These make your own link worse, and nobody else's. Add 200 ms and run about. Then switch prediction "
        "off, and feel what it was hiding.");
}

}  // namespace breakwater::ui
