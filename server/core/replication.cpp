#include "server/core/replication.h"

#include <cassert>

#include "server/core/first_release.h"
#include "shared/net/dead_reckoning.h"
#include "shared/net/prefetch.h"
#include "shared/sim/fields.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

constexpr std::size_t most_events = 6;
constexpr std::size_t most_device_notices = 16;
constexpr std::size_t most_entity_notices = 16;

/// In a crowd this much room is kept for the rotation, so that nobody far off is starved.
constexpr std::size_t least_rotation = 12;

static_assert(sizeof(PlayerState) + max_predicted_crates * sizeof(CrateState) <= max_state_message_bytes / 2,
              "A client's own state must leave room in the datagram for splashes and others");

std::uint8_t age_of(Tick then, Tick now) {
    return static_cast<std::uint8_t>(then == 0 ? UINT8_MAX : std::min<Tick>(now - then, UINT8_MAX));
}

}  // namespace

Replication::Replication(const Simulation& simulation, std::uint8_t epoch, Relay::InputLister list_inputs)
    : simulation_(simulation),
      state_(simulation.state()),
      relay_(state_, std::move(list_inputs)),
      splashes_(state_.tick),
      devices_(state_.devices),
      terse_(simulation.rules().tuning.tick_rate) {
    snapshot_.header.epoch = epoch;
    entities_.update(state_, simulation_.rules().tuning);
}

void Replication::update(std::span<const Command> commands, int neighbours, SnapshotPace pace) {
    pace_ = pace;
    neighbours_ = neighbours;
    prefetch(state_.players.data(), state_.players.size());
    relay_.update(commands);
    entities_.update(state_, simulation_.rules().tuning);
    terse_.begin_tick(entities_.first_packed(player_id_count(state_)));
    contenders_.update(state_);
    events_.update(simulation_.output().events, pace.repeats());
    splashes_.add(state_.tick, simulation_.output().splashes, pace.repeats());
    for (std::size_t index = 0; index < devices_.size(); ++index) {
        if (!identical(devices_[index], state_.devices[index])) {
            devices_[index] = state_.devices[index];
            device_notices_.post(static_cast<std::uint16_t>(index));
        }
    }
    snapshot_.header.tick = static_cast<std::uint32_t>(state_.tick);
    snapshot_.header.water_checksum = simulation_.water().checksum();
}

Start Replication::subscribe(Subscriber& subscriber, EntityId player, bool simulates) {
    subscriber = {.player = player,
                  .simulates = simulates,
                  .acknowledged = state_.tick,
                  .sent = state_.tick,
                  .refresh_turn = player != no_entity ? player : spectators_seen_++,
                  .entity_notices = entities_.notices().end(),
                  .device_notices = device_notices_.end()};
    Start start{.epoch = snapshot_.header.epoch, .tick = state_.tick, .devices = devices_};
    for (const EntityFeed::Whereabouts& body : entities_.bodies()) {
        start.entities.push_back(entities_.packed(body.id));
    }
    if (!simulates) {
        keep_to_first_release(start.entities);
    }
    return start;
}

bool Replication::is_due(const Subscriber& subscriber) const {
    const int interval = subscriber.interest.has_company() ? pace_.in_company : pace_.alone;
    assert(interval >= 1 && interval <= longest_snapshot_interval);
    return interval == 1 || (state_.tick + subscriber.refresh_turn) % interval == 0 ||
           state_.tick - subscriber.sent >= interval;
}

Bytes Replication::snapshot_for(Subscriber& subscriber) {
    prefetch(subscriber.samples_sent.data(), std::min(subscriber.samples_sent.size(), Interest::most_entries));
    snapshot_.clear();
    SnapshotHeader& header = snapshot_.header;
    header.has_input = subscriber.newest_input.has_value();
    header.newest_input = static_cast<std::uint16_t>(subscriber.newest_input.value_or(0));
    header.missed_input_age = age_of(subscriber.missed_input_at, state_.tick);
    header.command_age = age_of(relay_.commanded_at(subscriber.player), state_.tick);
    header.own_hash = 0;

    const PlayerState* player = find_by_id(state_.players, subscriber.player);
    follow(subscriber, player);
    if (player != nullptr) {
        add_own_state(subscriber, *player);
    }
    if (subscriber.simulates) {
        snapshot_.ball = state_.ball;
    }
    splashes_.fill(snapshot_);
    if (player != nullptr && subscriber.simulates) {
        add_company(subscriber, *player);
    }
    add_notices(subscriber);
    events_.select(subscriber.player, subscriber.neighbourhood.ids(), player != nullptr ? player->position : Vec3{},
                   room_for(sizeof(PackedEvent), most_events), snapshot_.events);
    add_entities(subscriber);
    subscriber.sent = state_.tick;
    return encode_for(subscriber);
}

Bytes Replication::encode_for(Subscriber& subscriber) {
    if (!subscriber.simulates) {
        keep_to_first_release(snapshot_);
        return encode(snapshot_);
    }
    subscriber.samples_sent.resize(std::max(subscriber.samples_sent.size(), player_id_count(state_)));
    baseline_ages_.assign(snapshot_.entities.size(), 0);
    for (std::uint8_t* age = baseline_ages_.data(); const PackedEntity& entity : snapshot_.entities) {
        if (entity.id < max_players) {
            *age = subscriber.samples_sent[entity.id].baseline_age(subscriber.all_acknowledged, state_.tick);
            subscriber.samples_sent[entity.id].add(state_.tick);
        }
        ++age;
    }
    const Bytes bytes = terse_.encode(snapshot_, baseline_ages_);
    assert(bytes.size() <= max_state_message_bytes);
    return bytes;
}

