#include "shared/world/sky.h"

#include <algorithm>
#include <string>

#include "shared/world/map_source.h"

namespace breakwater::mapfile {
namespace {

/// Editors write a colour from 0 to 1 or from 0 to 255, as their user chooses.
Vec3 read_sky_colour(Source& source, const MapEntity& world, std::string_view key, Vec3 fallback) {
    const std::optional<MapPoint> colour = source.triple(world, key);
    if (!colour) {
        return fallback;
    }
    const auto [lowest, highest] = std::minmax({colour->x, colour->y, colour->z});
    if (lowest < 0 || highest > 255) {
        source.warn(world, "each part of " + std::string(key) + " must be from 0 to 255, so the default is used");
        return fallback;
    }
    return to_vec3(*colour * (highest > 1 ? 1.0 / 255 : 1));
}

Vec3 read_sun_direction(Source& source, const MapEntity& world, Vec3 fallback) {
    // Shadows need a sun that is above the horizon, and not straight overhead.
    const std::optional<double> height = source.number(world, "sun_height", {5, 85});
    const std::optional<double> angle = source.number(world, "sun_angle", {-360, 360});
    if (!height && !angle) {
        return fallback;
    }
    const Angle yaw = angle ? angle_from_degrees(*angle) : angle_of(fallback.x, fallback.y);
    const Angle pitch = height ? angle_from_degrees(*height) : angle_of(length(horizontal(fallback)), fallback.z);
    return heading(yaw) * cosine(pitch) + Vec3{0, 0, sine(pitch)};
}

}  // namespace

Sky read_sky(Source& source) {
    Sky sky;
    for (const MapEntity* entity : source.entities()) {
        if (entity->class_name != "worldspawn") {
            continue;
        }
        sky.sun_direction = read_sun_direction(source, *entity, sky.sun_direction);
        sky.sun_colour = read_sky_colour(source, *entity, "sun_color", sky.sun_colour);
        sky.zenith_colour = read_sky_colour(source, *entity, "zenith_color", sky.zenith_colour);
        sky.horizon_colour = read_sky_colour(source, *entity, "horizon_color", sky.horizon_colour);
        sky.shade_colour = read_sky_colour(source, *entity, "shade_color", sky.shade_colour);
        sky.clouds = static_cast<float>(source.number(*entity, "cloud_cover", {0, 1}).value_or(sky.clouds));
        if (const std::optional<double> range = source.number(*entity, "haze_range", {512, 1e6})) {
            sky.haze_range = metres(*range);
        }
    }
    return sky;
}

}  // namespace breakwater::mapfile
