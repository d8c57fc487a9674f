#include "shared/sim/others.h"

#include "shared/sim/movement/body.h"

namespace breakwater {

void Others::rebuild(const Tuning& tuning, const State& state, std::span<const Entity> remote) {
    obstacles_.clear();
    largest_half_ = {};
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
    choose_sides();
    fill_buckets();
}

void Others::find(const Box& area, std::vector<const Obstacle*>& found) const {
    found.clear();
    for_each(area, [&found](const Obstacle& obstacle) { found.push_back(&obstacle); });
    std::sort(found.begin(), found.end(), [](const Obstacle* a, const Obstacle* b) { return a->id < b->id; });
}

void Others::add(EntityId id, Vec3 feet, Vec3 size, Vec3 velocity, Vec3 push, TeamId team) {
    obstacles_.push_back({id, Box::standing_on(rounded_to_wire(feet), size), velocity, push, team});
    largest_half_ = highest(largest_half_, size * 0.5F);
}

/// The block takes the shape of the crowd: flat for players on a floor, and tall for a stack of crates.
void Others::choose_sides() {
    Box crowd = obstacles_.empty() ? Box{} : obstacles_.front().box;
    for (const Obstacle& obstacle : obstacles_) {
        crowd = crowd.joined(obstacle.box);
    }
    sides_ = {1, 1, 1};
    std::array metres_per_side{crowd.size().x, crowd.size().y, crowd.size().z};
    for (std::size_t buckets = 1; buckets < 2 * obstacles_.size(); buckets *= 2) {
        const auto longest = std::ranges::max_element(metres_per_side);
        *longest /= 2;
        sides_[longest - metres_per_side.begin()] *= 2;
    }
}

void Others::fill_buckets() {
    const int count = static_cast<int>(obstacles_.size());
    first_in_bucket_.assign(static_cast<std::size_t>(sides_[0]) * sides_[1] * sides_[2], -1);
    next_in_bucket_.resize(obstacles_.size());
    for (int i = 0; i < count; ++i) {
        int& first = first_in_bucket_[bucket_of(cell_of(obstacles_[i].box.centre()))];
        next_in_bucket_[i] = first;
        first = i;
    }
}

}  // namespace breakwater
