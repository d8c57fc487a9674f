#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "schemas/ball_state.h"
#include "schemas/crate_state.h"
#include "schemas/device_state.h"
#include "schemas/player_state.h"
#include "shared/math/time.h"
#include "shared/sim/ids.h"

namespace breakwater {

/// The bodies that one caller simulates: all of them on the server, and on a client its player, its neighbours,
/// a few crates and the ball. Copying it is the rollback.
struct State {
    Tick tick = 0;  ///< The last tick that was stepped.
    std::uint64_t seed = 0;
    std::vector<PlayerState> players;  ///< In order of id.
    std::vector<CrateState> crates;    ///< In order of id.
    std::vector<DeviceState> devices;  ///< One for each of the level's devices.
    /// Whom each active hitbox has hit, so that it hits nobody twice. In order of attacker, hitbox and victim.
    std::vector<LandedBlow> landed;
    std::optional<BallState> ball;  ///< If the level has one.
};

/// The size of a table that is indexed by the players' ids.
inline std::size_t player_id_count(const State& state) {
    return state.players.empty() ? 0 : state.players.back().id + 1;
}

/// The element with this id in a list that is in order of id, or null.
template <class Bodies>
auto find_by_id(Bodies& bodies, EntityId id) -> decltype(bodies.data()) {
    // A shortcut for when no id is missing, as with a map's crates or the players of a full server.
    if (const std::size_t place = bodies.empty() ? 0 : id - bodies.front().id;
        place < bodies.size() && bodies[place].id == id) {
        return &bodies[place];
    }
    const auto found =
        std::partition_point(bodies.begin(), bodies.end(), [id](const auto& body) { return body.id < id; });
    return found != bodies.end() && found->id == id ? &*found : nullptr;
}

}  // namespace breakwater
