// Everything in the picture that is neither a brush nor a player.
#pragma once

#include "client/render/scene/moment.h"
#include "client/render/scene/shape.h"
#include "client/render/scene/sprite.h"

namespace breakwater::render {

void add_rails(const Level& level, Shapes& shapes);

/// Shows the volumes that a map leaves invisible: jump pads, teleporters, checkpoints and goals. `time` is in
/// seconds.
void add_markers(const Moment& moment, float time, Shapes& shapes, std::vector<Sprite>& sprites);

void add_crate(const Box& box, EntityId id, bool detailed, Shapes& shapes);

/// A curling wave.
void add_projectile(const Axes& heading, float time, Shapes& shapes, std::vector<Sprite>& sprites);

/// Each player's box, and the box of each blow that is active.
void add_hitboxes(const Moment& moment, EntityId hidden, Shapes& shapes);

}  // namespace breakwater::render
