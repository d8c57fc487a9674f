#include "client/game/live_session.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "shared/os/log.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

/// Matches how long a server holds a lost player's seat.
constexpr Seconds reconnect_time = 60;

}  // namespace

Controls LiveSession::LocalPlayer::next(const Situation& situation) {
    return situation.self != nullptr ? person->next(situation) : Controls{};
}

LiveSession::LocalPlayer::LocalPlayer(std::shared_ptr<Transport> transport, Controller& input, Controller* stand_in,
                                      ClientOptions options)
    : socket(std::move(transport)),
      link(*socket),
      person(&input),
      client(link, stand_in != nullptr ? *stand_in : *this, std::move(options)) {}

LiveSession::LiveSession(Invitation invitation, std::span<Controller* const> people, const Switches& switches)
    : switches_(&switches), server_label_(invitation.server_label) {
    assert(!invitation.links.empty() && invitation.links.size() <= people.size());
    for (int player = 0; player < std::ssize(invitation.links); ++player) {
        ClientOptions options{.name = invitation.name,
                              .password = invitation.password,
                              .server_label = server_label_,
                              .spectator = invitation.spectate,
                              .maps = invitation.maps,
                              .server_key = invitation.server_key,
                              .reconnect_for = invitation.reconnects ? reconnect_time : 0};
        if (invitation.identity) {
            // Each local player gets a key of their own, and so their own race records.
            options.identity = invitation.identity->relative(player);
        }
        players_.emplace_back(std::move(invitation.links[player]), *people[player],
                              player == 0 ? invitation.stand_in : nullptr, std::move(options));
    }
}

LiveSession::~LiveSession() {
    leave_server();
}

void LiveSession::update(Seconds now) {
    now_ = now;
    for (LocalPlayer& local : players_) {
        Client& client = local.client;
        local.link.conditions() = switches_->link;
        client.show_prediction(switches_->prediction);
        client.set_input_delay(switches_->input_delay);
        client.update(now);
        if (client.phase() != ClientPhase::connecting && !client.server_key().empty()) {
            proof_ = {client.server_key(), client.is_password_unused()};
        }
        if (client.phase() == ClientPhase::ended) {
            failure_ = client.end_reason();
            leave_server();
            return;
        }
        if (client.phase() == ClientPhase::connecting && !client.is_reconnecting()) {
            break;  // Join one at a time, so that the first player gets the name without a suffix.
        }
    }
    note_reconnection();
}

void LiveSession::note_reconnection() {
    const auto lost =
        std::ranges::find_if(players_, [](const LocalPlayer& local) { return local.client.is_reconnecting(); });
    if (lost == players_.end()) {
        lost_at_.reset();
    } else if (!lost_at_) {
        lost_at_ = now_;
        log_warning("reconnecting: " + lost->client.end_reason());
    }
}

void LiveSession::leave_server() {
    for (LocalPlayer& local : players_) {
        if (const ClientStats& stats = local.client.stats(); stats.ticks > 0) {
            log_info(fmt::format("{} played {} ticks, with {} corrections", local.client.name(), stats.ticks,
                                 stats.corrections));
        }
        if (local.client.phase() != ClientPhase::ended) {
            local.link.conditions() = {};
            local.client.leave();
            local.link.flush(now_);
        }
    }
    players_.clear();
    lost_at_.reset();
}

void LiveSession::describe(GameModel& model) {
    if (has_ended()) {
        model.stage = Stage::ended;
        model.status = failure_;
        return;
    }
    const auto plays = [](const LocalPlayer& local) { return local.client.phase() == ClientPhase::playing; };
    if (!std::ranges::all_of(players_, plays)) {
        describe_joining(model);
        return;
    }
    view_worlds(model.now);
    warn_if_two_share_a_3d_game();
    const Client& first = players_.front().client;
    model.stage = Stage::playing;
    model.worlds = worlds_;
    model.watching = first.id() == no_entity;
    model.title = first.server_name();
    model.mode = first.mode();
    model.roster = first.roster();
    model.stats = &first.stats();
    model.match = &first.status();
    model.race_ghost = &first.race_ghost();
    model.own_name = first.name();
    model.is_admin = first.is_admin();
}

