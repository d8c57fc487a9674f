#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

/// A trigger that only passes on what fires it. In Quake 1 and 2 a spawnflag makes any trigger so.
bool is_relay(const Source& source, const Entity& entity) {
    if (entity.class_name.ends_with("_relay")) {
        return true;
    }
    const int no_touch = source.by_game(1, 2, 0);
    return class_info(entity).device == DeviceKind::trigger && has_spawnflag(entity, no_touch);
}

struct DeviceShape {
    std::vector<Brush> brushes;
    Vec3 origin;
};

DeviceShape read_device_shape(Source& source, const Entity& entity, DeviceKind kind) {
    DeviceShape shape{{}, source.origin(entity)};
    if (entity.class_name == "misc_teleporter") {
        shape.brushes.push_back({Box{metres({-8, -8, 8}), metres({8, 8, 24})}.moved(shape.origin), layer_trigger});
    }
    source.for_each_piece(entity, [&](const Piece& piece) {
        if (piece.substance == Substance::origin) {
            shape.origin = piece.to_brush(0).bounds.centre();
        } else {
            shape.brushes.push_back(
                piece.to_brush(is_mover(kind) ? blocking_layers(piece.substance) : layer_trigger));
        }
    });
    return shape;
}

std::optional<Device> read_device(Source& source, const Entity& entity, DeviceKind kind,
                                  std::vector<Footprint>& footprints) {
    Device device;
    device.kind = kind;
    device.line = entity.line;
    device.delay = static_cast<float>(source.number(entity, "delay", {0, wait_range.high}).value_or(0));
    if (is_relay(source, entity)) {
        return device;
    }
    const DeviceShape shape = read_device_shape(source, entity, kind);
    if (shape.brushes.empty()) {
        source.warn(entity, "it has no brushes, so it is left out");
        return std::nullopt;
    }
    device.brushes = BrushSet(shape.brushes);
    device.reach = device.brushes.bounds();
    if (is_mover(kind)) {
        set_up_mover(source, entity, shape.origin, device);
    } else if (!set_up_volume(source, entity, device)) {
        return std::nullopt;
    }
    for (const Vec3 corner : {device.reach.low, device.reach.high}) {
        source.report().check_coordinates(entity.line, Point{corner.x, corner.y, corner.z} * units_per_metre);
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

float read_wait(Source& source, const Entity& entity, double fallback) {
    const double wait = source.number_or(entity, "wait", fallback, wait_range);
    return wait < 0 ? wait_forever : static_cast<float>(wait);
}

DeviceList read_devices(Source& source) {
    DeviceList list;
    for (const Entity* entity : source.entities()) {
        const ClassInfo info = class_info(*entity);
        if (info.role != Role::device) {
            continue;
        }
        if (std::optional<Device> device = read_device(source, *entity, info.device, list.footprints)) {
            list.devices.push_back(std::move(*device));
            list.entities.push_back(entity);
            source.report().check_count(entity->line, list.devices.size(), max_level_devices,
                                        "movers and triggers");
        }
    }
    return list;
}

}  // namespace breakwater::mapfile
