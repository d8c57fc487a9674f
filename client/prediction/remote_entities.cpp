#include "client/prediction/remote_entities.h"

#include "shared/net/dead_reckoning.h"

namespace breakwater {
namespace {

/// Dead reckoning that missed by no more than this met a curve. A greater miss met a wall or a jump, on the last
/// tick.
constexpr float gentle_miss = 0.04F;

/// A miss is made up no faster than this, in metres a tick.
constexpr float fastest_mend = 0.5F;

constexpr double easing_ticks = 8;
constexpr Tick forget_after_ticks = 256;

float share_of_last(float ticks, float ticks_left) {
    return std::clamp(1 - ticks_left / ticks, 0.0F, 1.0F);
}

}  // namespace

Track::Track(const Entity& entity, Tick tick) : first_tick_(tick), samples_{{{tick, entity}}} {}

void Track::add(const Entity& entity, Tick tick, double drawn_tick, const Tuning& tuning) {
    if (is_gone_by(tick)) {
        *this = Track(entity, tick);
        return;
    }
    int place = count_;
    while (place > 0 && samples_[place - 1].tick > tick) {
        --place;
    }
    if (place == 0 || samples_[place - 1].tick == tick) {
        return;
    }
    // Only the two samples around the drawn tick decide what is drawn.
    const bool may_move = static_cast<double>(samples_[place - 1].tick) <= drawn_tick;
    const std::optional<Entity> before = may_move ? drawn_at(drawn_tick, tuning) : std::nullopt;
    if (count_ == static_cast<int>(samples_.size())) {
        std::shift_left(samples_.begin(), samples_.begin() + place--, 1);
    } else {
        std::shift_right(samples_.begin() + place, samples_.begin() + ++count_, 1);
    }
    samples_[place] = {tick, entity};
    if (before) {
        easing_ = before->position - interpolated_at(drawn_tick, tuning).position;
        eased_from_ = drawn_tick;
        eased_warp_count_ = before->warp_count;
    }
}

void Track::remove(Tick tick) {
    if (tick > samples_[count_ - 1].tick) {
        removed_at_ = std::min(removed_at_, tick);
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
    while (index > 0 && static_cast<double>(samples_[index].tick) > tick) {
        --index;
    }
    const KnownPlace& from = samples_[index];
    const auto elapsed = static_cast<float>(std::max(tick - static_cast<double>(from.tick), 0.0));
    Entity entity = from.entity;
    entity.position = reckoned_position(from.entity, elapsed, tuning);
    if (is_airborne(entity)) {
        // The top of a jump is not worth a sample.
        entity.stance =
            entity.velocity.z > tuning.move.gravity * elapsed * tuning.dt() ? Stance::jump : Stance::fall;
    }
    if (entity.move != 0) {
        entity.move_tick =
            static_cast<std::uint8_t>(std::min<float>(static_cast<float>(entity.move_tick) + elapsed, UINT8_MAX));
    }
    if (index + 1 == count_ || samples_[index + 1].entity.warp_count != entity.warp_count) {
        return entity;
    }

    // The server sent the next sample as soon as dead reckoning strayed, so most of any large miss is recent.
    const KnownPlace& to = samples_[index + 1];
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
    const KnownPlace& sample = samples_[count_ - 1];
    Entity entity = sample.entity;
    entity.position = reckoned_position(entity, static_cast<float>(std::max<Tick>(tick - sample.tick, 0)), tuning);
    return entity;
}

void RemoteEntities::add(const Entity& entity, Tick tick, double drawn_tick, const Tuning& tuning) {
    if (const auto [place, is_new] = tracks_.try_emplace(entity.id, entity, tick); !is_new) {
        place->second.add(entity, tick, drawn_tick, tuning);
    }
}

void RemoteEntities::remove(EntityId id, Tick tick) {
    if (const auto found = tracks_.find(id); found != tracks_.end()) {
        found->second.remove(tick);
    }
}

void RemoteEntities::prune(Tick tick) {
    std::erase_if(tracks_,
                  [tick](const auto& entry) { return entry.second.is_gone_by(tick - forget_after_ticks); });
}

void RemoteEntities::draw(double tick, const Tuning& tuning, std::vector<Entity>& entities) const {
    entities.clear();
    for (const auto& [id, track] : tracks_) {
        if (const std::optional<Entity> entity = track.drawn_at(tick, tuning)) {
            entities.push_back(*entity);
        }
    }
}

}  // namespace breakwater
