#include "server/core/membership.h"

#include <fmt/core.h>

#include <cassert>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "server/core/name_look.h"
#include "shared/os/log.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr Seconds silence_limit = 10;
constexpr Seconds loading_limit = 180;

/// A game that was killed and restarted may take over its old seat once that connection has been silent this long.
constexpr Seconds ghost_silence = 1;

/// The same while the old connection was loading a match, when a client sends less.
constexpr Seconds loading_ghost_silence = 3;

/// On a full server, a client that has never played gives way to a newcomer after this long.
constexpr Seconds loitering_limit = 10;

/// A client that acknowledges nothing cannot make the server hold more than this for it.
constexpr std::size_t most_unsent_bytes = 2 * max_server_message_bytes;

constexpr std::size_t most_departed = 4096;
constexpr std::size_t most_expulsions = 1024;

template <class Item>
void keep_last(std::deque<Item>& items, Item item, std::size_t most) {
    items.push_back(std::move(item));
    if (items.size() > most) {
        items.pop_front();
    }
}

}  // namespace

Membership::Membership(Transport& transport, const ServerOptions& options, ServerCounters& counters)
    : transport_(transport),
      options_(options),
      counters_(counters),
      by_id_(std::min(options.max_players, max_players)),
      free_ids_(by_id_.size()) {
    std::iota(free_ids_.begin(), free_ids_.end(), EntityId{0});
}

Member* Membership::add(const Doorway::Entrant& entrant, Seconds now) {
    const auto expulsion = std::ranges::find_if(expulsions_, [&](const Expulsion& each) {
        return each.visit == entrant.join.visit && each.key == entrant.key;
    });
    if (expulsion != expulsions_.end()) {
        ++counters_.refusals;
        turn_away(transport_, entrant.peer, {expulsion->reason});
        return nullptr;
    }
    if (Member* member = own_seat(entrant, now)) {
        if (member->seat_.is_connected()) {
            dismiss(transport_, member->seat_.peer, {"you have joined again from elsewhere", true});
            forget_peer(member->seat_);
        }
        connect(*member, entrant, now);
        ++counters_.resumes;
        log_info(fmt::format("{} is back, from {}", member->seat_.name, entrant.address));
        return member;
    }
    if (const std::string refusal = make_room(entrant, now); !refusal.empty()) {
        ++counters_.refusals;
        turn_away(transport_, entrant.peer, {refusal});
        return nullptr;
    }
    Member& member = new_member({.joined_at = now, .wanted_name = entrant.join.name, .key = entrant.key},
                                entrant.join.spectator);
    connect(member, entrant, now);
    ++counters_.joins;
    log_info(fmt::format("{} joined from {}{}", member.seat_.name, entrant.address,
                         entrant.join.spectator ? " to watch" : ""));
    return &member;
}

Member* Membership::add_bot(std::string_view name, Seconds now) {
    if (!has_room(false)) {
        return nullptr;
    }
    Member& member = new_member(
        {.simulates = false, .is_bot = true, .joined_at = now, .wanted_name = std::string(name), .address = "bot"},
        false);
    log_info(fmt::format("{} joined as a bot", member.seat_.name));
    return &member;
}

