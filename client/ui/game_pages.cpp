// The pages that are shown over a game, or while joining or leaving one.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "client/hud/match_keys.h"
#include "client/hud/words.h"
#include "client/ui/menu.h"
#include "client/ui/side_cards.h"

namespace breakwater::ui {
namespace {

constexpr float pause_page_width = 400;

/// Steps through a replay's chapters, or its marks. Returns where to seek to.
std::optional<Seconds> jump_row(Form& page, const ReplayClock& clock, std::string_view label,
                                std::string_view shown, std::pair<ReplayJump, ReplayJump> jumps) {
    const int step = page.stepper(label, shown);
    return step == 0 ? std::nullopt
                     : landing_of(step < 0 ? jumps.first : jumps.second, *clock.contents, clock.position);
}

std::optional<Seconds> contents_rows(Form& page, const ReplayClock& clock) {
    const ReplayContents& contents = *clock.contents;
    std::optional<Seconds> landing;
    if (contents.chapters.size() > 1) {
        const auto later = std::ranges::upper_bound(contents.chapters, clock.position, {}, &ReplayChapter::start);
        const ReplayChapter& chapter = later == contents.chapters.begin() ? *later : *std::prev(later);
        landing = jump_row(page, clock, "Match", hud::plain_name(chapter.title),
                           {ReplayJump::previous_chapter, ReplayJump::next_chapter});
    }
    if (!contents.marks.empty()) {
        const auto coming = std::ranges::lower_bound(contents.marks, clock.position, {}, &ReplayMark::time);
        const std::optional<Seconds> mark =
            jump_row(page, clock, "Knockouts, goals", coming != contents.marks.end() ? coming->text : "no more",
                     {ReplayJump::previous_mark, ReplayJump::next_mark});
        landing = mark ? mark : landing;
    }
    return landing;
}

}  // namespace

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

/// Enter must pick the safe choice, as a player who presses it to rejoin may not have read the page.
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
    Form page = form(model.title, pause_page_width);
    if (page.main_button("Resume")) {
        pages_.clear();
    }
    if (model.replay) {
        replay_rows(page, *model.replay);
    } else {
        match_rows(page, model);
    }
    if (model.watching) {
        const std::string name = model.name_of(model.watched);
        if (const int step = page.stepper("Follow", name.empty() ? "free camera" : name); step != 0) {
            request_ = request::FollowNext{step};
        }
    }
    if (model.host != nullptr || model.is_admin) {
        link(page, "Manage the game", &Menu::manage_page, "match, bots, players");
    }
    if (!model.replay) {
        link(page, "Network lab", &Menu::network_page, "lag, loss, prediction");
    }
    page.toggle("Move list", switches_->move_list);
    link(page, "Settings", &Menu::settings_page);
    page.gap();
    leave_rows(page, model);
    if (model.host != nullptr && !model.host->addresses.empty()) {
        show_invitation(*model.host);
    }
}

/// Each row also has a key in the game. Rows that come and go with the match are last, so that the others keep
/// their place.
void Menu::match_rows(Form& page, const UiModel& model) {
    const MatchStatus& match = *model.match;
    if (model.worlds.size() == 1 && page.button(model.watching ? "Join the game" : "Watch instead of playing")) {
        request_ = Wish{.kind = Wish::Kind::watch, .value = static_cast<std::uint8_t>(model.watching ? 0 : 1)};
        pages_.clear();
    }
    const SeatStatus* seat = hud::own_seat(model);
    if (seat == nullptr) {
        return;
    }
    const auto offer = [&](bool is_used, hud::MatchKey key) {
        if (const std::optional<Wish> wish = is_used ? hud::wish_for(key, match, *seat) : std::nullopt) {
            request_ = *wish;
        }
    };
    if (bool is_ready = seat->is_ready; match.traits.takes_ready && !model.watching) {
        offer(page.toggle("Ready", is_ready), hud::MatchKey::ready);
    }
    if (match.traits.takes_team && seat->team >= 1 && seat->team <= match.teams.size()) {
        const std::string& team = match.teams[seat->team - 1].name;
        if (hud::must_stay_in_team(match, *seat)) {
            page.note(fmt::format("You cannot change team, as you are the last player of {}.", team));
        } else {
            offer(page.stepper("Team", team) != 0, hud::MatchKey::team);
        }
    }
    if (!match.poll.options.empty()) {
        const int step = page.stepper("Your vote", seat->vote ? match.poll.options[*seat->vote].label : "none yet");
        offer(step != 0, step > 0 ? hud::MatchKey::right : hud::MatchKey::left);
    } else if (const std::optional<ModeChoice>& choice = match.choice;
               !model.watching && choice && choice->chosen < choice->options.size()) {
        offer(page.stepper(choice->label, choice->options[choice->chosen]) != 0, hud::MatchKey::choose);
    }
    if (match.traits.takes_restart && !model.watching && page.button("Back to the start")) {
        offer(true, hud::MatchKey::restart);
        pages_.clear();
    }
}

void Menu::leave_rows(Form& page, const UiModel& model) {
    const bool leaves = page.button("Leave", model.host != nullptr ? "ends the game" : "");
    const bool quits = page.button("Quit");
    if ((leaves || quits) && model.ends_others_game()) {
        quits_on_leaving_ = quits;
        open(&Menu::leaving_page);
    } else if (leaves || quits) {
        leave_now(quits);
    }
}

void Menu::show_invitation(const HostStatus& host) {
    if (!host.web_addresses.empty() && coded_address_ != host.web_addresses.front()) {
        coded_address_ = host.web_addresses.front();
        code_ = qr_code_of(coded_address_);
    }
    SideCards(pause_page_width).invitation(host, code_);
}

void Menu::leave_now(bool quits) {
    if (quits) {
        request_ = request::Quit{};
    } else {
        request_ = request::Leave{};
    }
}

/// Enter must pick the safe choice, as a double press of it both opens this page and answers it.
void Menu::leaving_page(const UiModel& model) {
    const std::vector<Occupant> guests = model.guests();
    Form page = form("End everyone's game?", 460);
    page.note(fmt::format("You are the host, so if you go, the game ends for {} too.",
                          guests.size() == 1 ? guests.front().name : fmt::format("{} others", guests.size())),
              warm);
    if (page.main_button("Stay")) {
        go_back();
    }
    if (page.button(quits_on_leaving_ ? "End the game, and quit" : "End the game, and leave")) {
        leave_now(quits_on_leaving_);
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
    if (const std::optional<Seconds> landing =
            clock.contents != nullptr ? contents_rows(page, clock) : std::nullopt) {
        request_ = request::Seek{*landing};
    }
    if (const int step = page.stepper("Speed", fmt::format("{:g} x", clock.speed)); step != 0) {
        request_ = request::SetPace{clock.speed * (step > 0 ? 2 : 0.5), clock.paused};
    }
    page.toggle("Hitboxes", switches_->hitboxes);
}

void Menu::network_page(const UiModel& /*model*/) {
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
