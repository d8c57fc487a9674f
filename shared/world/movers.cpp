// Doors, platforms, buttons, trains, bobbing brushes and walls, with the defaults of the game that the map was made
// for.
#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

float extent_along(const Box& box, Vec3 direction) {
    return dot(highest(direction, -direction), box.size());
}

class MoverReader {
public:
    MoverReader(Source& source, const MapEntity& entity, Device& device)
        : source_(source),
          entity_(entity),
          device_(device),
          game_(source.game()),
          drawn_(device.brushes.bounds()) {}

    void door() {
        read_speed(source_.by_game(100, 100, 400));
        device_.speed *= source_.by_game(1.0F, 2.0F, 1.0F);
        device_.wait = read_wait(source_, entity_, source_.by_game(3, 3, 2));
        if (has_spawnflag(entity_, source_.by_game(8 | 16, 0, 0))) {
            device_.wait = wait_forever;  // As any door that takes a key.
        }
        read_slide(8);
        if (has_spawnflag(entity_, 1)) {
            device_.rest = device_.travel;
            device_.travel = -device_.travel;
        }
        device_.toggles = has_spawnflag(entity_, 32);
        device_.crushes = has_spawnflag(entity_, source_.by_game(0, 4, 4));
        device_.is_struck = has_health(source_, entity_);
        device_.opens_on_approach = !is_named() && !device_.is_struck;
        device_.approach = drawn_.grown(door_margin());
    }

    /// Quake's secret door steps aside and then slides. Ours moves straight to the same final place.
    void secret_door() {
        read_speed(50);
        const bool opens_once = has_spawnflag(entity_, source_.by_game(1, 0, 1));
        device_.wait = opens_once ? wait_forever : read_wait(source_, entity_, 5);
        device_.is_struck = !is_named() || has_spawnflag(entity_, source_.by_game(16, 1, 16));
        const Vec3 forward = heading(source_.yaw(entity_));
        Vec3 aside = cross(forward, {0, 0, has_spawnflag(entity_, 2) ? -1.0F : 1.0F});
        aside = has_spawnflag(entity_, 4) ? Vec3{0, 0, -1} : aside;
        device_.travel = forward * read_length("t_length", extent_along(drawn_, forward) * units_per_metre) +
                         aside * read_length("t_width", extent_along(drawn_, aside) * units_per_metre);
        device_.approach = drawn_.grown(door_margin());
    }

    void button() {
        read_speed(40);
        device_.wait = read_wait(source_, entity_, source_.by_game(1, 3, 1));
        read_slide(4);
        device_.is_struck = has_health(source_, entity_);
        device_.opens_on_approach = !device_.is_struck && !(game_ == SourceGame::quake2 && is_named());
        device_.approach = drawn_.grown(metres(2.0));
    }

    void platform() {
        read_speed(source_.by_game(150, 200, 200));
        device_.wait = source_.by_game(3.0F, 3.0F, 1.0F);
        const double lip = game_ == SourceGame::quake1 ? 8 : source_.number_or(entity_, "lip", 8, distance_range);
        const float height = read_length("height", drawn_.size().z * units_per_metre - lip);
        device_.rest = {0, 0, -height};
        device_.travel = {0, 0, height};
        device_.starts_off = game_ != SourceGame::quake3 && is_named();

        // A player must be well onto the platform, or it would rise as soon as they touched its edge.
        const Vec3 inset = lowest(metres({25, 25, 0}), drawn_.size() * 0.45F);
        device_.opens_on_approach = game_ != SourceGame::quake3 || !is_named();
        device_.approach = drawn_.grown(-inset);
        device_.approach.low.z = drawn_.high.z - std::max(height, 0.0F);
        const bool feels_only_the_bottom = has_spawnflag(entity_, source_.by_game(1, 1, 0));
        device_.approach.high.z =
            device_.approach.low.z + (feels_only_the_bottom ? 0 : std::abs(height)) + metres(8.0);
    }

