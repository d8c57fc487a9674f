#include "shared/sim/others.h"

#include "shared/sim/movement/body.h"

namespace breakwater {

void Others::rebuild(const Tuning& tuning, const State& state, std::span<const Entity> remote) {
    obstacles_.clear();
    widest_half_ = 0;
    for (const PlayerState& player : state.players) {
        add(player.id, player.position, body_size(tuning, player.crouched), player.velocity, wish_of(player),
            player.team);
    }
    for (const CrateState& crate : state.crates) {
        add(crate.id, crate.position, crate.size, crate.velocity);
    }
    for (const Entity& entity : remote) {
        const EntityKind kind = kind_of(entity.id);
        if (kind == EntityKind::player && find_by_id(state.players, entity.id) == nullptr) {
            add(entity.id, entity.position, body_size(tuning, entity.crouched), entity.velocity, {}, entity.team);
        } else if (kind == EntityKind::crate && find_by_id(state.crates, entity.id) == nullptr) {
            add(entity.id, entity.position, entity.size, entity.velocity);
        }
    }
    fill_buckets();
}

void Others::find(const Box& area, std::vector<const Obstacle*>& found) const {
    found.clear();
    for_each(area, [&found](const Obstacle& obstacle) { found.push_back(&obstacle); });
    std::sort(found.begin(), found.end(), [](const Obstacle* a, const Obstacle* b) { return a->id < b->id; });
}

void Others::add(EntityId id, Vec3 feet, Vec3 size, Vec3 velocity, Vec3 push, TeamId team) {
    obstacles_.push_back({id, Box::standing_on(rounded_to_wire(feet), size), velocity, push, team});
    widest_half_ = std::max({widest_half_, size.x / 2, size.y / 2});
}

void Others::fill_buckets() {
    const int count = static_cast<int>(obstacles_.size());
    side_ = 1;
    while (side_ * side_ < 2 * count - 1) {
        side_ *= 2;
    }
    first_in_bucket_.assign(static_cast<std::size_t>(side_) * side_, -1);
    next_in_bucket_.resize(obstacles_.size());
    for (int i = 0; i < count; ++i) {
        const Vec3 centre = obstacles_[i].box.centre();
        int& first = first_in_bucket_[bucket_of(cell_of(centre.x), cell_of(centre.y))];
        next_in_bucket_[i] = first;
        first = i;
    }
}

}  // namespace breakwater
