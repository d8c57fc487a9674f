#include <ranges>

#include "shared/sim/devices/device_motion.h"
#include "shared/sim/devices/devices.h"
#include "shared/sim/fight/fighter.h"
#include "shared/sim/movement/slide.h"

namespace breakwater {
namespace {

/// One mover's step, and what it does to a player.
struct Push {
    const StepContext& context;
    int mover;
    const BrushSet& brushes;
    Vec3 from;
    Vec3 to;

    [[nodiscard]] bool ends_within(const Body& body, float margin) const {
        return brushes.overlaps(body.box().moved(-to).grown(margin), blocks_players);
    }

    /// Where it leaves a player, or nothing if they are caught between it and something else. Other bodies do not
    /// count: they are pushed too, and any overlap is undone on the next tick.
    [[nodiscard]] std::optional<Vec3> destination(const PlayerState& player) const {
        Body body = body_of(context.tuning, player);
        const Vec3 motion = to - from;
        const SweepHit hit = brushes.sweep(body.box().moved(-from), -motion, blocks_players);
        const bool rides = player.medium == Medium::ground && player.support == mover_id(mover);
        if (hit.started_inside || (!rides && !hit.hit() && !ends_within(body, 0))) {
            return player.position;
        }
        const Solids solids(context, body.box().grown(length(motion) + body_skin),
                            {.players = false, .crates = false, .pusher = mover});
        const auto shift_by = [&](Vec3 way) { shift(solids, body, kept_in_plane(context.tuning, way)); };
        shift_by(rides ? motion : motion * (1 - hit.fraction));
        // Restores the gap to the mover, which rounding would otherwise wear away tick by tick.
        if (ends_within(body, sweep_skin / 4)) {
            shift_by((hit.hit() ? hit.normal : Vec3{0, 0, 1}) * sweep_skin);
        }
        keep_out_of_level(solids, body, player.position, context.tuning.plane);
        return ends_within(body, 0) ? std::nullopt : std::optional(body.position);
    }
};

}  // namespace

bool push_players(const StepContext& context, int mover, bool crushes) {
    const Tuning& tuning = context.tuning;
    const Device& device = context.level.devices[mover];
    const auto players_in = [&](const Box& area) {
        return context.state.players |
               std::views::filter([&tuning, near = area.grown(landing_reach)](auto& player) {
                   return box_of(tuning, player).overlaps(near);
               });
    };
    if (players_in(device.reach).empty()) {
        return true;
    }
    const DeviceState& state = context.state.devices[mover];
    const Push push{context, mover, device.brushes, device_offset(device, state, tuning, context.state.tick - 1),
                    device_offset(device, state, tuning, context.state.tick)};
    if (push.from == push.to) {
        return true;
    }
    const Box swept = device.brushes.bounds().moved(push.from).joined(device.brushes.bounds().moved(push.to));
    bool blocked = false;
    for (PlayerState& player : players_in(swept)) {
        if (!push.destination(player)) {
            blocked = true;
            hurt_player(context, player, crushes ? whole_damage(device) : 0);
        }
    }
    if (!blocked) {
        for (PlayerState& player : players_in(swept)) {
            player.position = push.destination(player).value_or(player.position);
        }
    }
    return !blocked;
}

}  // namespace breakwater