void LiveSession::describe_joining(GameModel& model) const {
    model.stage = Stage::joining;
    if (const std::string& reason = players_.front().client.end_reason(); lost_at_) {
        model.is_reconnecting = true;
        model.status = fmt::format("{}\nTrying again for {:.0f} s more.", reason,
                                   std::max(*lost_at_ + reconnect_time - model.now, 0.0));
    } else if (players_.front().client.phase() == ClientPhase::connecting) {
        model.status = "Connecting to " + server_label_;
    } else {
        model.progress = players_.front().client.download_progress();
        model.status = fmt::format("Loading the map: {:.0f}%", *model.progress * 100);
    }
}

/// Draws from the first player's world, but takes the second player, and the movers near them, from the second
/// client's prediction.
void LiveSession::view_worlds(Seconds now) {
    worlds_.resize(players_.size());
    auto world = worlds_.begin();
    for (LocalPlayer& local : players_) {
        local.client.view(now, *world++);
    }
    WorldView& first = worlds_.front();
    const WorldView& second = worlds_.back();
    Entity* late = find_by_id(first.entities, second.self);
    const Entity* predicted = find_by_id(second.entities, second.self);
    if (late != nullptr && predicted != nullptr) {
        *late = *predicted;
    }
    for (std::size_t index = 0; index < std::min(first.devices.size(), second.devices.size()); ++index) {
        if (second.device_delays[index] < first.device_delays[index]) {
            first.devices[index] = second.devices[index];
            first.device_delays[index] = second.device_delays[index];
        }
    }
}

void LiveSession::warn_if_two_share_a_3d_game() {
    const bool is_awkward = worlds_.size() > 1 && !worlds_.front().rules->tuning.plane;
    if (is_awkward && !has_warned_of_3d_) {
        notices_.push_back({"",
                            "This server is playing the 3D game, and two players at one screen need the 2D game. "
                            "Ask the host for a 2D map, or join alone."});
        log_warning(notices_.back().text);
    }
    has_warned_of_3d_ = is_awkward;
}

void LiveSession::handle(const GameRequest& request, int player) {
    if (player >= std::ssize(players_)) {
        return;
    }
    Client& client = std::next(players_.begin(), player)->client;
    if (const auto* say = std::get_if<request::Say>(&request); say != nullptr && say->to_team) {
        client.say_to_team(say->text);
    } else if (say != nullptr) {
        client.say(say->text);
    } else if (const auto* wish = std::get_if<Wish>(&request)) {
        client.wish(*wish);
    } else if (const auto* manage = std::get_if<request::Manage>(&request)) {
        client.manage(manage->line);
        if (const std::vector<std::string_view> words = split_words(manage->line);
            words.size() == 3 && (words[0] == "set" || words[0] == "rule")) {
            echoes_.insert(std::string(words[1]) + " = ");
        }
    }
}

/// Both clients receive every event. Take each player's own from their own client, which predicts them.
Session::Events LiveSession::take_events() {
    Events events;
    for (LocalPlayer& local : players_) {
        for (const ShownEvent& shown : local.client.take_shown_events()) {
            const LocalPlayer& teller =
                shown.event.owner == players_.back().client.id() ? players_.back() : players_.front();
            if (&local == &teller) {
                (shown.is_withdrawn ? events.withdrawn : events.shown).push_back(shown.event);
            }
        }
    }
    return events;
}

std::vector<ChatLine> LiveSession::take_chat() {
    std::vector<ChatLine> lines = std::exchange(notices_, {});
    for (LocalPlayer& local : players_) {
        const std::vector<ChatLine> heard = local.client.take_chat();
        if (&local == &players_.front()) {
            lines.insert(lines.end(), heard.begin(), heard.end());
        }
    }
    std::erase_if(lines, [this](const ChatLine& line) {
        const auto begins = [&line](const std::string& echo) { return line.text.starts_with(echo); };
        return line.is_highlight || (line.speaker.empty() && std::ranges::any_of(echoes_, begins));
    });
    return lines;
}

}  // namespace breakwater
