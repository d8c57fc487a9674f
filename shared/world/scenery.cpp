#include "shared/world/scenery.h"

#include <algorithm>

#include "shared/text/text.h"
#include "shared/world/level_parts.h"

namespace breakwater {
namespace mapfile {
namespace {

std::optional<PolygonKind> polygon_kind(Substance substance, Look look) {
    if (look == Look::unseen) {
        return std::nullopt;
    }
    switch (substance) {
        case Substance::solid:
        case Substance::mist:
            return look == Look::sky ? PolygonKind::sky : PolygonKind::solid;
        case Substance::liquid:
            return PolygonKind::liquid;
        case Substance::portal:
            return PolygonKind::portal;
        default:
            return std::nullopt;
    }
}

void add_polygons(Source& source, const MapEntity& entity, int device, Scenery& scenery) {
    source.for_each_piece(entity, [&](const ConvexPiece& piece) {
        const int brush = piece.patch != nullptr ? -1 : static_cast<int>(scenery.polygons.size());
        for (const PieceSide& side : piece.sides) {
            const MapFace face = piece.face_of(side);
            if (const auto kind = polygon_kind(piece.substance, look_of(source.file(), face))) {
                scenery.polygons.push_back({static_cast<std::uint32_t>(scenery.vertices.size()),
                                            static_cast<std::uint32_t>(side.corners.size()), to_vec3(side.normal),
                                            face.texture, device, *kind, side.face == nullptr, brush});
                for (const MapPoint corner : side.corners) {
                    scenery.vertices.push_back(metres(corner));
                }
            }
        }
    });
}

/// Quake's light fades by one for each map unit, so its brightness is also its range. Half-Life's `_light` has a
/// colour before the brightness.
Light read_light(Source& source, const MapEntity& entity) {
    const std::vector<std::string_view> words = split_words(entity.value(entity.has("light") ? "light" : "_light"));
    const double brightness = words.empty() ? 0 : parse_number(words.back()).value_or(0);
    Light light{
        source.origin(entity), {1, 1, 1}, metres(std::clamp(brightness == 0 ? 300 : brightness, 0.0, 4096.0))};
    const MapPoint colour = source.triple(entity, "_color").value_or(MapPoint{});
    if (const double peak = std::max({colour.x, colour.y, colour.z}); peak > 1e-6 && is_within(colour, 1e6)) {
        light.colour = highest(to_vec3(colour * (1 / peak)), {});
    }
    return light;
}

}  // namespace
}  // namespace mapfile

Scenery load_scenery(std::string_view text, std::string_view file_name) {
    using namespace mapfile;
    Source source(text, file_name);
    Scenery scenery;
    scenery.textures = source.file().textures;
    scenery.sky = read_sky(source);
    for (const MapEntity* entity : source.entities()) {
        const EntityRole role = class_info(*entity).role;
        const bool is_still_wall = role == EntityRole::wall && !is_switched_wall(source, *entity);
        if (role == EntityRole::world || is_still_wall || role == EntityRole::decoration ||
            role == EntityRole::water) {
            add_polygons(source, *entity, -1, scenery);
        } else if (role == EntityRole::light) {
            scenery.lights.push_back(read_light(source, *entity));
        }
    }
    std::erase_if(scenery.lights, [](const Light& light) { return light.range == 0; });
    const DeviceList list = read_devices(source);
    for (int index = 0; index < std::ssize(list.devices); ++index) {
        if (is_mover(list.devices[index].kind)) {
            add_polygons(source, *list.entities[index], index, scenery);
        }
    }
    return scenery;
}

}  // namespace breakwater
