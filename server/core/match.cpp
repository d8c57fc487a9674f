#include "server/core/match.h"

#include <fmt/core.h>

#include <bit>
#include <cassert>
#include <utility>

#include "server/core/first_release.h"
#include "shared/net/packing.h"
#include "shared/net/prefetch.h"
#include "shared/os/log.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

/// The delay before new settings apply: long enough to reach a client before it predicts that tick, even after a
/// loss.
constexpr float tuning_notice_seconds = 0.6F;

/// Each Start lists every entity, so in a large match only a few clients start on each tick.
constexpr std::ptrdiff_t most_entities_listed_per_tick = 4096;

/// Neighbours cost the server time, and in a crowd they take room in a snapshot that the rest need. Past this many
/// for all the players together, each gets fewer.
constexpr int most_neighbours_in_all = 384;

/// Bots need no loading, so they would start a match alone. They wait this long at most for a person.
constexpr Seconds longest_bot_wait = 10;

bool touches_a_control(const Input& input, const Input& last) {
    return input.forward != 0 || input.right != 0 || input.up != 0 || input.yaw != last.yaw ||
           input.pitch != last.pitch || input.press_counts != last.press_counts;
}

}  // namespace

Match::Match(Venue& venue, MatchSetup setup, std::uint8_t epoch, Tick first_tick)
    : venue_(venue),
      map_(std::move(setup.map)),
      mode_(std::move(setup.mode)),
      epoch_(epoch),
      simulation_(map_->level, std::move(setup.rules), venue.options.seed, first_tick),
      replication_(simulation_, epoch, std::bind_front(&Match::list_inputs, this)),
      downloads_(venue.transport, *map_, simulation_, epoch),
      ballot_(venue.members, std::move(setup.poll_options)),
      status_feed_(venue, *mode_, ballot_),
      inputs_(std::min(venue.options.max_players, max_players)),
      previous_inputs_(inputs_),
      entities_left_to_list_(most_entities_listed_per_tick) {}

void Match::offer(Member& member, Seconds now) {
    venue_.members.advance(member, SeatState::loading, now);
    Downloads::reset(member);
    member.inputs = {};
    if (member.seat().is_bot) {
        venue_.members.advance(member, SeatState::queued, now);
        return;
    }
    venue_.members.send(
        member, MatchOffer{.epoch = epoch_,
                           .server_name = venue_.options.name,
                           .player_name = member.seat().name,
                           .player_id = member.seat().id,
                           .mode = std::string(mode_->name()),
                           .map_name = plain_map_name(map_->name),
                           .map_hash = map_->hash,
                           .settings = settings_for_client(simulation_.rules().tuning, member.seat().simulates),
                           .moves = simulation_.rules().moves.source,
                           .seed = simulation_.state().seed});
    for (const PendingTuning& pending : pending_tunings_) {
        send_tuning(member, pending);
    }
}

void Match::hand_over(bool keep_places) {
    for (const auto& member : venue_.members.all()) {
        if (!keep_places) {
            member->kept_place.reset();
        } else if (const PlayerState* player = find_by_id(simulation_.state().players, member->seat().id)) {
            member->kept_place = Command{CommandKind::place, player->id, player->position, player->yaw_offset};
        }
    }
}

void Match::send_tuning(const Member& member, const PendingTuning& pending) {
    venue_.members.send(
        member, TuningChange{pending.first_tick, settings_for_client(pending.tuning, member.seat().simulates)});
}

void Match::on_request(Member& member, const Request& request, Seconds now) {
    if (request.epoch != epoch_) {
        return;
    }
    if (!member.seat().is_playing()) {
        if (request.want == Want::map) {
            downloads_.request_map(member);
        } else if (request.want == Want::start) {
            start(member, now);
        }
    } else if (request.want == Want::keyframe) {
        downloads_.request_keyframe(member);
    } else if (request.want == Want::splashes) {
        downloads_.request_splashes(member, request.tick);
    }
}

void Match::start(Member& member, Seconds now) {
    if (member.seat().is_bot) {
        if (!awaits_people(member.seat(), now)) {
            venue_.members.advance(member, SeatState::playing, now);
            give_body(member);
        }
        return;
    }
    if (entities_left_to_list_ <= std::ssize(simulation_.state().players)) {
        venue_.members.advance(member, SeatState::queued, now);
        downloads_.reassure(member);
        return;
    }
    const EntityId id = member.seat().id;
    venue_.members.advance(member, SeatState::playing, now);
    Start start = replication_.subscribe(member.subscriber, id, member.seat().simulates);
    entities_left_to_list_ -= std::ssize(start.entities);
    start.roster = venue_.members.roster();
    venue_.members.send(member, start);
    status_feed_.greet(member);
    if (member.seat().simulates) {
        downloads_.request_keyframe(member);
    }
    if (!member.seat().is_spectator()) {
        give_body(member);
    }
}

