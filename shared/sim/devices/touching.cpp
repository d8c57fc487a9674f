#include "shared/sim/devices/device_motion.h"
#include "shared/sim/devices/devices.h"
#include "shared/sim/fight/fighter.h"
#include "shared/sim/movement/body.h"
#include "shared/sim/movement/warp.h"
#include "shared/sim/water/water.h"

namespace breakwater {
namespace {

/// What a player is touching. Of several of a kind, the last in the level wins, or the one that hurts most.
struct Touches {
    int pad = -1;
    int teleport = -1;
    int hurt = -1;
    int checkpoint = -1;
};

/// A player's box after a move, and the way that it came.
struct Passage {
    Box box;
    Vec3 motion;

    [[nodiscard]] Box area() const { return box.joined(box.moved(-motion)); }

    /// A fast body could pass a thin volume within one tick, so its way is swept.
    [[nodiscard]] bool touches(const BrushSet& volume) const {
        if (volume.overlaps(box, layer_trigger)) {
            return true;
        }
        const Box start = box.moved(-motion);
        return !box.overlaps(start) && volume.sweep(start, motion, layer_trigger).hit();
    }
};

void approach(const Device& mover, DeviceState& state, const Passage& passage) {
    const bool responds = state.phase == DevicePhase::resting ||
                          (state.phase == DevicePhase::returning && mover.kind == DeviceKind::door);
    if (responds && mover.opens_on_approach && mover.approach.overlaps(passage.box)) {
        state.triggered = true;
    }
}

void touch_volume(const StepContext& context, int index, Touches& touches) {
    const Device& device = context.level.devices[index];
    if (device.kind == DeviceKind::hurt) {
        const bool is_worst = touches.hurt < 0 || device.damage >= context.level.devices[touches.hurt].damage;
        touches.hurt = is_worst ? index : touches.hurt;
        return;
    }
    if (!device.targets.empty() || device.wait != 0) {
        context.state.devices[index].triggered = true;
    }
    if (device.kind == DeviceKind::push) {
        touches.pad = index;
    } else if (device.kind == DeviceKind::teleport) {
        touches.teleport = index;
    } else if (device.kind == DeviceKind::checkpoint) {
        const std::vector<int>& course = context.level.checkpoints;
        const auto place = std::find(course.begin(), course.end(), index) - course.begin();
        touches.checkpoint = std::max(touches.checkpoint, static_cast<int>(place));
    }
}

Touches find_touches(const StepContext& context, const Passage& passage) {
    Touches touches;
    for_each_device_near(context.level, passage.area(), [&](int index) {
        const Device& device = context.level.devices[index];
        DeviceState& state = context.state.devices[index];
        if (is_mover(device.kind)) {
            approach(device, state, passage);
        } else if (state.phase == DevicePhase::resting && passage.touches(device.brushes)) {
            touch_volume(context, index, touches);
        }
    });
    return touches;
}

Vec3 launch_velocity(const Device& pad, float gravity) {
    if (!pad.has_apex) {
        return pad.velocity;
    }
    constexpr float least_gravity = 1;
    const float pull = std::max(gravity, least_gravity);
    const Vec3 way = pad.destination - pad.brushes.bounds().centre();
    const float seconds = std::sqrt(2 * std::max(way.z, sweep_skin) / pull);
    return {way.x / seconds, way.y / seconds, pull * seconds};
}

void launch(const StepContext& context, PlayerState& player, const Device& pad) {
    player.velocity = clamped_to(launch_velocity(pad, context.tuning.move.gravity), max_axis_speed);
    if (player.velocity.z > 0 || player.medium == Medium::rail) {
        player.medium = Medium::air;
        player.support = no_entity;
    }
    if (!player.on_pad) {
        context.emit(player, EventKind::jump_pad);
    }
}

void teleport(const StepContext& context, PlayerState& player, const Device& teleporter, Angle input_yaw) {
    Vec3 exit = teleporter.destination;
    exit.y = context.tuning.plane ? player.position.y : exit.y;
    warp_player(context, player, exit, teleporter.velocity);
    turn_view(player, teleporter.yaw, input_yaw);
    context.emit(player, EventKind::teleport);
}

int liquid_damage(const StepContext& context, const PlayerState& player) {
    const std::vector<Liquid>& liquids = context.level.liquids;
    const auto harmful = [](const Liquid& liquid) { return liquid.kind != LiquidKind::water; };
    if (std::none_of(liquids.begin(), liquids.end(), harmful)) {
        return 0;
    }
    const float height = body_size(context.tuning, player.crouched).z;
    const std::optional<Immersion> immersion = context.water.immersion(player.position, height, context.state.tick);
    if (!immersion || !harmful(liquids[immersion->liquid])) {
        return 0;
    }
    const SwimTuning& figures = context.tuning.swim;
    return liquids[immersion->liquid].kind == LiquidKind::lava ? figures.lava_damage : figures.slime_damage;
}

void suffer(const StepContext& context, PlayerState& player, const Device* hurt) {
    constexpr float liquid_interval = 0.25F;
    player.hurt_cooldown = static_cast<std::uint8_t>(std::max(player.hurt_cooldown - 1, 0));
    if (player.hurt_cooldown > 0) {
        return;
    }
    const int damage = hurt != nullptr ? whole_damage(*hurt) : liquid_damage(context, player);
    if (damage > 0) {
        const Tick interval = whole_ticks(hurt != nullptr ? hurt->wait : liquid_interval, context.tuning, 1);
        player.hurt_cooldown = static_cast<std::uint8_t>(std::min<Tick>(interval, UINT8_MAX));
        hurt_player(context, player, damage);
    }
}

}  // namespace

void touch_devices(const StepContext& context, PlayerState& player, Vec3 from, Angle input_yaw) {
    const std::vector<Device>& devices = context.level.devices;
    const Touches touches = find_touches(context, {box_of(context.tuning, player), player.position - from});
    suffer(context, player, touches.hurt >= 0 ? &devices[touches.hurt] : nullptr);

    const auto checkpoint = static_cast<std::uint16_t>(touches.checkpoint + 1);
    if (checkpoint != 0 && checkpoint != player.checkpoint) {
        context.emit(player, EventKind::checkpoint, static_cast<float>(touches.checkpoint));
    }
    player.checkpoint = checkpoint;

    if (touches.teleport >= 0) {
        teleport(context, player, devices[touches.teleport], input_yaw);
    } else if (touches.pad >= 0) {
        launch(context, player, devices[touches.pad]);
    }
    player.on_pad = touches.pad >= 0;
}

}  // namespace breakwater
