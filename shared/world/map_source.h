// A parsed map, with the questions that every part of the loader asks of its entities.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "shared/world/materials.h"
#include "shared/world/shapes.h"

namespace breakwater::mapfile {

constexpr std::size_t max_patch_triangles = 262'144;
constexpr std::size_t max_links = 65'536;
constexpr std::size_t max_path_points = 4096;

/// Whose defaults a map's entities take.
enum class SourceGame : std::uint8_t { quake1, quake2, quake3 };

/// What an entity's class makes of it.
enum class EntityRole : std::uint8_t {
    unknown,
    inert,  ///< Known, and of no effect by itself: a place that another entity names, or a note to a compiler.
    world,
    wall,  ///< Solid and still, unless something switches or removes it.
    decoration,
    water,
    current,
    device,
    rail,
    crate,
    ball,
    goal,
    spawn,
    light,
};

struct ClassInfo {
    EntityRole role = EntityRole::unknown;
    DeviceKind device = DeviceKind::trigger;
    /// Release 0.1.0 ignored such an entity, so it goes last in its list. The census leaves out such a spawn.
    bool is_late = false;
};

ClassInfo class_info(const MapEntity& entity);

/// A brush, or one triangle of a patch.
struct ConvexPiece {
    std::vector<PieceSide> sides;
    Substance substance = Substance::solid;
    const MapBrush* brush = nullptr;
    const Patch* patch = nullptr;

    [[nodiscard]] int line() const { return patch != nullptr ? patch->line : brush->line; }

    [[nodiscard]] MapFace face_of(const PieceSide& side) const {
        return side.face != nullptr ? *side.face : MapFace{.texture = patch->texture};
    }

    [[nodiscard]] Brush to_brush(Layers layers) const { return brush_of(sides, layers); }
};

/// The values that a key may have.
struct KeyRange {
    double low = 0;
    double high = 0;
};

class Source {
public:
    /// Throws InputError.
    Source(std::string_view text, std::string_view file_name);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    [[nodiscard]] const MapFile& file() const { return file_; }
    [[nodiscard]] SourceGame game() const;
    Report& report() { return report_; }

    template <typename Value>
    [[nodiscard]] Value by_game(Value quake1, Value quake2, Value quake3) const {
        return std::array{quake1, quake2, quake3}[static_cast<std::size_t>(game())];
    }

    /// The entities that are in play, in the map's order.
    [[nodiscard]] std::span<const MapEntity* const> entities() const { return entities_; }

    /// The entities in play that one of `entity`'s keys names.
    [[nodiscard]] std::span<const MapEntity* const> targets_of(const MapEntity& entity,
                                                               std::string_view key = "target") const;

    /// Whether a device that fires things has `entity`'s name as its `key`, which is "target" or "killtarget".
    [[nodiscard]] bool is_named_by_a_device(const MapEntity& entity, std::string_view key) const;

    /// Calls `visit` with each ConvexPiece of `entity`. Bad brushes are left out, with a warning.
    template <typename Visit>
    void for_each_piece(const MapEntity& entity, Visit visit) {
        for (const MapBrush& brush : entity.brushes) {
            if (const ConvexPiece piece = piece_of(entity, brush); !piece.sides.empty()) {
                visit(piece);
            }
        }
        for (const Patch& patch : entity.patches) {
            for (const ConvexPiece& piece : pieces_of(patch)) {
                visit(piece);
            }
        }
    }

    /// A key's number. One that is unreadable or out of range gets a warning, and reads as absent.
    std::optional<double> number(const MapEntity& entity, std::string_view key, KeyRange range);

    /// As number(), for the keys where Quake takes 0 to mean the default.
    double number_or(const MapEntity& entity, std::string_view key, double fallback, KeyRange range);

    /// A key's three numbers. Anything else gets a warning, and reads as absent.
    std::optional<MapPoint> triple(const MapEntity& entity, std::string_view key);

    /// Metres.
    Vec3 origin(const MapEntity& entity);
    Angle yaw(const MapEntity& entity);
    Vec3 direction(const MapEntity& entity);

    /// Warns about `entity`. Warnings of one class that agree up to their first quote count as one kind.
    void warn(const MapEntity& entity, std::string_view problem);

    /// Counts targets and linked doors against the map's limit, as a small file could otherwise make very many.
    void count_links(const MapEntity& entity, std::size_t count);

    /// Counts a rail's or a train's point against the map's limit, as a tick may walk all of them for each player.
    void count_path_point(const MapEntity& entity);

private:
    ConvexPiece piece_of(const MapEntity& entity, const MapBrush& brush);
    std::vector<ConvexPiece> pieces_of(const Patch& patch);
    void warn_of_unknown_classes();

    Report report_;
    MapFile file_;
    std::vector<const MapEntity*> entities_;
    /// The entities in play, by targetname. The name of one that is out of play is kept too, but does not list it.
    std::map<std::string, std::vector<const MapEntity*>> named_;
    std::set<std::pair<std::string_view, std::string>> named_by_devices_;  ///< Each key, with a name in it.
    std::set<const Patch*> counted_patches_;
    std::size_t triangle_count_ = 0;
    std::size_t link_count_ = 0;
    std::size_t path_point_count_ = 0;
};

int spawnflags_of(const MapEntity& entity);

/// Whether it has any of the bits of `flag`.
bool has_spawnflag(const MapEntity& entity, int flag);

/// The entities of `file` but for those in layers omitted from export, and those that deathmatch leaves out.
std::vector<const MapEntity*> entities_in_play(const MapFile& file, SourceGame game);

}  // namespace breakwater::mapfile