bool Match::awaits_people(const Seat& bot, Seconds now) const {
    const auto is_loading = [](const auto& member) {
        return member->seat().is_connected() && !member->seat().is_playing();
    };
    return has_body_.none() && now - bot.since < longest_bot_wait &&
           std::ranges::any_of(venue_.members.all(), is_loading);
}

void Match::give_body(Member& member) {
    const EntityId id = member.seat().id;
    assert(!has_body_[id]);
    has_body_[id] = true;
    queue({CommandKind::join, id});
    mode_->on_arriving(*this, id);
    const auto& start_position = venue_.options.start_position;
    if (member.kept_place) {
        queue(*member.kept_place);
        member.kept_place.reset();
    } else if (const auto position = start_position ? start_position(member.seat().name) : std::nullopt) {
        queue({CommandKind::place, id, *position});
    }
    if (venue_.observer != nullptr) {
        venue_.observer->on_player({id, member.seat().name});
    }
}

void Match::on_inputs(Member& member, const InputPacket& packet, Seconds arrived) {
    if (packet.header.epoch != epoch_ || !member.seat().is_playing()) {
        return;
    }
    const Tick tick = simulation_.state().tick;
    member.inputs.add(packet, tick, arrived);
    const Tick acknowledged = restore_tick(packet.header.acknowledged, tick);
    if (acknowledged > member.subscriber.acknowledged && acknowledged <= tick) {
        member.subscriber.acknowledged = acknowledged;
        member.subscriber.all_acknowledged.add(acknowledged);
        // This includes about a tick of waiting, half at the client and half in the server's socket.
        const double rtt_ms =
            static_cast<double>(tick - acknowledged) * 1000 / simulation_.rules().tuning.tick_rate;
        member.measures.rtt_ms += (rtt_ms - member.measures.rtt_ms) / 16;
    }
}

void Match::tick(Seconds now) {
    const Tick tick = simulation_.state().tick + 1;
    apply_pending_tuning(tick);
    run_next_switch(tick, now);
    bool has_departures = false;
    previous_inputs_.swap(inputs_);
    for_each_prefetched(venue_.members.all(), [&](Member& member) {
        const Seat& seat = member.seat();
        has_departures = has_departures || seat.state == SeatState::gone;
        if (seat.state == SeatState::queued) {
            start(member, now);
        }
        if (seat.is_spectator() || has_been_replaced(member)) {
            return;
        }
        if (!seat.is_playing()) {
            remove_body(seat.id, seat.state == SeatState::gone);
        } else {
            take_input(member, tick, now);
        }
    });
    // Refilled here, so that requests before the next tick share the allowance with the members who are queued.
    entities_left_to_list_ = most_entities_listed_per_tick;
    commands_.swap(queued_);
    queued_.clear();
    if (venue_.options.before_tick) {
        venue_.options.before_tick({map_, epoch_, simulation_, inputs_, commands_});
    }
    simulation_.advance(inputs_, commands_);
    if (venue_.observer != nullptr) {
        venue_.observer->on_tick(simulation_, inputs_, commands_);
    }
    tell_mode();
    if (has_departures) {
        venue_.members.sweep();
    }

    const int players = std::max(static_cast<int>(simulation_.state().players.size()), 1);
    const int affordable = std::min(most_neighbours_in_all / players, max_neighbours);
    replication_.update(commands_, std::clamp(venue_.options.neighbours, 0, affordable), venue_.pace);
    venue_.counters.water_keyframes += downloads_.pump(venue_.members, replication_.splashes(), now);
    status_feed_.update(tick, simulation_.rules().tuning.tick_rate, now);
    // Snapshots go last, so that what else is queued for a client can share their datagram.
    for_each_prefetched(venue_.members.all(), [this](Member& member) {
        if (!member.seat().is_playing()) {
            return;
        }
        update_measures(member);
        if (!member.seat().is_connected()) {
            return;
        }
        if (replication_.is_due(member.subscriber)) {
            member.subscriber.newest_input = member.inputs.newest();
            venue_.transport.send(member.seat().peer, Channel::state, replication_.snapshot_for(member.subscriber));
        } else {
            ++venue_.counters.shed_snapshots;
        }
    });
}

/// Whether the member is gone, and another already plays under their id.
bool Match::has_been_replaced(const Member& member) const {
    const Member* holder =
        member.seat().state == SeatState::gone ? venue_.members.by_id(member.seat().id) : nullptr;
    return holder != nullptr && holder->seat().is_playing();
}

void Match::take_input(Member& member, Tick tick, Seconds now) {
    const EntityId id = member.seat().id;
    assert(has_body_[id]);
    const Tuning& tuning = simulation_.rules().tuning;
    const InputQueue::Taken taken =
        member.inputs.take(tick, find_by_id(simulation_.state().players, id), tuning, now);
    if (touches_a_control(taken.input, previous_inputs_[id])) {
        Membership::note_active(member, now);
    }
    inputs_[id] = taken.input;
    inputs_[id].neighbours = member.subscriber.neighbourhood.ids();
    member.subscriber.predicted_hash = taken.predicted_hash;
    if (taken.predicted_hash) {
        member.measures.total_wait_ticks += taken.waited * tuning.tick_rate;
        ++member.measures.inputs_used;
    } else if (taken.is_missed) {
        member.subscriber.missed_input_at = tick;
        ++member.measures.missed_inputs;
        ++venue_.counters.missed_inputs;
    }
    if (taken.ends_silence) {
        queue({.kind = CommandKind::lapse_presses, .player = id, .value = taken.input.press_counts});
    }
}