void Replication::follow(Subscriber& subscriber, const PlayerState* player) {
    // The key changes on a teleport or a dropped crate, which cannot wait for the next refresh.
    auto key =
        static_cast<std::uint16_t>(player != nullptr ? player->warp_count * 256 + player->crates_dropped : 0);
    for (const EntityId id : subscriber.neighbourhood.ids()) {
        if (id == no_entity) {
            break;
        }
        const PlayerState* neighbour = find_by_id(state_.players, id);
        key = static_cast<std::uint16_t>(key + (neighbour != nullptr ? neighbour->crates_dropped : 0));
    }
    if (state_.tick >= subscriber.next_refresh || key != subscriber.refresh_key) {
        subscriber.next_refresh =
            state_.tick + longest_sample_gap - (state_.tick + subscriber.refresh_turn) % longest_sample_gap;
        subscriber.refresh_key = key;
        subscriber.interest.refresh(entities_, subscriber.player,
                                    player != nullptr ? player->position : simulation_.level().bounds.centre());
    }
}

void Replication::add_own_state(Subscriber& subscriber, const PlayerState& player) {
    subscriber.interest.name_crates(state_, player.position, named_crates_);
    snapshot_.header.own_hash = own_hash(player, named_crates_);
    if (!subscriber.simulates) {
        snapshot_.entities.push_back(entities_.packed(player.id));
    } else if (subscriber.predicted_hash != static_cast<std::uint16_t>(snapshot_.header.own_hash)) {
        snapshot_.player = player;
        snapshot_.crates = named_crates_;
    }
}

void Replication::add_company(Subscriber& subscriber, const PlayerState& player) {
    Neighbourhood& neighbourhood = subscriber.neighbourhood;
    neighbourhood.choose(state_, player, subscriber.interest, contenders_.ids(), neighbours_);
    neighbourhood.describe(state_.tick, player.id, subscriber.all_acknowledged, relay_, snapshot_);
    for (const LandedBlow& blow : state_.landed) {
        if (blow.attacker != player.id && !is_among(neighbourhood.ids(), blow.attacker)) {
            continue;
        }
        snapshot_.landed.push_back(blow);
        if (snapshot_.landed.size() > max_landed_blows || snapshot_.size_bound() > max_state_message_bytes) {
            snapshot_.landed.pop_back();
            break;
        }
    }
}

void Replication::add_notices(Subscriber& subscriber) {
    snapshot_.devices_left_out = !device_notices_.send(
        subscriber.device_notices, state_.tick, subscriber.acknowledged,
        room_for(sizeof(DeviceChange), most_device_notices),
        [this](std::uint16_t index) { snapshot_.devices.push_back({devices_[index], index}); });
    entities_.notices().send(subscriber.entity_notices, state_.tick, subscriber.acknowledged,
                             room_for(sizeof(PackedEntity), most_entity_notices), [this](EntityId id) {
                                 if (entities_.exists(id)) {
                                     snapshot_.entities.push_back(entities_.packed(id));
                                 } else {
                                     snapshot_.removed.push_back(id);
                                 }
                             });
}

void Replication::add_entities(const Subscriber& subscriber) {
    std::vector<PackedEntity>& chosen = snapshot_.entities;
    const bool is_crowded = subscriber.interest.leaves_some_out();
    const std::size_t room = room_for(sizeof(PackedEntity), max_state_message_bytes);
    const std::size_t full = chosen.size() + room;
    const std::size_t full_of_near = full - (is_crowded ? std::min(least_rotation, room / 4) : 0);
    // Whether an entity is due cannot be predicted, so they are picked out without a branch.
    std::array<EntityId, Interest::most_entries> due;
    std::size_t due_count = 0;
    const EntityFeed::DueTiers missed = EntityFeed::tiers_within(state_.tick - subscriber.sent);
    for (const Interest::Entry& entry : subscriber.interest.entries()) {
        due[due_count] = entry.id;
        // A neighbour is drawn as it is predicted, so its samples need not outlast a loss.
        const int tier = entry.tier == 0 && is_among(subscriber.neighbourhood.ids(), entry.id) ? 1 : entry.tier;
        due_count += entities_.is_due(entry.id, tier, missed) ? 1 : 0;
    }
    const auto near = std::span(due).first(std::min(due_count, full_of_near - chosen.size()));
    chosen.resize(chosen.size() + near.size());
    std::ranges::transform(near, chosen.end() - std::ssize(near),
                           [this](EntityId id) { return entities_.packed(id); });
    const auto add_what_fits = [&](std::span<const PackedEntity> shared) {
        const auto fitting = shared.first(std::min(shared.size(), full - chosen.size()));
        chosen.insert(chosen.end(), fitting.begin(), fitting.end());
    };
    add_what_fits(entities_.arrivals());
    if (is_crowded) {
        add_what_fits(entities_.rotation());
    }
}

std::size_t Replication::room_for(std::size_t element_bytes, std::size_t most) const {
    return std::min(most, (max_state_message_bytes - std::min(snapshot_.size_bound(), max_state_message_bytes)) /
                              element_bytes);
}

}  // namespace breakwater
