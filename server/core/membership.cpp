#include "server/core/membership.h"

#include <fmt/core.h>

#include <numeric>
#include <unordered_set>
#include <utility>

#include "shared/os/log.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr Seconds silence_limit = 10;
constexpr Seconds loading_limit = 180;

/// On a full server, a client that has never played gives way to a newcomer after this long.
constexpr Seconds loitering_limit = 10;

/// A client that acknowledges nothing cannot make the server hold more than this for it.
constexpr std::size_t most_unsent_bytes = 2 * max_server_message_bytes;

/// Changes are gathered for this many ticks. Telling a thousand on one tick would make it late, so they take turns.
constexpr Tick roster_interval = 10;
constexpr std::size_t peers_per_roster_turn = 112;

constexpr std::size_t most_departed = 4096;

}  // namespace

Membership::Membership(Transport& transport, const ServerOptions& options)
    : transport_(transport),
      options_(options),
      by_id_(std::min(options.max_players, max_players)),
      free_ids_(by_id_.size()) {
    std::iota(free_ids_.begin(), free_ids_.end(), EntityId{0});
}

Member* Membership::add(const Doorway::Entrant& entrant, Seconds now) {
    const bool spectator = entrant.join.spectator;
    if (!has_room(spectator)) {
        turn_out_a_loiterer(spectator, now);
    }
    if (!has_room(spectator)) {
        const std::string reason =
            fmt::format("the server is full ({} {})", spectator ? options_.max_spectators : options_.max_players,
                        spectator ? "spectators" : "players");
        turn_away(transport_, entrant.peer, reason);
        return nullptr;
    }
    auto member = std::make_unique<Member>();
    member->peer = entrant.peer;
    member->simulates = entrant.simulates;
    member->report = {.name = unique_name(entrant.join.name), .address = entrant.address, .joined_at = now};
    if (!spectator) {
        member->report.id = free_ids_.front();
        free_ids_.pop_front();
        by_id_[member->report.id] = member.get();
    }
    by_peer_.resize(std::max<std::size_t>(by_peer_.size(), entrant.peer + 1));
    by_peer_[entrant.peer] = member.get();
    log_info(
        fmt::format("{} joined from {}{}", member->report.name, entrant.address, spectator ? " to watch" : ""));
    return members_.emplace_back(std::move(member)).get();
}

bool Membership::has_room(bool spectator) const {
    const auto is_watching = [](const auto& member) { return member->is_spectator() && !member->has_left; };
    return spectator ? std::ranges::count_if(members_, is_watching) < options_.max_spectators : !free_ids_.empty();
}

void Membership::turn_out_a_loiterer(bool spectator, Seconds now) {
    const auto loiterer = std::ranges::find_if(members_, [&](const auto& member) {
        return member->is_spectator() == spectator && !member->has_played && !member->has_left &&
               now - member->report.joined_at > loitering_limit;
    });
    if (loiterer != members_.end()) {
        Member& member = **loiterer;
        drop(member, "loading took too long, and another player needed the place");
        // It never entered the simulation, so its id is free at once.
        if (!spectator) {
            by_id_[member.report.id] = nullptr;
            free_ids_.push_back(std::exchange(member.report.id, no_entity));
        }
    }
}

std::string Membership::unique_name(std::string_view wanted) const {
    const std::string_view stem = trimmed(wanted).empty() ? "player" : trimmed(wanted);
    std::string name(stem);
    if (by_name(name) == nullptr) {
        return name;
    }
    std::unordered_set<std::string_view> taken;
    for (const auto& member : members_) {
        if (!member->has_left) {
            taken.insert(member->report.name);
        }
    }
    for (int number = 2; taken.contains(name); ++number) {
        const std::string suffix = fmt::format("-{}", number);
        name = printable(stem, max_name_bytes - suffix.size()) + suffix;
    }
    return name;
}

Member* Membership::by_name(std::string_view name) const {
    const auto found = std::ranges::find_if(
        members_, [&](const auto& member) { return !member->has_left && member->report.name == name; });
    return found == members_.end() ? nullptr : found->get();
}

void Membership::drop(Member& member, std::string_view reason) {
    if (!member.has_left) {
        dismiss(transport_, member.peer, reason);
        mark_gone(member, reason);
    }
}

void Membership::mark_gone(Member& member, std::string_view cause) {
    log_info(fmt::format("{} left: {}", member.report.name, cause));
    member.has_left = true;
    by_peer_[member.peer] = nullptr;
    if (member.has_played && !member.is_spectator()) {
        departed_.push_back(member.report);
        std::erase_if(roster_change_.joined,
                      [&](const RosterEntry& entry) { return entry.id == member.report.id; });
        roster_change_.left.push_back(member.report.id);
    }
    if (departed_.size() > most_departed) {
        departed_.pop_front();
    }
}

void Membership::drop_unresponsive(Seconds now) {
    for (const auto& member : members_) {
        if (member->has_left) {
            continue;
        }
        if (member->is_playing ? now - member->heard_at > silence_limit
                               : now - member->offered_at > loading_limit) {
            drop(*member, member->is_playing ? "the connection timed out" : "loading took too long");
        } else if (transport_.status(member->peer).unsent_bytes > most_unsent_bytes) {
            drop(*member, "the connection could not keep up");
        }
    }
}

void Membership::sweep() {
    std::erase_if(members_, [this](const auto& member) {
        if (member->has_left && !member->is_spectator()) {
            by_id_[member->report.id] = nullptr;
            free_ids_.push_back(member->report.id);
        }
        return member->has_left;
    });
}

void Membership::list(const Member& member) {
    roster_change_.joined.push_back({member.report.id, member.report.name});
}

void Membership::send_roster_changes(Tick tick) {
    const Tick turn = tick % roster_interval;
    if (turn == 0) {
        const bool has_changed = !roster_change_.left.empty() || !roster_change_.joined.empty();
        roster_message_ = has_changed ? encode(std::exchange(roster_change_, {})) : std::vector<std::uint8_t>();
    }
    for (std::size_t peer = 0; !roster_message_.empty() && peer < by_peer_.size(); ++peer) {
        if (by_peer_[peer] != nullptr &&
            static_cast<Tick>(peer / peers_per_roster_turn) % roster_interval == turn) {
            transport_.send(static_cast<PeerId>(peer), Channel::control, roster_message_);
        }
    }
}

std::vector<RosterEntry> Membership::roster() const {
    std::vector<RosterEntry> entries;
    for (const Member* member : by_id_) {
        if (member != nullptr && member->has_played && !member->has_left) {
            entries.push_back({member->report.id, member->report.name});
        }
    }
    return entries;
}

void Membership::send(const Member& member, const Message& message) {
    transport_.send(member.peer, Channel::control, encode(message));
}

void Membership::broadcast(const Message& message) {
    const std::vector<std::uint8_t> bytes = encode(message);
    for (const auto& member : members_) {
        if (!member->has_left) {
            transport_.send(member->peer, Channel::control, bytes);
        }
    }
}

}  // namespace breakwater
