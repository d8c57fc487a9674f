// A map as the simulation sees it: in metres, independent of any setting, and the same whichever game it was made
// for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/brush_set.h"
#include "shared/world/device.h"

namespace breakwater {

constexpr int units_per_metre = 32;

constexpr std::size_t max_map_bytes = std::size_t{64} << 20U;
constexpr int max_level_devices = 4096;
constexpr int max_level_currents = 256;
constexpr int max_level_crates = 1024;
constexpr int max_level_goals = 16;
constexpr int max_level_liquids = 1024;
constexpr int max_level_race_hints = 1024;
constexpr int max_level_rails = 256;
constexpr int max_level_spawns = 4096;
constexpr float max_level_coordinate = 4000;  ///< Metres. The wire carries positions within 4,096.

/// A body that is placed in a solid is lifted by up to this, in m.
constexpr float max_placement_lift = 1;

/// A body feels a slick floor or a conveyor this far under its feet, in m.
constexpr float underfoot_reach = 1.0F / 64;

struct Spawn {
    Vec3 feet;
    Angle yaw = 0;
    int line = 0;           ///< Of its entity, or 0 for the one that stands in when a map has none.
    std::uint8_t team = 0;  ///< 1 or 2, or 0 if it is anyone's.
};

struct Goal {
    std::uint8_t team = 1;  ///< The one that defends it: 1 or 2.
    BrushSet volume;        ///< All are layer_trigger.

    /// Whether a point is inside at any time on its straight way between two places.
    [[nodiscard]] bool is_entered(Vec3 from, Vec3 to) const;
};

/// The spawns of one team. Either list may be empty.
struct TeamSpawns {
    std::vector<Spawn> spawns;
    std::vector<Spawn> lane_spawns;
};

struct Rail {
    Path path;        ///< Where the rider's feet go.
    float speed = 1;  ///< m/s. Positive.
};

/// A point on the way round a race course.
struct RaceHint {
    enum class Technique : std::uint8_t { run, hop, surf, swim, rail };

    Vec3 feet;
    Technique action = Technique::run;  ///< How to get there from the point before.
};

struct PlacedCrate {
    Vec3 feet;  ///< The centre of its underside.
    Vec3 size;
};

enum class LiquidKind : std::uint8_t { water, slime, lava };

/// A body of liquid: brushes of one kind that touch. Its level is a brush's top + `tide` x sin(2 pi t / `period`).
struct Liquid {
    LiquidKind kind = LiquidKind::water;
    BrushSet brushes;        ///< All are layer_water, and stand at the rest level.
    std::vector<Box> parts;  ///< The bounds of each brush, in the map's order. `high.z` is its top.
    float tide = 0;          ///< Metres.
    float period = 1;        ///< Seconds. Positive.
    int line = 0;
};

/// Where swimmers, floating crates and whatever stands on the ground are carried along.
struct Current {
    BrushSet brushes;  ///< All are layer_trigger.
    Vec3 velocity;
};

enum class Dialect : std::uint8_t { standard, valve220, quake2, quake3, quake3_brushdef };

std::string_view name_of(Dialect dialect);

/// Counts of the file as it is written, including what the game leaves out.
struct Census {
    Dialect dialect = Dialect::standard;
    int entities = 0;
    int brushes = 0;
    int patches = 0;
    int spawns = 0;
    int water_brushes = 0;
};

struct MapWarning {
    int line = 0;
    std::string text;  ///< One printable line.

    auto operator<=>(const MapWarning&) const = default;
};

struct Level {
    std::string title;        ///< The `message` of worldspawn. Printable, and may be empty.
    std::string description;  ///< A line for menus, from worldspawn too.
    BrushSet brushes;         ///< What never moves: layer_solid and layer_player_clip.
    BrushSet surfaces;        ///< The ladders among those, as layer_ladder, and their slick faces, as layer_slick.
    Box bounds;               ///< Of the brushes, liquids, devices, rails and spawns.

    std::optional<float> gravity;  ///< In m/s^2, if the map asks for its own.

    std::vector<Spawn> spawns;              ///< In the map's order, with those of teams last. Never empty.
    std::vector<Spawn> lane_spawns;         ///< The 2D game's spawns, which all have the same y. Never empty.
    std::array<TeamSpawns, 2> team_spawns;  ///< The spawns of team 1, and of team 2.

    std::optional<Vec3> ball;  ///< Where its centre starts.
    std::vector<Goal> goals;

    /// Replays name a device by its index here, so the kinds that release 0.1.0 knew come first, in map order.
    std::vector<Device> devices;
    BrushSet device_reaches;       ///< The `reach` of each device as a box, for find_near().
    std::vector<int> checkpoints;  ///< Indices of devices, from the start of the race to its end.
    /// For each checkpoint, the earliest checkpoint that occupies the same place. Usually that is itself.
    std::vector<int> checkpoint_gates;
    std::vector<RaceHint> race_line;  ///< For bots, from the spawn to past the finish. Often empty.
    std::vector<Current> currents;
    std::vector<Rail> rails;
    std::vector<PlacedCrate> crates;
    std::vector<Liquid> liquids;

    Census census;
    std::vector<MapWarning> warnings;  ///< In the order of their lines.
};

/// Reads a Quake .map file of any dialect. `file_name` is for messages. Throws InputError.
Level load_level(std::string_view text, std::string_view file_name);

/// The velocity of the first current that a body is in or stands on, or zero.
Vec3 current_at(const Level& level, const Box& body);

/// Where a team's players start, in 3D or in the 2D game: the team's own spawns, or all of them if it has none.
/// Never empty.
const std::vector<Spawn>& spawns_for(const Level& level, int team, bool in_one_lane);

/// A warning for each spawn where a body of this size, standing, does not fit.
std::vector<MapWarning> check_spawn_room(const Level& level, Vec3 body_size);

}  // namespace breakwater