void Match::list_inputs(EntityId player, std::vector<Input>& inputs) const {
    const std::size_t first = inputs.size();
    inputs.push_back(previous_inputs_[player]);
    inputs.push_back(inputs_[player]);
    if (const Member* member = venue_.members.by_id(player)) {
        member->inputs.list_queued(simulation_.state().tick, first + max_relayed_inputs, inputs);
        for (Input& queued : std::span(inputs).subspan(first + used_inputs_relayed)) {
            queued.neighbours = member->subscriber.neighbourhood.ids();
        }
    }
}

/// Removes the player's body, if they have one. Unless `is_for_good`, the mode may keep their score.
void Match::remove_body(EntityId player, bool is_for_good) {
    if (has_body_[player]) {
        has_body_[player] = false;
        inputs_[player] = previous_inputs_[player] = {};
        queue({CommandKind::leave, player});
        if (!is_for_good) {
            stepping_out_.insert(player);
        }
    } else if (is_for_good && away_.contains(player)) {
        away_.erase(player);
        mode_->on_leave(*this, player);
    }
}

void Match::tell_mode() {
    for (const Command& command : commands_) {
        const EntityId id = command.player;
        if (command.kind == CommandKind::join) {
            tell_mode_of_arrival(id);
        } else if (command.kind == CommandKind::leave) {
            tell_mode_of_departure(id);
        }
    }
    mode_->after_tick(*this);
}

void Match::tell_mode_of_arrival(EntityId player) {
    if (away_.contains(player)) {
        away_.erase(player);
        mode_->on_return(*this, player);
        announce(player_name(player) + " is back");
    } else {
        mode_->on_join(*this, player);
    }
}

void Match::tell_mode_of_departure(EntityId player) {
    if (stepping_out_.contains(player)) {
        stepping_out_.erase(player);
        announce(player_name(player) + " lost the link");
        if (mode_->on_away(*this, player)) {
            away_.insert(player);
            return;
        }
    }
    mode_->on_leave(*this, player);
}

void Match::update_measures(Member& member) const {
    const std::vector<PlayerState>& players = simulation_.state().players;
    if (const PlayerState* player = find_by_id(players, member.seat().id)) {
        member.measures.position = player->position;
        member.measures.presses += std::popcount(simulation_.output().presses[player - players.data()]);
    }
}

void Match::change_tuning(const Tuning& tuning) {
    pending_tunings_.push_back({simulation_.state().tick + tuning.ticks(tuning_notice_seconds), tuning});
    for (const auto& member : venue_.members.all()) {
        send_tuning(*member, pending_tunings_.back());
    }
}

const Tuning& Match::latest_tuning() const {
    return pending_tunings_.empty() ? simulation_.rules().tuning : pending_tunings_.back().tuning;
}

void Match::apply_pending_tuning(Tick tick) {
    for (; !pending_tunings_.empty() && pending_tunings_.front().first_tick <= tick; pending_tunings_.pop_front()) {
        simulation_.set_tuning(pending_tunings_.front().tuning);
        if (venue_.observer != nullptr) {
            venue_.observer->on_tuning(simulation_.rules().tuning);
        }
    }
}

std::string Match::player_name(EntityId player) const {
    const Member* member = venue_.members.by_id(player);
    return member != nullptr ? member->seat().name : "someone";
}

std::string Match::player_key(EntityId player) const {
    const Member* member = venue_.members.by_id(player);
    return member != nullptr ? member->seat().key : "";
}

bool Match::is_bot(EntityId player) const {
    const Member* member = venue_.members.by_id(player);
    return member != nullptr && member->seat().is_bot;
}

bool Match::can_wish(EntityId player) const {
    const Member* member = venue_.members.by_id(player);
    return member != nullptr && member->seat().reads_status();
}

std::uint8_t Match::former_team(EntityId player) const {
    const Member* member = venue_.members.by_id(player);
    return member != nullptr ? member->standing.team : std::uint8_t{0};
}

bool Match::is_finished() const {
    const std::optional<Tick> poll_end = ballot_.early_end();
    return is_finished_ || (poll_end && simulation_.state().tick >= *poll_end);
}

void Match::report(std::string_view text) {
    const ChatLine line{.text = printable(text, max_chat_bytes), .is_highlight = true};
    log_info(line.text);
    venue_.members.broadcast(line);
}

void Match::announce(std::string_view text) {
    venue_.publish({"", printable(text, max_chat_bytes)});
}

}  // namespace breakwater
