// The steps of load_level(), each of which has a file.
#pragma once

#include <vector>

#include "shared/world/map_source.h"

namespace breakwater::mapfile {

constexpr KeyRange speed_range{1, 32'000};     ///< Units per second.
constexpr KeyRange wait_range{-1000, 86'400};  ///< Seconds. Below 0 is for ever.
constexpr KeyRange period_range{0.1, 86'400};  ///< Seconds.
constexpr KeyRange distance_range{-max_coordinate, max_coordinate};
constexpr KeyRange damage_range{0, 1'000'000};

/// A player's origin in a map is this far above their feet.
constexpr Vec3 origin_above_feet{0, 0, metres(24.0)};

/// The body that maps are made for.
constexpr Vec3 quake_body{1, 1, 1.75F};

/// The layers on which a substance stops things, or 0.
constexpr Layers blocking_layers(Substance substance) {
    if (substance == Substance::clip) {
        return layer_player_clip;
    }
    return substance == Substance::solid ? layer_solid : 0;
}

// A query costs as much as the brushes round it, so a map may not pile them up where a body could go.
constexpr std::size_t max_brushes_in_a_place = 2048;
constexpr std::size_t max_planes_in_a_place = 32'768;

/// Everywhere that one brush can be.
struct Footprint {
    Box bounds;
    std::size_t planes = 0;
    int line = 0;
};

/// Refuses a map with too many brushes or planes in any one place, a cube of 4 m or less. Reorders `footprints`.
void check_crowding(std::span<Footprint> footprints, const Report& report);

/// Devices, and the entity of each.
struct DeviceList {
    std::vector<Device> devices;
    std::vector<const MapEntity*> entities;
    std::vector<Footprint> footprints;  ///< Of all their brushes.
};

/// Whether something can switch or remove this wall. If so it is a device, and not among the fixed brushes.
bool is_switched_wall(const Source& source, const MapEntity& entity);

/// Reads each device, without the links between them.
DeviceList read_devices(Source& source);

/// What a kind of device adds to its brushes. `origin` is the entity's, or the centre of its origin brush.
void set_up_mover(Source& source, const MapEntity& entity, Vec3 origin, Device& device);

/// Returns false if the device cannot work, and is to be left out.
bool set_up_volume(Source& source, const MapEntity& entity, Device& device);

/// Settles what fires what, and which doors open together.
void wire_devices(Source& source, DeviceList& list);

/// Call it after wire_devices(). It releases the devices that wait for something which this game lacks.
void free_what_nothing_fires(Source& source, DeviceList& list);

/// Warns of each class, key and spawnflag that would change play in the map's own game, but is ignored here.
void warn_of_what_is_not_played(Source& source);

/// Adds the piece's ladder or slick parts, if it has any, to `surfaces`.
void add_surfaces(const Source& source, const MapEntity& entity, const ConvexPiece& piece,
                  std::vector<Brush>& surfaces);

/// Gathers the brushes that carry bodies along, by their velocity.
class CurrentList {
public:
    /// Adds a piece if it is part of a func_current, or has one of Quake 2's currents.
    void add(Source& source, const MapEntity& entity, const ConvexPiece& piece);
    [[nodiscard]] std::vector<Current> currents() const;

private:
    std::vector<std::pair<Vec3, std::vector<Brush>>> brushes_;
};

/// Whether the entity has health, so that in its own game it is set off by a shot and not by a touch.
bool has_health(Source& source, const MapEntity& entity);

/// Seconds, or wait_forever.
float read_wait(Source& source, const MapEntity& entity, double fallback);

/// Follows `entity`'s target through the path_corners. A path that cannot be travelled has no points.
Path read_path(Source& source, const MapEntity& entity, float speed);

struct LiquidBrush {
    Brush brush;
    LiquidKind kind = LiquidKind::water;
    float tide = 0;
    float period = 1;
    int line = 0;
};

constexpr std::size_t max_liquid_brushes = 8192;

std::vector<Liquid> merge_liquids(std::vector<LiquidBrush> brushes, Report& report);

/// Refuses a map with too many brushes in `region`, as the loader's queries round a spawn or a crate are large.
inline void check_brushes_round(Source& source, const MapEntity& entity, const BrushSet& world, const Box& region) {
    source.report().check_count(entity.line, world.count_near(region), max_brushes_in_a_place,
                                "brushes round this entity");
}

std::vector<RaceHint> read_race_line(Source& source);

/// Needs the level's brushes.
void read_ball_and_goals(Source& source, Level& level);

/// The rest of `level` must be complete.
std::vector<Spawn> read_spawns(Source& source, const Level& level);

/// The spawns of the 2D game: those on the line along X that has the most.
std::vector<Spawn> spawns_in_one_lane(const std::vector<Spawn>& spawns);

/// Needs both of the level's lists of spawns.
TeamSpawns spawns_of_team(const Level& level, int team);

}  // namespace breakwater::mapfile