    void train(Vec3 origin) {
        read_speed(100);
        const Vec3 anchor = game_ == SourceGame::quake3 ? origin : drawn_.low;
        device_.path = read_path(source_, entity_, device_.speed);
        for (PathPoint& point : device_.path.points) {
            point.position -= anchor;
        }
        device_.rest = device_.path.points.empty() ? Vec3{} : device_.path.points[0].position;
        const bool is_quake2 = game_ == SourceGame::quake2;
        device_.starts_off = game_ != SourceGame::quake3 && is_named() && !(is_quake2 && has_spawnflag(entity_, 1));
        device_.toggles = is_quake2 && has_spawnflag(entity_, 2);
    }

    void wall() {
        if (game_ == SourceGame::quake2) {
            const int switches = spawnflags_of(entity_) & (entity_.class_name == "func_wall" ? 1 | 2 | 4 : 0);
            const bool falls_in = entity_.class_name == "func_object" && has_spawnflag(entity_, 1);
            device_.starts_off = falls_in || (switches != 0 && (switches & 4) == 0);
            device_.toggles = (switches & (2 | 4)) != 0;
        }
    }

    void bobbing() {
        const int across = has_spawnflag(entity_, 2) ? 1 : 2;
        device_.travel[has_spawnflag(entity_, 1) ? 0 : across] = read_length("height", 32);
        device_.period = static_cast<float>(source_.number(entity_, "speed", period_range).value_or(4));
        const double phase = source_.number(entity_, "phase", {-1000, 1000}).value_or(0);
        device_.phase = std::min(static_cast<float>(phase - std::floor(phase)), 0.99999F);
    }

    [[nodiscard]] Box reach() const {
        Box reach = drawn_.moved(device_.rest).joined(drawn_.moved(device_.rest + device_.travel));
        if (device_.kind == DeviceKind::bobbing) {
            reach = reach.joined(drawn_.moved(-device_.travel));
        }
        for (const PathPoint& point : device_.path.points) {
            reach = reach.joined(drawn_.moved(point.position));
        }
        return reach;
    }

private:
    [[nodiscard]] bool is_named() const { return entity_.has("targetname"); }

    float read_length(std::string_view key, double fallback) {
        return metres(source_.number_or(entity_, key, fallback, distance_range));
    }

    void read_speed(double fallback) {
        device_.speed = metres(source_.number_or(entity_, "speed", fallback, speed_range));
    }

    void read_slide(double lip) {
        const Vec3 direction = source_.direction(entity_);
        device_.travel = direction * (extent_along(drawn_, direction) - read_length("lip", lip));
    }

    [[nodiscard]] Vec3 door_margin() const {
        if (game_ != SourceGame::quake3) {
            return metres({60, 60, 8});
        }
        const Vec3 size = drawn_.size();
        const int thinner = size.y < size.x ? 1 : 0;
        Vec3 margin;
        margin[size.z < size[thinner] ? 2 : thinner] = metres(120.0);
        return margin;
    }

    Source& source_;
    const MapEntity& entity_;
    Device& device_;
    SourceGame game_;
    Box drawn_;
};

}  // namespace

void set_up_mover(Source& source, const MapEntity& entity, Vec3 origin, Device& device) {
    MoverReader reader(source, entity, device);
    if (entity.class_name == "func_door_secret") {
        reader.secret_door();
    } else if (device.kind == DeviceKind::door) {
        reader.door();
    } else if (device.kind == DeviceKind::button) {
        reader.button();
    } else if (device.kind == DeviceKind::platform) {
        reader.platform();
    } else if (device.kind == DeviceKind::train) {
        reader.train(origin);
    } else if (device.kind == DeviceKind::wall) {
        reader.wall();
    } else {
        reader.bobbing();
    }
    const bool is_gentle = device.kind == DeviceKind::platform && source.game() == SourceGame::quake1;
    device.damage = static_cast<float>(source.number_or(entity, "dmg", is_gentle ? 1 : 2, damage_range));
    if (device.kind == DeviceKind::train && has_spawnflag(entity, source.by_game(0, 4, 4))) {
        device.damage = 0;
    }
    device.reach = reader.reach();
}

}  // namespace breakwater::mapfile
