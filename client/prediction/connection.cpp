#include "client/prediction/connection.h"

#include <fmt/core.h>

#include <utility>

#include "shared/settings/figure.h"
#include "shared/settings/move_file.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr Seconds server_silence_limit = 8;
constexpr std::size_t most_unread_chat = 128;
constexpr std::size_t most_early_chunks = 8192;

/// The limit on the first estimate of the round trip.
constexpr Seconds longest_first_guess = 1;

/// A transport backs off as it dials, so dialling afresh finds a restored link sooner.
constexpr Seconds redial_interval = 2;

/// A server that is stopping still answers for a moment, and one that is busy needs a rest.
constexpr Seconds pause_after_refusal = 1;

/// A working server gives up on a slow load sooner than this, and says why.
constexpr Seconds longest_loading = 200;

/// A limit, so that a flood waits in the transport rather than freezing the game. Most messages count as 1.
constexpr int work_per_update = 4096;
constexpr int work_of_tuning_change = 64;
constexpr int work_of_keyframe = 1024;

/// Throws if a setting differs that cannot change during a match.
void require_live_change(Tuning before, Tuning after) {
    const std::vector<Figure> old_figures = figures_of(before);
    const std::vector<Figure> new_figures = figures_of(after);
    for (std::size_t index = 0; index < old_figures.size(); ++index) {
        const Figure& old = old_figures[index];
        if (old.setting.applies != Applies::live && old.value() != new_figures[index].value()) {
            throw std::runtime_error(fmt::format("a change of {} during a match", old.setting.key));
        }
    }
}

}  // namespace

Connection::Connection(SealedTransport& transport, const ClientOptions& options, MatchListener& listener,
                       ClientStats& stats)
    : transport_(transport),
      options_(options),
      listener_(listener),
      stats_(stats),
      terms_{.name = printable(options.name, max_name_bytes),
             .identity = options.identity ? *options.identity : Identity(),
             .visit = options.identity || options.reconnect_for > 0 ? random_visit_number() : 0,
             .server_key = options.server_key,
             .spectator = options.spectator} {
    news_.offer.player_name = terms_.name;
}

void Connection::update(Seconds now) {
    now_ = now;
    heard_at_ = heard_at_.value_or(now);
    take_events();
    if (is_reconnecting() && !server_) {
        reconnect();
    } else {
        give_up_if_overdue();
    }
}

void Connection::take_events() {
    for (work_left_ = work_per_update; work_left_ > 0; --work_left_) {
        const std::optional<NetEvent> event = transport_.poll(now_);
        if (!event) {
            break;
        }
        try {
            on_event(*event);
        } catch (const std::runtime_error& error) {
            end(fmt::format("{} sent what this client cannot use: {}", options_.server_label,
                            printable(error.what())));
        }
    }
}

void Connection::give_up_if_overdue() {
    loading_since_ = phase() == ClientPhase::playing ? now_ : loading_since_.value_or(now_);
    if (now_ - *loading_since_ > longest_loading) {
        end(fmt::format("joining {} took too long", options_.server_label));
    } else if (now_ - *heard_at_ > server_silence_limit) {
        lose({server_ ? fmt::format("{} stopped answering", options_.server_label)
                      : fmt::format(
                            "no answer from {}: is a server running there, and does a firewall block its UDP port?",
                            options_.server_label),
              true});
    }
}

/// Handles a lost server: ends the client, or begins to reconnect after `pause`.
void Connection::lose(const Farewell& why, Seconds pause) {
    if (has_ended_ || !why.may_return || !match_ || options_.reconnect_for <= 0) {
        end(why.reason);
        return;
    }
    hang_up();
    listener_.on_match_over();
    has_started_ = false;
    end_reason_ = why.reason;
    reconnection_ = Reconnection{reconnection_ ? reconnection_->gives_up_at : now_ + options_.reconnect_for,
                                 now_ + (reconnection_ ? pause_after_refusal : pause)};
}

void Connection::reconnect() {
    heard_at_ = loading_since_ = now_;
    if (now_ >= reconnection_->gives_up_at) {
        end(end_reason_);
    } else if (now_ >= reconnection_->next_dial_at) {
        reconnection_->next_dial_at = now_ + redial_interval;
        if (!transport_.redial()) {
            end(end_reason_);
        }
    }
}

