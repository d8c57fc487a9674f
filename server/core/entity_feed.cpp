#include "server/core/entity_feed.h"

#include <utility>

#include "shared/net/dead_reckoning.h"
#include "shared/net/packing.h"
#include "shared/sim/fields.h"

namespace breakwater {
namespace {

constexpr std::size_t most_arrivals = 6;
constexpr std::size_t rotation_size = 24;
constexpr int tier_count = tiers.size();

bool has_new_pose(const Entity& a, const Entity& b) {
    return (a.stance != b.stance && !(is_airborne(a) && is_airborne(b))) || a.move != b.move ||
           a.crouched != b.crouched || a.health != b.health || a.guarding != b.guarding;
}

int yaw_steps_between(const Entity& a, const Entity& b) {
    return std::abs(static_cast<std::int16_t>(a.yaw - b.yaw)) / 256;
}

}  // namespace

void EntityFeed::update(const State& state, const Tuning& tuning) {
    tick_ = state.tick;
    list_entities(state, entities_);
    if (!entities_.empty() && entities_.back().id >= records_.size()) {
        records_.resize(entities_.back().id + 1);
        packed_.resize(records_.size());
        due_tiers_.resize(records_.size());
    }
    bodies_.swap(previous_bodies_);
    bodies_.clear();
    moving_.clear();
    arrivals_.clear();
    for (const Entity& entity : entities_) {
        update(entity, tuning);
    }
    for (const Body& body : previous_bodies_) {
        if (!exists(body.id)) {
            records_[body.id].seen_at = -1;
            due_tiers_[body.id] = 0;
            notices_.post(body.id);
        }
    }
    turn_rotation();
}

void EntityFeed::update(Entity entity, const Tuning& tuning) {
    const EntityId id = entity.id;
    Record& record = records_[id];
    const bool is_new = std::exchange(record.seen_at, tick_) < 0;
    if (is_new) {
        record.generation = static_cast<std::uint8_t>(packed_[id].warp_count + 1 - entity.warp_count);
    }
    entity.warp_count += record.generation;
    bodies_.push_back({entity.position, id});

    const PackedEntity packed = pack(entity);
    if (packed.warp_count != packed_[id].warp_count) {
        record.arrived_at = tick_;
    }
    if (!identical(packed, packed_[id]) || packed.velocity != decltype(packed.velocity){}) {
        packed_[id] = packed;
        record.changed_at = tick_;
        notices_.withdraw(id);
    }
    if (const Tick still_for = tick_ - record.changed_at; still_for >= longest_sample_gap) {
        if (still_for == longest_sample_gap) {
            notices_.post(id);
        }
        due_tiers_[id] = 0;
        return;
    }

    moving_.push_back(id);
    const Entity as_received = unpack(packed);
    const int due = record.arrived_at == tick_ ? tier_count : due_tiers(record, as_received, tuning);
    due_tiers_[id] = static_cast<std::uint8_t>(due);
    std::fill_n(record.last_sent.begin(), due, Sample{as_received, tick_});
    if (due > 1 && tick_ - record.arrived_at < longest_sample_gap && arrivals_.size() < most_arrivals) {
        arrivals_.push_back(packed);
    }
}

/// What is due in a far tier goes to the nearer ones too, so a client that changes tier never has an older sample.
int EntityFeed::due_tiers(const Record& record, const Entity& entity, const Tuning& tuning) const {
    int due = tier_count;
    for (; due > 0; --due) {
        const Tier& tier = tiers[due - 1];
        const Sample& sent = record.last_sent[due - 1];
        const Tick age = tick_ - sent.tick;
        const Vec3 stray = entity.position - reckoned_position(sent.entity, static_cast<float>(age), tuning);
        if (age >= tier.longest_gap || length_squared(stray) > tier.tolerance * tier.tolerance ||
            yaw_steps_between(entity, sent.entity) > tier.yaw_tolerance || has_new_pose(entity, sent.entity)) {
            break;
        }
    }
    return due;
}

void EntityFeed::turn_rotation() {
    rotation_.clear();
    auto next = std::ranges::upper_bound(moving_, rotation_cursor_);
    while (rotation_.size() < std::min(rotation_size, moving_.size())) {
        next = next == moving_.end() ? moving_.begin() : next;
        rotation_cursor_ = *next++;
        rotation_.push_back(packed_[rotation_cursor_]);
    }
}

}  // namespace breakwater