/// The seat that the entrant may resume, or null. Two windows may share a key, so a seat that is in use is resumed
/// only by its own visit.
Member* Membership::own_seat(const Doorway::Entrant& entrant, Seconds now) const {
    enum class Claim : std::uint8_t { none, held_and_no_room, same_name, same_visit };
    const bool is_full = !has_room(entrant.join.spectator) && newest_bot() == nullptr;
    const auto claim_to = [&](const std::unique_ptr<Member>& member) {
        const Seat& seat = member->seat_;
        if (seat.visit == 0 || seat.state == SeatState::gone || seat.key != entrant.key) {
            return Claim::none;
        }
        if (seat.visit == entrant.join.visit) {
            return Claim::same_visit;
        }
        if (seat.is_spectator() != entrant.join.spectator) {
            return Claim::none;
        }
        const bool is_held = seat.state == SeatState::held;
        const bool is_ghost = seat.is_connected() && seat.has_played() &&
                              now - seat.heard_at > (seat.is_playing() ? ghost_silence : loading_ghost_silence);
        if ((is_held || is_ghost) && seat.wanted_name == entrant.join.name) {
            return Claim::same_name;
        }
        return is_held && is_full ? Claim::held_and_no_room : Claim::none;
    };
    const auto best = std::ranges::max_element(members_, {}, claim_to);
    return best != members_.end() && claim_to(*best) != Claim::none ? best->get() : nullptr;
}

bool Membership::has_room(bool spectator) const {
    const auto is_watching = [](const auto& member) {
        return member->seat_.is_spectator() && member->seat_.state != SeatState::gone;
    };
    return spectator ? std::ranges::count_if(members_, is_watching) < options_.max_spectators : !free_ids_.empty();
}

/// Frees a seat if need be. Returns why there is no room, or an empty string.
std::string Membership::make_room(const Doorway::Entrant& entrant, Seconds now) {
    const auto shares_address = [&](const auto& member) {
        return member->seat_.address == entrant.address && member->seat_.state != SeatState::gone;
    };
    if (options_.max_per_address > 0 &&
        std::ranges::count_if(members_, shares_address) >= options_.max_per_address) {
        return fmt::format("your address has all the places that one address may have ({})",
                           options_.max_per_address);
    }
    return make_room(entrant.join.spectator, now);
}

std::string Membership::make_room(bool spectator, Seconds now) {
    if (has_room(spectator)) {
        return "";
    }
    if (Member* bot = spectator ? nullptr : newest_bot()) {
        drop(*bot, {"a person needed the place"});
        free_id(*bot);
        return "";
    }
    if (Member* idler = longest_idle(spectator, now)) {
        drop(*idler, {idler->seat_.has_played() ? "you were idle, and another player needed the place"
                                                : "loading took too long, and another player needed the place"});
        // The id is free at once: this tick removes the old body, and the newcomer cannot start until the next.
        free_id(*idler);
        return "";
    }
    return fmt::format("the server is full ({} {})", spectator ? options_.max_spectators : options_.max_players,
                       spectator ? "spectators" : "players");
}

Member* Membership::newest_bot() const {
    const auto found = std::find_if(members_.rbegin(), members_.rend(), [](const auto& member) {
        return member->seat_.is_bot && member->seat_.state != SeatState::gone;
    });
    return found == members_.rend() ? nullptr : found->get();
}

/// Null if nobody has been idle for long enough to give way.
Member* Membership::longest_idle(bool spectator, Seconds now) const {
    const auto time_over_limit = [&](const std::unique_ptr<Member>& member) -> Seconds {
        const Seat& seat = member->seat_;
        if (seat.is_spectator() != spectator || !seat.is_connected()) {
            return 0;
        }
        if (!seat.has_played()) {
            return now - seat.joined_at - loitering_limit;
        }
        const bool can_idle = options_.idle_seconds > 0 && seat.is_playing() && !spectator;
        return can_idle ? now - *seat.active_at - options_.idle_seconds : 0;
    };
    const auto longest = std::ranges::max_element(members_, {}, time_over_limit);
    return longest != members_.end() && time_over_limit(*longest) > 0 ? longest->get() : nullptr;
}

std::string Membership::unique_name(std::string_view wanted) const {
    const std::string_view stem = look_of(wanted).empty() ? "player" : trimmed(wanted);
    std::unordered_set<std::string_view> taken;
    for (const auto& member : members_) {
        if (member->seat_.state != SeatState::gone) {
            taken.insert(member->seat_.look);
        }
    }
    std::string name(stem);
    for (int number = 2; taken.contains(look_of(name)); ++number) {
        const std::string suffix = fmt::format("-{}", number);
        name = printable(stem, max_name_bytes - suffix.size()) + suffix;
    }
    return name;
}

