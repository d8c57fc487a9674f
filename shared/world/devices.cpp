#include <algorithm>

#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

/// Whether the entity is of a class that never has brushes.
bool is_point_device(const MapEntity& entity) {
    constexpr std::array classes{"trigger_relay", "trigger_counter", "trigger_always", "trigger_key", "func_timer"};
    return entity.class_name.starts_with("target_") || std::ranges::count(classes, entity.class_name) > 0;
}

/// Whether a trigger ignores touch, and only relays what fires it. Quake 1 and 2 have a spawnflag for that.
bool is_untouchable(const Source& source, const MapEntity& entity) {
    return class_info(entity).device == DeviceKind::trigger && has_spawnflag(entity, source.by_game(1, 2, 0));
}

/// Mappers use a trigger_once with no brushes as a relay that fires once.
bool is_bare_trigger(const Source& source, const MapEntity& entity) {
    return class_info(entity).device == DeviceKind::trigger && entity.brushes.empty() && entity.patches.empty() &&
           entity.has("targetname") && !is_point_device(entity) && !is_untouchable(source, entity);
}

/// What an entity is as a device, if it is one.
std::optional<ClassInfo> device_info(const Source& source, const MapEntity& entity) {
    ClassInfo info = class_info(entity);
    if (info.role == EntityRole::wall && is_switched_wall(source, entity)) {
        return ClassInfo{EntityRole::device, DeviceKind::wall, true};
    }
    // A target_push or a target_teleporter that nothing fires only marks a place.
    if (info.role != EntityRole::device || (acts_on_a_player(info.device) && is_point_device(entity) &&
                                            !source.is_named_by_a_device(entity, "target"))) {
        return std::nullopt;
    }
    info.is_late = info.is_late || is_bare_trigger(source, entity);
    return info;
}

struct DeviceShape {
    std::vector<Brush> brushes;
    Vec3 origin;
    std::vector<Brush> surfaces;
};

DeviceShape read_device_shape(Source& source, const MapEntity& entity, DeviceKind kind) {
    DeviceShape shape{{}, source.origin(entity)};
    if (entity.class_name == "misc_teleporter") {
        shape.brushes.push_back({Box{metres({-8, -8, 8}), metres({8, 8, 24})}.moved(shape.origin), layer_trigger});
    }
    source.for_each_piece(entity, [&](const ConvexPiece& piece) {
        if (piece.substance == Substance::origin) {
            shape.origin = piece.to_brush(0).bounds.centre();
        } else if (!is_mover(kind)) {
            shape.brushes.push_back(piece.to_brush(layer_trigger));
        } else {
            shape.brushes.push_back(piece.to_brush(blocking_layers(piece.substance)));
            add_surfaces(source, entity, piece, shape.surfaces);
            if (piece.brush != nullptr && flow_of(source.file(), *piece.brush) != Vec3{}) {
                source.warn(entity, "it can move or vanish, so its current carries nothing");
            }
        }
    });
    return shape;
}

std::optional<Device> read_device(Source& source, const MapEntity& entity, DeviceKind kind,
                                  std::vector<Footprint>& footprints) {
    Device device;
    device.kind = kind;
    device.line = entity.line;
    device.delay = static_cast<float>(source.number(entity, "delay", {0, wait_range.high}).value_or(0));
    if (is_point_device(entity) || is_bare_trigger(source, entity) ||
        (!is_mover(kind) && is_untouchable(source, entity))) {
        return set_up_volume(source, entity, device) ? std::optional(device) : std::nullopt;
    }
    const DeviceShape shape = read_device_shape(source, entity, kind);
    if (shape.brushes.empty()) {
        source.warn(entity, "it has no brushes, so it is left out");
        return std::nullopt;
    }
    std::vector<Brush> all = shape.brushes;
    all.insert(all.end(), shape.surfaces.begin(), shape.surfaces.end());
    device.brushes = BrushSet(all);
    device.reach = device.brushes.bounds();
    if (is_mover(kind)) {
        set_up_mover(source, entity, shape.origin, device);
    } else if (!set_up_volume(source, entity, device)) {
        return std::nullopt;
    }
    for (const Vec3 corner : {device.reach.low, device.reach.high}) {
        source.report().check_coordinates(entity.line, MapPoint{corner.x, corner.y, corner.z} * units_per_metre);
    }
    const Box drawn = device.brushes.bounds();
    for (const Brush& brush : shape.brushes) {
        const Box swept{brush.bounds.low + (device.reach.low - drawn.low),
                        brush.bounds.high + (device.reach.high - drawn.high)};
        footprints.push_back({swept, brush.planes.size(), entity.line});
    }
    return device;
}

}  // namespace

bool has_health(Source& source, const MapEntity& entity) {
    return source.number(entity, "health", {-1e9, 1e9}).value_or(0) > 0;
}

float read_wait(Source& source, const MapEntity& entity, double fallback) {
    const double wait = source.number_or(entity, "wait", fallback, wait_range);
    return wait < 0 ? wait_forever : static_cast<float>(wait);
}

bool is_switched_wall(const Source& source, const MapEntity& entity) {
    const bool has_switch_flags = (entity.class_name == "func_wall" && has_spawnflag(entity, 1 | 2 | 4)) ||
                                  (entity.class_name == "func_object" && has_spawnflag(entity, 1));
    return (source.game() == SourceGame::quake2 && has_switch_flags) ||
           source.is_named_by_a_device(entity, "killtarget");
}

DeviceList read_devices(Source& source) {
    DeviceList list;
    for (const bool late : {false, true}) {
        for (const MapEntity* entity : source.entities()) {
            const std::optional<ClassInfo> info = device_info(source, *entity);
            if (!info || info->is_late != late) {
                continue;
            }
            if (std::optional<Device> device = read_device(source, *entity, info->device, list.footprints)) {
                list.devices.push_back(std::move(*device));
                list.entities.push_back(entity);
                source.report().check_count(entity->line, list.devices.size(), max_level_devices,
                                            "movers and triggers");
            }
        }
    }
    return list;
}

}  // namespace breakwater::mapfile
