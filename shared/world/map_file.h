// The syntax of a .map file, in every dialect. Nothing here knows what a class or a texture means.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "shared/world/map_report.h"

namespace breakwater::mapfile {

constexpr std::size_t max_entities = 65'536;
constexpr std::size_t max_keys_per_entity = 256;
constexpr std::size_t max_string_bytes = 16'384;
constexpr std::size_t max_brushes = 131'072;
constexpr std::size_t max_faces = 1'048'576;
constexpr std::size_t max_faces_per_brush = 256;
constexpr std::size_t max_textures = 16'384;
constexpr std::size_t max_patches = 16'384;
constexpr int max_patch_side = 31;

struct MapFace {
    MapPoint normal;  ///< Outward. Zero if the face's three points are in a line.
    double distance = 0;
    int texture = 0;              ///< An index into MapFile::textures.
    std::optional<int> contents;  ///< Quake 2's bits.
    int flags = 0;                ///< Quake 2's bits.
    int line = 0;
};

struct MapBrush {
    std::vector<MapFace> faces;
    int line = 0;
};

/// A grid of control points, in which each block of 3 x 3 is a quadratic Bezier surface.
struct Patch {
    std::vector<MapPoint> points;  ///< Row by row.
    int rows = 0;
    int columns = 0;
    int texture = 0;
    int line = 0;
};

struct MapEntity {
    std::string class_name;                                 ///< In lower case.
    std::vector<std::pair<std::string, std::string>> keys;  ///< Each name is in lower case, and occurs once.
    std::vector<MapBrush> brushes;
    std::vector<Patch> patches;
    int line = 0;

    /// A key's value, without the spaces around it. Empty if the key is absent.
    [[nodiscard]] std::string_view value(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return !value(key).empty(); }
};

struct MapFile {
    Dialect dialect = Dialect::standard;
    std::vector<MapEntity> entities;
    std::vector<std::string> textures;  ///< In lower case.
};

/// Throws InputError.
MapFile parse_map(std::string_view bytes, const Report& report);

}  // namespace breakwater::mapfile
