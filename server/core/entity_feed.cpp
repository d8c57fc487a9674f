#include "server/core/entity_feed.h"

#include "shared/net/dead_reckoning.h"
#include "shared/net/packing.h"
#include "shared/sim/fields.h"

namespace breakwater {
namespace {

constexpr std::size_t most_arrivals = 6;
constexpr int arrival_tier = 1;  ///< Everyone follows an arrival this closely.
constexpr std::size_t rotation_size = 24;
constexpr std::size_t rotation_shift = 11;  ///< Nearly half, and with no factor in common.

bool has_new_pose(const Entity& a, const Entity& b) {
    return (a.stance != b.stance && !(is_airborne(a) && is_airborne(b))) || a.move != b.move ||
           a.crouched != b.crouched || a.health != b.health || a.guarding != b.guarding || a.frozen != b.frozen ||
           a.team != b.team || a.combo != b.combo;
}

int yaw_steps_between(const Entity& a, const Entity& b) {
    return std::abs(static_cast<std::int16_t>(a.yaw - b.yaw)) / 256;
}

}  // namespace

void EntityFeed::update(const State& state, const Tuning& tuning) {
    tick_ = state.tick;
    list_entities(state, entities_);
    if (state.ball) {
        entities_.pop_back();  // The ball is sent apart, exactly, in each snapshot.
    }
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
    for (const Whereabouts& body : previous_bodies_) {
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
    const bool is_new = record.seen_at < 0;
    record.seen_at = tick_;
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
    due_tiers_[id] = static_cast<DueTiers>(due_tiers_[id] << tiers.size());
    if (const Tick still_for = tick_ - record.changed_at; still_for >= longest_sample_gap) {
        if (still_for == longest_sample_gap) {
            notices_.post(id);
        }
        return;
    }

    moving_.push_back(id);
    const Entity as_received = unpack(packed);
    const bool has_just_arrived = record.arrived_at == tick_;
    for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
        if (has_just_arrived || needs_sample(tiers[tier], record.last_sent[tier], as_received, tuning)) {
            record.last_sent[tier] = {as_received, tick_};
            due_tiers_[id] |= static_cast<DueTiers>(1U << tier);
        }
    }
    if (tick_ - record.arrived_at < longest_sample_gap && is_due(id, arrival_tier)) {
        arrivals_.insert(has_just_arrived ? arrivals_.begin() : arrivals_.end(), packed);
        arrivals_.resize(std::min(arrivals_.size(), most_arrivals));
    }
}

bool EntityFeed::needs_sample(const Tier& tier, const Sample& sent, const Entity& entity,
                              const Tuning& tuning) const {
    const Tick age = tick_ - sent.tick;
    const Vec3 stray = entity.position - reckoned_position(sent.entity, static_cast<float>(age), tuning);
    return age >= tier.longest_gap || length_squared(stray) > tier.tolerance * tier.tolerance ||
           yaw_steps_between(entity, sent.entity) > tier.yaw_tolerance || has_new_pose(entity, sent.entity);
}

void EntityFeed::turn_rotation() {
    rotation_.clear();
    auto next = std::ranges::upper_bound(moving_, rotation_cursor_);
    while (rotation_.size() < std::min(rotation_size, moving_.size())) {
        if (next == moving_.end()) {
            next = moving_.begin();
            ++rotation_laps_;
        }
        rotation_cursor_ = *next++;
        rotation_.push_back(packed_[rotation_cursor_]);
    }
    // A full snapshot takes only the front of the list, so each lap puts different entities there.
    if (!rotation_.empty()) {
        const std::size_t lead = rotation_laps_ * rotation_shift % rotation_.size();
        std::ranges::rotate(rotation_, rotation_.begin() + static_cast<std::ptrdiff_t>(lead));
    }
}

}  // namespace breakwater