Member& Membership::new_member(Seat seat, bool spectator) {
    seat.name = unique_name(seat.wanted_name);
    seat.look = look_of(seat.name);
    Member& member = *members_.emplace_back(std::make_unique<Member>(std::move(seat)));
    if (!spectator) {
        give_id(member);
    }
    return member;
}

void Membership::give_id(Member& member) {
    assert(member.seat_.is_spectator());
    assert(!free_ids_.empty() && by_id_[free_ids_.front()] == nullptr);
    member.seat_.id = free_ids_.front();
    member.seat_.has_had_id = true;
    free_ids_.pop_front();
    by_id_[member.seat_.id] = &member;
}

void Membership::set_colour(Member& member, std::uint8_t colour) {
    if (colour <= colour_count) {
        member.seat_.colour = colour;
    }
}

void Membership::rename(Member& member, const std::string& wanted) {
    Seat& seat = member.seat_;
    seat.wanted_name = wanted;
    seat.look.clear();  // So that their old name does not count as taken.
    seat.name = unique_name(wanted);
    seat.look = look_of(seat.name);
    if (seat.has_played() && !seat.is_spectator()) {
        roster_feed_.put_on(seat.id, seat.name);
    }
}

std::string Membership::switch_seat(Member& member, Seconds now) {
    Seat& seat = member.seat_;
    if (std::string refusal = make_room(!seat.is_spectator(), now); !refusal.empty()) {
        return refusal;
    }
    if (seat.is_spectator()) {
        give_id(member);
        if (seat.has_played()) {
            seat.active_at = now;
            roster_feed_.put_on(seat.id, seat.name);
        }
    } else {
        roster_feed_.take_off(seat.id);
        free_id(member);
        seat.id = no_entity;
    }
    return "";
}

void Membership::connect(Member& member, const Doorway::Entrant& entrant, Seconds now) {
    assert(by_peer(entrant.peer) == nullptr);
    Seat& seat = member.seat_;
    seat.state = SeatState::loading;
    seat.since = now;
    seat.heard_at = now;
    // Time spent disconnected does not count as idle.
    seat.active_at = seat.has_played() ? std::optional(now) : std::nullopt;
    seat.peer = entrant.peer;
    seat.simulates = entrant.simulates;
    seat.address = entrant.address;
    seat.visit = entrant.key.empty() ? 0 : entrant.join.visit;
    by_peer_.resize(std::max<std::size_t>(by_peer_.size(), entrant.peer + 1));
    by_peer_[entrant.peer] = &member;
}

void Membership::forget_peer(const Seat& seat) {
    if (seat.is_connected()) {
        assert(&by_peer_[seat.peer]->seat_ == &seat);
        by_peer_[seat.peer] = nullptr;
    }
}

void Membership::advance(Member& member, SeatState state, Seconds now) {
    Seat& seat = member.seat_;
    assert(seat.state <= SeatState::playing && state <= SeatState::playing);
    seat.state = state;
    if (state == SeatState::queued) {
        return;  // Time in the queue counts towards the loading limit.
    }
    seat.since = now;
    if (state == SeatState::playing) {
        if (!seat.has_played() && !seat.is_spectator()) {
            roster_feed_.put_on(seat.id, seat.name);
        }
        seat.heard_at = now;
        seat.active_at = seat.active_at.value_or(now);
    }
}

Member* Membership::by_name(std::string_view name) const {
    const auto found = std::ranges::find_if(members_, [&](const auto& member) {
        return member->seat_.state != SeatState::gone && member->seat_.name == name;
    });
    return found == members_.end() ? nullptr : found->get();
}

