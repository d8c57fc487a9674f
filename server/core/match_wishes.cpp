// The part of Match that answers what members ask for: a vote, a colour, a name, or to watch or play.
#include <fmt/core.h>

#include "server/core/match.h"
#include "shared/os/log.h"

namespace breakwater {

void Match::on_wish(Member& member, const Wish& wish) {
    const Seat& seat = member.seat();
    if (wish.kind == Wish::Kind::colour) {
        Membership::set_colour(member, wish.value);
    } else if (wish.kind == Wish::Kind::vote) {
        ballot_.cast(member, wish.value);
    } else if (is_known_to_mode(seat.id)) {
        mode_->on_wish(*this, seat.id, wish);
    }
    status_feed_.hurry();
}

/// The mode hears of a player after the tick that gives them a body.
bool Match::is_known_to_mode(EntityId player) const {
    const auto is_joining = [player](const Command& command) {
        return command.kind == CommandKind::join && command.player == player;
    };
    return player != no_entity && has_body_[player] && std::ranges::none_of(queued_, is_joining);
}

void Match::rename(Member& member, const std::string& wanted) {
    const Seat& seat = member.seat();
    const std::string old_name = seat.name;
    venue_.members.rename(member, wanted);
    if (seat.name == old_name) {
        return;
    }
    venue_.tally.rename(seat.key, old_name, seat.name);
    announce(fmt::format("{} is now {}", old_name, seat.name));
    if (venue_.observer != nullptr && !seat.is_spectator()) {
        venue_.observer->on_player({seat.id, seat.name});
    }
    on_wish(member, {.kind = Wish::Kind::rename, .text = seat.name});
}

void Match::ask_to_switch_seat(Member& member, bool wants_to_watch) {
    member.wants_to_watch = wants_to_watch;
    has_switches_waiting_ = true;
}

/// A switch loads the match anew, so it waits until no part of an earlier download can still reach the client. It
/// also sends everyone the status, so switches take turns.
void Match::run_next_switch(Tick tick, Seconds now) {
    if (!has_switches_waiting_ || tick < next_switch_at_) {
        return;
    }
    has_switches_waiting_ = false;
    for (const auto& member : venue_.members.all()) {
        if (member->wants_to_watch == member->seat().is_spectator()) {
            member->wants_to_watch.reset();
        }
        if (!member->wants_to_watch) {
            continue;
        }
        has_switches_waiting_ = true;
        if (member->seat().is_playing() && downloads_.has_delivered_all(*member)) {
            member->wants_to_watch.reset();
            next_switch_at_ = tick + status_feed_.shortest_interval();
            switch_seat(*member, now);
            return;
        }
    }
}

void Match::switch_seat(Member& member, Seconds now) {
    const Seat& seat = member.seat();
    const EntityId old_id = seat.id;
    if (const std::string refusal = venue_.members.switch_seat(member, now); !refusal.empty()) {
        const char* wanted = seat.is_spectator() ? "play" : "watch";
        venue_.members.send(member, ChatLine{"", fmt::format("You cannot {} now: {}.", wanted, refusal)});
        return;
    }
    // A spectator's new id may still have the body of the bot or idle player who has just been dropped for them.
    remove_body(seat.is_spectator() ? old_id : seat.id, true);
    member.kept_place.reset();
    offer(member, now);
    if (seat.is_spectator()) {
        announce(seat.name + " is watching");
        // The status must list the spectator before the roster drops them, or clients would announce that they
        // left.
        status_feed_.update_status(simulation_.state().tick, simulation_.rules().tuning.tick_rate, now);
    } else {
        log_info(seat.name + " is playing");
    }
}

}  // namespace breakwater
