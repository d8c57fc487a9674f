// The player's model: a diver.
#pragma once

#include "client/render/scene/hand.h"
#include "client/render/scene/pose.h"
#include "client/render/scene/shape.h"

namespace breakwater::render {

struct PosedFigure {
    Axes feet;  ///< On the ground, facing the body's way.
    float scale = 1;
    float gaze = 0;  ///< The view's pitch, in radians.
    Colour suit;
    float flash = 0;          ///< From 0 to 1: how white the figure is from a hit.
    bool detailed = true;     ///< False leaves out the small parts, for a distant figure.
    bool is_in_team = false;  ///< Colours the whole helmet, as little else of a swimmer shows.
    HandDetail hands = HandDetail::fingers;
};

void add_figure(Shapes& shapes, const PosedFigure& figure, const Pose& pose);

/// What a player sees of themselves from `eye`.
void add_first_person_limbs(Shapes& shapes, const Axes& eye, Colour suit, const Pose& pose);

/// A limb of two bones.
struct Limb {
    Vec3 root;
    Vec3 joint;
    Vec3 end;
};

/// Reaches for `target` with two bones of `bone` metres each, as far as they go, bending toward `bend`.
Limb reach(Vec3 root, Vec3 target, float bone, Vec3 bend);

}  // namespace breakwater::render
