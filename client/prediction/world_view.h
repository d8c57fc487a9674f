#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "shared/settings/game_setup.h"
#include "shared/sim/entity.h"
#include "shared/sim/water/water.h"

namespace breakwater {

/// The game at one instant, ready to draw. A live client and a replay each fill one. It shares nothing that
/// changes, so it may be handed to another thread.
struct WorldView {
    std::shared_ptr<const GameMap> map;
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const Water> water;  ///< A new object whenever the waves have moved.
    Tick tick = 0;                       ///< Tides and devices stand at this tick, and `fraction` of the next.
    float fraction = 0;
    std::vector<DeviceState> devices;
    std::vector<float> device_delays;  ///< How many ticks before `tick` each is drawn. Empty if none is.
    std::vector<Entity> entities;      ///< In order of id, the viewer among them, each where it is to be drawn.

    EntityId self = no_entity;  ///< no_entity for a spectator.
    Vec3 eye;                   ///< The viewer's eye, between ticks and with corrections eased.
    Vec3 eye_velocity;          ///< How fast `eye` is moving, to carry it on to the moment of a frame.
    Angle yaw_offset = 0;  ///< Add this to the controller's yaw. It is between ticks too, so a rail turns evenly.
    std::optional<PlayerState> predicted;  ///< The viewer's latest state, for the HUD. A replay has none.
    std::optional<Entity> ghost;           ///< The viewer as the server last had them.
    std::vector<PlayerState> simulated;    ///< The viewer and their neighbours, in order of id. A replay has none.
};

}  // namespace breakwater
