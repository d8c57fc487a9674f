#include "server/core/first_release.h"

#include <algorithm>
#include <array>

#include "shared/net/packing.h"

namespace breakwater {
namespace {

// clang-format off
constexpr auto first_release_keys = std::to_array<std::string_view>({
    "body.crouch_eye", "body.crouch_height", "body.crouch_time", "body.eye", "body.height", "body.width",
    "crates.bob_drag", "crates.density", "crates.drift_drag", "crates.friction", "crates.in_all",
    "crates.lifetime", "crates.per_player", "crates.push_speed", "fight.block_share", "fight.combo_decay",
    "fight.down_time", "fight.face_range", "fight.health", "fight.max_combo", "fight.max_rewind",
    "fight.respawn_time", "game.plane", "game.solid_players", "input.buffer_length", "input.chord_ticks",
    "input.dead_zone", "input.early_ticks", "input.motion_ticks", "input.timeout", "move.air_accel",
    "move.air_speed", "move.crouch_friction", "move.crouch_speed", "move.friction", "move.gravity",
    "move.ground_accel", "move.ground_speed", "move.jump_along_normal", "move.jump_speed", "move.max_slope",
    "move.step_height", "move.stop_speed", "server.tick_rate", "swim.down_speed", "swim.float_speed",
    "swim.horizontal_blend", "swim.jump_reach", "swim.jump_speed", "swim.lava_damage", "swim.level",
    "swim.slime_damage", "swim.speed", "swim.steer_by_pitch", "swim.tread_speed", "swim.up_speed",
    "swim.vertical_blend", "water.cell", "water.damping", "water.max_height", "water.sleep_after",
    "water.splash_factor", "water.splash_rim", "water.spread", "water.spring",
});
// clang-format on
static_assert(std::ranges::is_sorted(first_release_keys));

}  // namespace

std::vector<SettingValue> settings_for_client(const Tuning& tuning, bool simulates) {
    std::vector<SettingValue> values = values_of(tuning);
    std::erase_if(values, [simulates](const SettingValue& value) {
        return !simulates && !std::ranges::binary_search(first_release_keys, std::string_view(value.key));
    });
    return values;
}

void keep_to_first_release(std::vector<PackedEntity>& entities) {
    std::ranges::for_each(entities, erase_team_and_combo);
}

void keep_to_first_release(Snapshot& snapshot) {
    keep_to_first_release(snapshot.entities);
    std::erase_if(snapshot.events, [](const PackedEvent& event) {
        return static_cast<EventKind>(event.kind) > EventKind::spawn || event.owner == ball_id;
    });
    for (PackedSplash& splash : snapshot.splashes) {
        splash.owner = splash.owner == ball_id ? no_entity : splash.owner;
    }
}

}  // namespace breakwater