void Connection::on_event(const NetEvent& event) {
    if (has_ended_ || (!server_ && event.kind == NetEvent::Kind::message)) {
        return;
    }
    if (event.kind == NetEvent::Kind::forged) {
        ++stats_.forged_messages;
        return;
    }
    // In a match, only a snapshot that moves it on shows that the server is well.
    if (!has_started_) {
        heard_at_ = now_;
    }
    if (event.kind == NetEvent::Kind::connected) {
        server_ = event.peer;
        asked_at_ = now_;
        round_trip_ = longest_first_guess;
        introduction_.emplace(transport_, event.peer, options_, terms_);
    } else if (event.kind == NetEvent::Kind::disconnected) {
        server_.reset();
        lose({fmt::format("the connection to {} was lost", options_.server_label), true});
    } else if (event.channel == Channel::state) {
        if (has_started_ && listener_.on_snapshot(event.bytes)) {
            heard_at_ = now_;
        }
    } else if (introduction_) {
        on_introduction(event.bytes);
    } else {
        on_message(event.bytes);
    }
}

void Connection::on_introduction(Bytes bytes) {
    time_answer();
    const std::optional<Farewell> refusal = introduction_->take(bytes);
    if (!introduction_->server_key().empty()) {
        news_.server_key = introduction_->server_key();
    }
    if (refusal) {
        lose(*refusal);
    } else if (introduction_->is_done()) {
        news_.is_password_unused = introduction_->is_password_unused();
        if (news_.is_password_unused && !match_) {
            add_chat({"", "This server has no password, so yours does not show that it is the right one."});
        }
        terms_.server_key = news_.server_key;
        news_.is_admin = introduction_->is_admin();
        introduction_.reset();
    }
}

void Connection::on_message(Bytes bytes) {
    const std::optional<Message> message = decode_message(bytes);
    if (!message) {
        throw std::runtime_error("a damaged message");
    }
    const auto* chunk = std::get_if<Chunk>(&*message);
    const bool is_water =
        std::holds_alternative<SplashHistory>(*message) || (chunk != nullptr && chunk->want == Want::keyframe);
    (is_water ? stats_.bytes.water : stats_.bytes.other) += bytes.size();
    std::visit([this](const auto& content) { handle(content); }, *message);
}

void Connection::handle(const Farewell& farewell) {
    lose({fmt::format("{} {}: {}", match_ ? "dropped by" : "refused by", options_.server_label, farewell.reason),
          farewell.may_return},
         pause_after_refusal);
}

Tuning Connection::tuning_of(std::span<const SettingValue> settings) const {
    Tuning tuning = tuning_from(settings);
    if (options_.distort_tuning) {
        options_.distort_tuning(tuning);
    }
    return tuning;
}

void Connection::handle(const MatchOffer& offer) {
    if (reconnection_) {
        reconnection_.reset();
        end_reason_.clear();
        ++stats_.reconnects;
    }
    work_left_ = 0;
    heard_at_ = loading_since_ = now_;
    listener_.on_match_over();
    has_started_ = false;
    early_chunks_.clear();
    map_download_ = {};
    news_.offer = offer;
    terms_.spectator = offer.player_id == no_entity;
    news_.status = {};
    news_.race_ghost = {};
    has_status_ = false;
    std::shared_ptr<const GameMap> map;
    Rules rules{tuning_of(offer.settings)};
    if (options_.simulate) {
        rules.moves = parse_moves(offer.moves, "its moves");
        map = match_ && match_->map && match_->map->hash == offer.map_hash ? match_->map : nullptr;
        map = map || options_.maps == nullptr ? map : options_.maps->find(offer.map_name, offer.map_hash);
    }
    match_ = std::make_unique<LoadedMatch>(LoadedMatch{offer, map, RulesTimeline(std::move(rules))});
    send(Request{offer.epoch, map || !options_.simulate ? Want::start : Want::map});
}

void Connection::handle(const Chunk& chunk) {
    // An empty one only says that the server is still there.
    if (!is_current(chunk.epoch) || chunk.total == 0) {
        return;
    }
    if (chunk.want == Want::keyframe && has_started_) {
        work_left_ -= chunk.offset == 0 ? work_of_keyframe : 0;
        listener_.on_keyframe_chunk(chunk);
    } else if (chunk.want == Want::keyframe && early_chunks_.size() < most_early_chunks &&
               chunk.bytes.size() < max_state_message_bytes) {
        // A new keyframe replaces the chunks of any before it.
        if (chunk.offset == 0) {
            early_chunks_.clear();
        }
        early_chunks_.push_back(chunk);
    } else if (chunk.want != Want::map || match_->map || !options_.simulate) {
        throw std::runtime_error("a download that was not asked for");
    } else if (std::optional<std::string> text = map_download_.add(chunk, max_map_bytes)) {
        if (map_hash(*text) != match_->offer.map_hash) {
            throw std::runtime_error("another map than it named");
        }
        match_->map = parse_game_map(match_->offer.map_name, std::move(*text));
        if (options_.maps != nullptr) {
            options_.maps->keep(match_->map);
        }
        send(Request{chunk.epoch, Want::start});
    }
}

