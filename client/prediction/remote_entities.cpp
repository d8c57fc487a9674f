#include "client/prediction/remote_entities.h"

#include "shared/net/dead_reckoning.h"
#include "shared/net/prefetch.h"

namespace breakwater {
namespace {

/// Dead reckoning that missed by no more than this, in m, met a curve. A greater miss met a wall or a jump, on the
/// last tick.
constexpr float gentle_miss = 0.04F;

/// A miss is made up no faster than this, in metres a tick.
constexpr float fastest_mend = 0.5F;

constexpr double easing_ticks = 8;
constexpr Tick forget_after_ticks = 256;

float share_of_last(float ticks, float ticks_left) {
    return std::clamp(1 - ticks_left / ticks, 0.0F, 1.0F);
}

}  // namespace

Track::Track(const Entity& entity, Tick tick)
    : id(entity.id), first_tick_(tick), samples_(most_samples, {tick, entity}) {}

void Track::add(const Entity& entity, Tick tick, double drawn_tick, const Tuning& tuning) {
    if (is_gone_by(tick)) {
        *this = Track(entity, tick);
        return;
    }
    int place = count_;
    while (place > 0 && sample(place - 1).tick > tick) {
        --place;
    }
    if (place == 0 || sample(place - 1).tick == tick) {
        return;
    }
    // Only the two samples around the drawn tick decide what is drawn.
    const bool may_move = static_cast<double>(sample(place - 1).tick) <= drawn_tick;
    const std::optional<Entity> before = may_move ? drawn_at(drawn_tick, tuning) : std::nullopt;
    if (count_ == most_samples) {
        oldest_ = (oldest_ + 1) % most_samples;
        --count_;
        --place;
    }
    for (int later = count_++; later > place; --later) {
        sample(later) = sample(later - 1);
    }
    sample(place) = {tick, entity};
    if (before) {
        easing_ = before->position - interpolated_at(drawn_tick, tuning).position;
        eased_from_ = drawn_tick;
        eased_warp_count_ = before->warp_count;
    }
}

void Track::remove(Tick tick) {
    if (tick > sample(count_ - 1).tick) {
        removed_at_ = std::min(removed_at_, tick);
    }
}

void Track::prefetch() const {
    constexpr int samples_in_use = 3;
    for (int number = std::max(count_ - samples_in_use, 0); number < count_ && removed_at_ == never; ++number) {
        breakwater::prefetch(&sample(number));
    }
}

std::optional<Entity> Track::drawn_at(double tick, const Tuning& tuning) const {
    if (tick < static_cast<double>(first_tick_) || tick >= static_cast<double>(removed_at_)) {
        return std::nullopt;
    }
    Entity entity = interpolated_at(tick, tuning);
    if (entity.warp_count == eased_warp_count_) {
        entity.position += easing_at(tick);
    }
    return entity;
}

Vec3 Track::easing_at(double tick) const {
    const auto left = static_cast<float>(std::clamp(1 - (tick - eased_from_) / easing_ticks, 0.0, 1.0));
    return easing_ * (left * left);
}

Entity Track::interpolated_at(double tick, const Tuning& tuning) const {
    int index = count_ - 1;
    while (index > 0 && static_cast<double>(sample(index).tick) > tick) {
        --index;
    }
    const KnownPlace& from = sample(index);
    const auto elapsed = static_cast<float>(std::max(tick - static_cast<double>(from.tick), 0.0));
    Entity entity = from.entity;
    entity.position = reckoned_position(from.entity, elapsed, tuning);
    if (is_airborne(entity)) {
        // The server sends no sample at the top of a jump, so the stance is worked out here.
        entity.stance =
            entity.velocity.z > tuning.move.gravity * elapsed * tuning.dt() ? Stance::jump : Stance::fall;
    }
    if (entity.move != 0) {
        entity.move_tick =
            static_cast<std::uint8_t>(std::min<float>(static_cast<float>(entity.move_tick) + elapsed, UINT8_MAX));
    }
    if (index + 1 == count_ || sample(index + 1).entity.warp_count != entity.warp_count) {
        return entity;
    }

    // The server sent the next sample as soon as dead reckoning strayed, so most of any large miss is recent.
    const KnownPlace& to = sample(index + 1);
    const auto gap = static_cast<float>(to.tick - from.tick);
    const float window = std::min<float>(gap, longest_sample_gap);
    const Vec3 miss = to.entity.position - reckoned_position(from.entity, gap, tuning);
    const float size = length(miss);
    const Vec3 gentle = size > gentle_miss ? miss * (gentle_miss / size) : miss;
    const float share = share_of_last(window, gap - elapsed);
    const float sudden_share = share_of_last(std::clamp(size / fastest_mend, 1.0F, window), gap - elapsed);
    entity.position += gentle * (share * share) + (miss - gentle) * sudden_share;
    entity.velocity = lerp(entity.velocity, to.entity.velocity, share);
    entity.yaw = turned_toward(entity.yaw, to.entity.yaw, share);
    entity.pitch = turned_toward(entity.pitch, to.entity.pitch, share);
    return entity;
}

Entity Track::reckoned_at(Tick tick, const Tuning& tuning) const {
    const KnownPlace& last = sample(count_ - 1);
    Entity entity = last.entity;
    entity.position = reckoned_position(entity, static_cast<float>(std::max<Tick>(tick - last.tick, 0)), tuning);
    return entity;
}

void RemoteEntities::add(const Entity& entity, Tick tick, double drawn_tick, const Tuning& tuning) {
    const auto place = std::ranges::lower_bound(tracks_, entity.id, {}, &Track::id);
    if (place != tracks_.end() && place->id == entity.id) {
        place->add(entity, tick, drawn_tick, tuning);
    } else {
        tracks_.insert(place, Track(entity, tick));
    }
}

void RemoteEntities::remove(EntityId id, Tick tick) {
    if (Track* found = find_by_id(tracks_, id)) {
        found->remove(tick);
    }
}

void RemoteEntities::prune(Tick tick) {
    std::erase_if(tracks_, [tick](const Track& track) { return track.is_gone_by(tick - forget_after_ticks); });
}

void RemoteEntities::prefetch() const {
    for (const Track& track : tracks_) {
        track.prefetch();
    }
}

void RemoteEntities::draw(double tick, const Tuning& tuning, std::vector<Entity>& entities) const {
    entities.clear();
    for (const Track& track : tracks_) {
        if (const std::optional<Entity> entity = track.drawn_at(tick, tuning)) {
            entities.push_back(*entity);
        }
    }
}

}  // namespace breakwater