void Membership::drop(Member& member, const Farewell& farewell) {
    const Seat& seat = member.seat_;
    if (seat.state == SeatState::gone) {
        return;
    }
    if (seat.is_connected()) {
        dismiss(transport_, seat.peer, farewell);
    }
    if (seat.visit != 0 && !farewell.may_return) {
        keep_last(expulsions_, {seat.key, seat.visit, farewell.reason}, most_expulsions);
    }
    mark_gone(member, farewell.reason);
}

void Membership::on_leaving(Member& member) {
    // After disconnect(), the transport does not report the end of this connection.
    transport_.disconnect(member.seat_.peer);
    mark_gone(member, "the connection ended");
}

void Membership::on_link_lost(Member& member, std::string_view cause, Seconds now) {
    Seat& seat = member.seat_;
    assert(seat.is_connected());
    if (seat.visit == 0 || seat.is_spectator() || !seat.has_played()) {
        mark_gone(member, cause);
        return;
    }
    log_info(fmt::format("{} lost the link, and has {:.0f} s to come back: {}", seat.name, seat_hold_time, cause));
    forget_peer(seat);
    seat.state = SeatState::held;
    seat.since = now;
}

void Membership::time_out(Member& member, std::string_view reason, Seconds now) {
    dismiss(transport_, member.seat_.peer, {std::string(reason), true});
    on_link_lost(member, reason, now);
}

void Membership::mark_gone(Member& member, std::string_view cause) {
    Seat& seat = member.seat_;
    assert(seat.state != SeatState::gone);
    log_info(fmt::format("{} left: {}", seat.name, cause));
    forget_peer(seat);
    seat.state = SeatState::gone;
    if (seat.has_played() && seat.has_had_id) {
        keep_last(departed_, member.report(), most_departed);
    }
    if (seat.has_played() && !seat.is_spectator()) {
        roster_feed_.take_off(seat.id);
    }
}

void Membership::check_times(Seconds now) {
    for (const auto& member : members_) {
        const Seat& seat = member->seat_;
        if (seat.state == SeatState::held && now - seat.since > seat_hold_time) {
            mark_gone(*member, "the link did not come back");
        } else if (!seat.is_connected()) {
            continue;
        } else if (!seat.is_playing() && now - seat.since > loading_limit) {
            drop(*member, {"loading took too long"});
        } else if (seat.is_playing() && now - seat.heard_at > silence_limit) {
            time_out(*member, "the connection timed out", now);
        } else if (transport_.status(seat.peer).unsent_bytes > most_unsent_bytes) {
            time_out(*member, "the connection could not keep up", now);
        }
    }
}

void Membership::sweep() {
    std::erase_if(members_, [this](const auto& member) {
        const bool is_gone = member->seat_.state == SeatState::gone;
        if (is_gone) {
            free_id(*member);
        }
        return is_gone;
    });
    assert(std::ranges::count(by_id_, nullptr) == std::ssize(free_ids_));
}

void Membership::free_id(const Member& member) {
    if (const EntityId id = member.seat_.id; by_id(id) == &member) {
        by_id_[id] = nullptr;
        free_ids_.push_back(id);
    }
}

std::vector<RosterEntry> Membership::roster() const {
    std::vector<RosterEntry> entries;
    for (const Member* member : by_id_) {
        if (member != nullptr && member->seat_.has_played() && member->seat_.state != SeatState::gone) {
            entries.push_back({member->seat_.id, member->seat_.name});
        }
    }
    return entries;
}

void Membership::send(const Member& member, const Message& message) {
    if (member.seat_.is_connected()) {
        transport_.send(member.seat_.peer, Channel::control, encode(message));
    }
}

void Membership::broadcast(const Message& message) {
    const std::vector<std::uint8_t> bytes = encode(message);
    for (const auto& member : members_) {
        if (member->seat_.is_connected()) {
            transport_.send(member->seat_.peer, Channel::control, bytes);
        }
    }
}

}  // namespace breakwater