void Connection::handle(const Start& start) {
    if (!is_current(start.epoch)) {
        return;
    }
    if (has_started_ || !server_ || (options_.simulate && !match_->map)) {
        throw std::runtime_error("a start out of turn");
    }
    time_answer();
    news_.roster = start.roster;
    std::ranges::sort(news_.roster, {}, &RosterEntry::id);
    listener_.on_start(start, *server_, round_trip_);
    has_started_ = true;
    for (const Chunk& chunk : std::exchange(early_chunks_, {})) {
        listener_.on_keyframe_chunk(chunk);
    }
}

void Connection::handle(const SplashHistory& history) {
    if (has_started_ && is_current(history.epoch)) {
        listener_.on_history(history);
    }
}

void Connection::handle(const TuningChange& change) {
    if (match_) {
        work_left_ -= work_of_tuning_change;
        const Tuning tuning = tuning_of(change.settings);
        require_live_change(match_->rules.at(change.first_tick)->tuning, tuning);
        match_->rules.change(change.first_tick, tuning);
    }
}

void Connection::handle(const RosterChange& change) {
    std::vector<RosterEntry>& roster = news_.roster;
    const auto place_of = [&](EntityId id) { return std::ranges::lower_bound(roster, id, {}, &RosterEntry::id); };
    for (const EntityId id : change.left) {
        if (const RosterEntry* entry = find_by_id(roster, id)) {
            const bool is_watching =
                entry->name == news_.offer.player_name ||
                std::ranges::count(news_.status.spectators, entry->name, &SeatStatus::name) > 0;
            if (!is_watching) {
                add_chat({"", entry->name + " left"});
            }
            roster.erase(place_of(id));
        }
    }
    // An id that is already known was listed by the Start, or has a new name.
    for (const RosterEntry& entry : change.joined) {
        if (RosterEntry* known = find_by_id(roster, entry.id)) {
            known->name = entry.name;
            if (entry.id == news_.offer.player_id) {
                news_.offer.player_name = entry.name;
            }
        } else if (has_started_) {
            add_chat({"", entry.name + " joined"});
            roster.insert(place_of(entry.id), entry);
        }
    }
}

void Connection::handle(const Scoreboard& scoreboard) {
    news_.scoreboard = scoreboard;
    if (!has_status_ && options_.simulate) {
        news_.status = status_of(scoreboard);
        for (SeatStatus& seat : news_.status.players) {
            const RosterEntry* entry = find_by_id(news_.roster, seat.id);
            seat.name = entry != nullptr ? entry->name : "";
        }
    }
}

void Connection::handle(const MatchStatus& status) {
    news_.status = status;
    has_status_ = true;
}

/// Estimates the round trip. The quickest answer counts, as a slow one may have been lost and sent again.
void Connection::time_answer() {
    round_trip_ = std::min(round_trip_, now_ - asked_at_);
}

void Connection::add_chat(ChatLine line) {
    if (news_.chat.size() < most_unread_chat) {
        news_.chat.push_back(std::move(line));
    }
}

void Connection::send(const Message& message) {
    if (server_ && !introduction_) {
        asked_at_ = std::holds_alternative<Request>(message) ? now_ : asked_at_;
        transport_.send(*server_, Channel::control, encode(message));
    }
}

void Connection::wish(Wish wish) {
    wish.text = printable(wish.text, max_name_bytes);
    if (wish.kind == Wish::Kind::rename) {
        terms_.name = wish.text;
    }
    send(wish);
}

void Connection::end(std::string reason) {
    if (has_ended_) {
        return;
    }
    has_ended_ = true;
    end_reason_ = std::move(reason);
    // The server frees a seat only on a sealed Farewell, as anyone on the path could end the connection itself.
    if (options_.sealed && terms_.visit != 0) {
        send(Farewell{"leaving"});
    }
    hang_up();
}

void Connection::hang_up() {
    introduction_.reset();
    if (server_) {
        transport_.disconnect(*server_);
        transport_.flush(now_);
        server_.reset();
    }
}

ClientPhase Connection::phase() const {
    if (has_ended_) {
        return ClientPhase::ended;
    }
    if (!match_ || reconnection_) {
        return ClientPhase::connecting;
    }
    return listener_.is_playing() ? ClientPhase::playing : ClientPhase::loading;
}

}  // namespace breakwater
