#include "shared/sim/devices/device_motion.h"
#include "shared/sim/devices/devices.h"
#include "shared/sim/fight/fighter.h"
#include "shared/sim/fight/strike.h"
#include "shared/sim/movement/body.h"
#include "shared/sim/movement/solids.h"
#include "shared/sim/movement/warp.h"
#include "shared/sim/water/water.h"

namespace breakwater {
namespace {

/// What a player is touching. Of several of a kind, the last in the level wins, or the one that hurts most.
struct Touches {
    int pad = -1;
    int teleport = -1;
    int hurt = -1;
    int gravity = -1;
    int gate = -1;  ///< Its place in the race.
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

/// Notes what a device does to the body that meets it.
void note_touch(const StepContext& context, int index, Touches& touches) {
    const Level& level = context.level;
    const Device& device = level.devices[index];
    if (device.kind == DeviceKind::hurt) {
        const bool is_worst = touches.hurt < 0 || device.damage >= level.devices[touches.hurt].damage;
        touches.hurt = is_worst ? index : touches.hurt;
    } else if (device.kind == DeviceKind::push) {
        touches.pad = index;
    } else if (device.kind == DeviceKind::teleport) {
        touches.teleport = index;
    } else if (device.kind == DeviceKind::gravity) {
        touches.gravity = index;
    } else if (device.kind == DeviceKind::checkpoint) {
        const auto place = std::ranges::find(level.checkpoints, index) - level.checkpoints.begin();
        touches.gate = std::max(touches.gate, level.checkpoint_gates[place]);
    }
}

void set_off(const StepContext& context, int index, Touches& touches) {
    const Device& device = context.level.devices[index];
    // A device with nothing to do is not triggered, so that its state does not change and need not be sent.
    const bool responds = is_mover(device.kind) || !device.targets.empty() || !device.removes.empty() ||
                          (device.wait != 0 && device.kind != DeviceKind::hurt);
    if (responds) {
        context.state.devices[index].triggered = true;
    }
    note_touch(context, index, touches);
    for (const int effect : device.effects) {
        if (!is_removed(context.state.devices[effect])) {
            note_touch(context, effect, touches);
        }
    }
}

bool is_armed(const Device& device, const DeviceState& state) {
    return state.phase == DevicePhase::resting ||
           (state.phase == DevicePhase::returning && device.kind == DeviceKind::door);
}

bool is_touched(const Device& device, const Passage& passage, Angle yaw) {
    if (is_mover(device.kind)) {
        return device.opens_on_approach && device.approach.overlaps(passage.box);
    }
    return !device.is_struck && passage.touches(device.brushes) && dot(heading(yaw), device.facing) >= 0;
}

Touches find_touches(const StepContext& context, const Passage& passage, Angle yaw) {
    Touches touches;
    for_each_device_near(context.level, passage.area(), [&](int index) {
        const Device& device = context.level.devices[index];
        if (is_armed(device, context.state.devices[index]) && is_touched(device, passage, yaw)) {
            set_off(context, index, touches);
        }
    });
    return touches;
}

/// A projectile ends on the tick before it would meet a wall, so it also strikes what is on that tick's way.
Box reach_of(const Strike& strike, float dt) {
    const float travel = strike.move->projectile ? strike.move->projectile->speed * dt : 0;
    return strike.bounds().joined(strike.bounds().moved(strike.forward * travel));
}

/// Whether a blow reaches a device that stands at `offset`, with no wall between them.
bool reaches(const StepContext& context, const Strike& strike, const Device& device, Vec3 offset) {
    constexpr float proud_of_its_wall = 1.0F / 16;
    const Vec3 from = strike.source();
    const Vec3 nearest = device.brushes.bounds().moved(offset).grown(proud_of_its_wall).nearest_to(from);
    return device.brushes.overlaps(reach_of(strike, context.dt).moved(-offset), layer_solid | layer_trigger) &&
           !is_walled_off(context, from, nearest - from);
}

void strike_devices(const StepContext& context, const Strike& strike, Touches& touches) {
    for_each_device_near(context.level, reach_of(strike, context.dt), [&](int index) {
        const Device& device = context.level.devices[index];
        const DeviceState& state = context.state.devices[index];
        // A blow lasts some ticks, so a door that toggles feels it only while it stands still.
        const bool feels_it = device.toggles
                                  ? state.phase == DevicePhase::resting || state.phase == DevicePhase::waiting
                                  : is_armed(device, state);
        if (device.is_struck && feels_it &&
            reaches(context, strike, device, device_offset(device, state, context.tuning, context.state.tick))) {
            set_off(context, index, touches);
        }
    });
}

void launch(const StepContext& context, PlayerState& player, const Device& pad) {
    player.velocity = clamped_to(launch_velocity(pad, gravity_on(context.tuning, player)), max_axis_speed);
    player.on_ladder = false;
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

/// A crate that is too large for the exit stays where it is.
void teleport(const StepContext& context, CrateState& crate, const Device& teleporter) {
    Vec3 exit = teleporter.destination + Vec3{0, 0, body_skin};
    exit.y = context.tuning.plane ? crate.position.y : exit.y;
    const Box arrival = Box::standing_on(exit, crate.size);
    if (!Solids(context, arrival, level_only).overlaps_level(arrival)) {
        crate.position = exit;
        crate.velocity = teleporter.velocity;
        crate.grounded = false;
        crate.afloat = false;
        ++crate.warp_count;
    }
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
    Touches touches = find_touches(context, {box_of(context.tuning, player), player.position - from}, player.yaw);
    for (const std::optional<Strike>& strike : strikes_of(context.rules.moves, player)) {
        if (strike) {
            strike_devices(context, *strike, touches);
        }
    }
    suffer(context, player, touches.hurt >= 0 ? &devices[touches.hurt] : nullptr);

    const auto checkpoint = static_cast<std::uint16_t>(touches.gate + 1);
    if (checkpoint != 0 && checkpoint != player.checkpoint) {
        context.emit(player, EventKind::checkpoint, static_cast<float>(touches.gate));
    }
    player.checkpoint = checkpoint;

    if (touches.gravity >= 0) {
        player.extra_gravity = devices[touches.gravity].gravity_share - 1;
    }

    if (touches.teleport >= 0) {
        teleport(context, player, devices[touches.teleport], input_yaw);
    } else if (touches.pad >= 0) {
        launch(context, player, devices[touches.pad]);
    }
    player.on_pad = touches.pad >= 0;
}

void touch_devices(const StepContext& context, CrateState& crate, Vec3 from) {
    const std::vector<Device>& devices = context.level.devices;
    const Passage passage{box_of(crate), crate.position - from};
    Touches touches;
    for_each_device_near(context.level, passage.area(), [&](int index) {
        const Device& device = devices[index];
        if (acts_on_a_player(device.kind) && device.takes_crates &&
            context.state.devices[index].phase == DevicePhase::resting && passage.touches(device.brushes)) {
            note_touch(context, index, touches);
        }
    });
    if (touches.teleport >= 0) {
        teleport(context, crate, devices[touches.teleport]);
    } else if (touches.pad >= 0) {
        crate.velocity = launch_velocity(devices[touches.pad], context.tuning.move.gravity);
        crate.grounded = crate.grounded && crate.velocity.z <= 0;
    }
}

}  // namespace breakwater
