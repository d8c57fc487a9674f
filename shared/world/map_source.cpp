#include "shared/world/map_source.h"

#include <charconv>

#include "shared/text/text.h"

namespace breakwater::mapfile {
namespace {

constexpr KeyRange any_degrees{-100'000, 100'000};

std::string to_text(double number) {
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr};
}

}  // namespace

Source::Source(std::string_view text, std::string_view file_name)
    : report_(file_name), file_(parse_map(text, report_)), entities_(entities_in_play(file_, game())) {
    for (const MapEntity& entity : file_.entities) {
        named_.try_emplace(lower_case(entity.value("targetname")));
    }
    for (const MapEntity* entity : entities_) {
        if (entity->has("targetname")) {
            named_[lower_case(entity->value("targetname"))].push_back(entity);
        }
        // The target of a pad or a teleporter is only a place.
        if (const ClassInfo info = class_info(*entity); info.role == EntityRole::device &&
                                                        info.device != DeviceKind::push &&
                                                        info.device != DeviceKind::teleport) {
            for (const std::string_view key : {"target", "killtarget"}) {
                named_by_devices_.emplace(key, lower_case(entity->value(key)));
            }
        }
        for (const std::string key : {"target", "killtarget", "pathtarget"}) {
            if (entity->has(key) && !named_.contains(lower_case(entity->value(key)))) {
                warn(*entity, "its " + key + " " + in_quotes(entity->value(key)) + " is no entity's targetname");
            }
        }
    }
    warn_of_unknown_classes();
}

void Source::warn_of_unknown_classes() {
    std::map<std::string_view, std::vector<int>> lines;
    for (const MapEntity* entity : entities_) {
        if (class_info(*entity).role == EntityRole::unknown) {
            lines[entity->class_name].push_back(entity->line);
        }
    }
    for (const auto& [name, found] : lines) {
        const std::string what = name.empty() ? "an entity with no classname" : "unknown entity " + in_quotes(name);
        report_.warn(found[0], what + " is left out" +
                                   (found.size() > 1 ? " (" + std::to_string(found.size()) + " of them)" : ""));
    }
}

SourceGame Source::game() const {
    if (file_.dialect >= Dialect::quake3) {
        return SourceGame::quake3;
    }
    return file_.dialect == Dialect::quake2 ? SourceGame::quake2 : SourceGame::quake1;
}

std::span<const MapEntity* const> Source::targets_of(const MapEntity& entity, std::string_view key) const {
    const auto found = named_.find(lower_case(entity.value(key)));
    return found == named_.end() ? std::span<const MapEntity* const>() : found->second;
}

bool Source::is_named_by_a_device(const MapEntity& entity, std::string_view key) const {
    return entity.has("targetname") && named_by_devices_.contains({key, lower_case(entity.value("targetname"))});
}

ConvexPiece Source::piece_of(const MapEntity& entity, const MapBrush& brush) {
    ConvexPiece piece{sides_of(brush, report_), substance_of(file_, brush), &brush};
    const EntityRole role = class_info(entity).role;
    if (piece.substance == Substance::origin || role == EntityRole::world) {
        return piece;
    }
    if (role == EntityRole::water) {
        piece.substance = Substance::liquid;
    } else if (entity.class_name == "func_ladder") {
        piece.substance = Substance::clip;
    } else if (role == EntityRole::decoration) {
        piece.substance = piece.substance == Substance::nothing ? Substance::nothing : Substance::mist;
    } else if (game() == SourceGame::quake1 && piece.substance != Substance::clip) {
        piece.substance = Substance::solid;
    }
    return piece;
}

std::vector<ConvexPiece> Source::pieces_of(const Patch& patch) {
    const Substance substance = substance_of(file_, patch);
    std::vector<ConvexPiece> pieces;
    for (PieceSide& triangle : triangles_of(patch)) {
        pieces.push_back({{std::move(triangle)}, substance, nullptr, &patch});
    }
    triangle_count_ += counted_patches_.insert(&patch).second ? pieces.size() : 0;
    report_.check_count(patch.line, triangle_count_, max_patch_triangles, "triangles in patches");
    return pieces;
}

std::optional<double> Source::number(const MapEntity& entity, std::string_view key, KeyRange range) {
    const std::optional<double> value = parse_number(entity.value(key));
    if (value && *value >= range.low && *value <= range.high) {
        return value;
    }
    if (entity.has(key)) {
        warn(entity, std::string(key) + " " + in_quotes(entity.value(key)) + " is not a number from " +
                         to_text(range.low) + " to " + to_text(range.high) + ", so the default is used");
    }
    return std::nullopt;
}

double Source::number_or(const MapEntity& entity, std::string_view key, double fallback, KeyRange range) {
    return parse_number(entity.value(key)) == 0.0 ? fallback : number(entity, key, range).value_or(fallback);
}

std::optional<MapPoint> Source::triple(const MapEntity& entity, std::string_view key) {
    if (const std::vector<std::string_view> words = split_words(entity.value(key)); words.size() == 3) {
        const auto x = parse_number(words[0]);
        const auto y = parse_number(words[1]);
        const auto z = parse_number(words[2]);
        if (x && y && z) {
            return MapPoint{*x, *y, *z};
        }
    }
    if (entity.has(key)) {
        warn(entity, std::string(key) + " " + in_quotes(entity.value(key)) +
                         " is not three numbers such as '0 -64 24.5', so it is not used");
    }
    return std::nullopt;
}

Vec3 Source::origin(const MapEntity& entity) {
    const MapPoint point = triple(entity, "origin").value_or(MapPoint{});
    report_.check_coordinates(entity.line, point);
    return metres(point);
}

Angle Source::yaw(const MapEntity& entity) {
    const std::optional<MapPoint> angles = triple(entity, "angles");
    return angle_from_degrees(angles ? angles->y : number(entity, "angle", any_degrees).value_or(0));
}

Vec3 Source::direction(const MapEntity& entity) {
    std::optional<MapPoint> angles = triple(entity, "angles");
    if (!angles) {
        angles = {0, number(entity, "angle", any_degrees).value_or(0), 0};
    }
    if (angles->x == 0 && (angles->y == -1 || angles->y == -2)) {
        return {0, 0, angles->y == -1 ? 1.0F : -1.0F};
    }
    const Angle pitch = angle_from_degrees(angles->x);
    return heading(angle_from_degrees(angles->y)) * cosine(pitch) - Vec3{0, 0, sine(pitch)};
}

void Source::warn(const MapEntity& entity, std::string_view problem) {
    const std::string text = printable(entity.class_name, 80).append(": ").append(problem);
    report_.warn(entity.line, text, text.substr(0, text.find(" '")));
}

void Source::count_links(const MapEntity& entity, std::size_t count) {
    link_count_ += count;
    report_.check_count(entity.line, link_count_, max_links, "targets and linked doors");
}

void Source::count_path_point(const MapEntity& entity) {
    report_.check_count(entity.line, ++path_point_count_, max_path_points, "points on paths");
}

}  // namespace breakwater::mapfile
