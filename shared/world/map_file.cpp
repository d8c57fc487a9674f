#include "shared/world/map_file.h"

#include <algorithm>
#include <map>

#include "shared/text/text.h"
#include "shared/world/map_scanner.h"

namespace breakwater::mapfile {
namespace {

/// Quake 2's tools write their 32 bits as signed or as unsigned.
int to_bits(double number) {
    return static_cast<int>(static_cast<std::int64_t>(std::clamp(number, -0x1p32, 0x1p32)));
}

class Parser {
public:
    Parser(std::string_view text, const Report& report) : scanner_(text, report), report_(&report) {}

    MapFile read() && {
        do {
            scanner_.expect('{', "to open an entity of a Quake .map file");
            report_->check_count(scanner_.line(), map_.entities.size() + 1, max_entities, "entities");
            map_.entities.push_back(read_entity());
        } while (!scanner_.at_end());
        return std::move(map_);
    }

private:
    /// Keeps the highest dialect that the file has shown a sign of: later values of Dialect outrank earlier ones.
    void notice(Dialect dialect) { map_.dialect = std::max(map_.dialect, dialect); }

    MapEntity read_entity() {
        MapEntity entity;
        entity.line = scanner_.line();
        while (!scanner_.take('}')) {
            if (scanner_.next_is('"')) {
                read_key(entity);
            } else if (scanner_.take('{')) {
                read_shape(entity);
            } else {
                scanner_.refuse("a \"key\", a brush, or '}' to close the entity of line " +
                                std::to_string(entity.line));
            }
        }
        entity.class_name = lower_case(entity.value("classname"));
        return entity;
    }

    void read_key(MapEntity& entity) {
        const std::string key = lower_case(trimmed(scanner_.quoted()));
        std::erase_if(entity.keys, [&](const auto& pair) { return pair.first == key; });
        entity.keys.emplace_back(key, trimmed(scanner_.quoted()));
        report_->check_count(scanner_.line(), entity.keys.size(), max_keys_per_entity, "keys in one entity");
    }

    void read_shape(MapEntity& entity) {
        const int line = scanner_.line();
        if (scanner_.take_keyword("patchdef2") || scanner_.take_keyword("patchdef3")) {
            notice(Dialect::quake3);
            entity.patches.push_back(read_patch(line));
            scanner_.expect('}', "to close the patch");
        } else if (scanner_.take_keyword("brushdef")) {
            notice(Dialect::quake3_brushdef);
            scanner_.expect('{', "after brushDef");
            entity.brushes.push_back(read_brush(line, true));
            scanner_.expect('}', "to close the brush");
        } else {
            entity.brushes.push_back(read_brush(line, false));
        }
    }

    MapBrush read_brush(int line, bool has_matrices) {
        report_->check_count(line, ++brush_count_, max_brushes, "brushes");
        faces_.clear();
        while (!scanner_.take('}')) {
            if (!scanner_.next_is('(')) {
                scanner_.refuse("a face, or '}' to close the brush of line " + std::to_string(line));
            }
            faces_.push_back(read_face(has_matrices));
            report_->check_count(line, faces_.size(), max_faces_per_brush, "faces in one brush");
            report_->check_count(line, ++face_count_, max_faces, "faces");
        }
        return {faces_, line};
    }

    MapFace read_face(bool has_matrix) {
        MapFace face;
        face.line = scanner_.line();
        const std::array<MapPoint, 3> points{read_plane_point(), read_plane_point(), read_plane_point()};
        face.normal = normalized(cross(points[0] - points[1], points[2] - points[1]));
        face.distance = dot(face.normal, points[1]);
        if (has_matrix) {
            scanner_.expect('(', "to open the texture matrix");
            skip_group('(', 3, ')');
            skip_group('(', 3, ')');
            scanner_.expect(')', "to close the texture matrix");
        }
        face.texture = read_texture();
        if (!has_matrix) {
            skip_texture_placement();
        }
        read_quake2_bits(face);
        return face;
    }

    /// The game textures a face by its position in the world, so the map's own texture alignment is not kept.
    void skip_texture_placement() {
        if (scanner_.next_is('[')) {
            notice(Dialect::valve220);
            skip_group('[', 4, ']');
            skip_group('[', 4, ']');
            skip_numbers(3);
        } else {
            skip_numbers(5);
        }
    }

    void read_quake2_bits(MapFace& face) {
        std::array<double, 3> extra{};
        std::size_t count = 0;
        for (; scanner_.number_follows_on_line(); ++count) {
            extra[std::min<std::size_t>(count, 2)] = scanner_.number();
        }
        if (count >= extra.size()) {
            notice(Dialect::quake2);
            face.contents = to_bits(extra[0]);
            face.flags = to_bits(extra[1]);
        }
    }

    MapPoint read_coordinates() { return {scanner_.number(), scanner_.number(), scanner_.number()}; }

    MapPoint read_plane_point() {
        scanner_.expect('(', "to open one of the face's three points");
        const MapPoint point = read_coordinates();
        scanner_.expect(')', "after the point's three numbers");
        // The points need not be on the brush, so only those that would ruin the arithmetic are refused here.
        if (!is_within(point, 1e9)) {
            report_->check_coordinates(scanner_.line(), point);
        }
        return point;
    }

    void skip_numbers(int count) {
        for (int i = 0; i < count; ++i) {
            scanner_.number();
        }
    }

    void skip_group(char open, int numbers, char close) {
        scanner_.expect(open, "to open a texture axis");
        skip_numbers(numbers);
        scanner_.expect(close, "to close the texture axis");
    }

    void skip_to_closing_bracket() {
        while (!scanner_.take(')')) {
            scanner_.number();
        }
    }

    int read_texture() {
        const auto [entry, is_new] = texture_indices_.try_emplace(lower_case(scanner_.texture_name()),
                                                                  static_cast<int>(map_.textures.size()));
        if (is_new) {
            map_.textures.push_back(entry->first);
            report_->check_count(scanner_.line(), map_.textures.size(), max_textures, "textures");
            notice(entry->first.starts_with("common/") ? Dialect::quake3 : Dialect::standard);
        }
        return entry->second;
    }

    int read_patch_side() {
        const double side = scanner_.number();
        if (side < 3 || side > max_patch_side || std::floor(side / 2) * 2 + 1 != side) {
            report_->refuse(scanner_.line(),
                            "a patch's width and height must be odd, from 3 to " + std::to_string(max_patch_side));
        }
        return static_cast<int>(side);
    }

    Patch read_patch(int line) {
        report_->check_count(line, ++patch_count_, max_patches, "patches");
        Patch patch;
        patch.line = line;
        scanner_.expect('{', "after patchDef2");
        patch.texture = read_texture();
        scanner_.expect('(', "to open the patch's size");
        patch.rows = read_patch_side();
        patch.columns = read_patch_side();
        skip_to_closing_bracket();
        scanner_.expect('(', "to open the patch's rows");
        for (int row = 0; row < patch.rows; ++row) {
            read_patch_row(patch);
        }
        scanner_.expect(')', "after as many rows as the patch's size says");
        scanner_.expect('}', "to close patchDef2");
        return patch;
    }

    void read_patch_row(Patch& patch) {
        scanner_.expect('(', "to open a row of the patch");
        for (int column = 0; column < patch.columns; ++column) {
            scanner_.expect('(', "to open a control point");
            patch.points.push_back(read_coordinates());
            report_->check_coordinates(scanner_.line(), patch.points.back());
            skip_to_closing_bracket();
        }
        scanner_.expect(')', "after as many points as the patch's size says");
    }

    Scanner scanner_;
    const Report* report_;
    MapFile map_;
    std::map<std::string, int> texture_indices_;
    std::vector<MapFace> faces_;  ///< Of the brush being read.
    std::size_t brush_count_ = 0;
    std::size_t face_count_ = 0;
    std::size_t patch_count_ = 0;
};

}  // namespace

std::string_view MapEntity::value(std::string_view key) const {
    const auto found = std::ranges::find_if(keys, [&](const auto& pair) { return pair.first == key; });
    return found == keys.end() ? std::string_view() : found->second;
}

MapFile parse_map(std::string_view bytes, const Report& report) {
    report.check_count(1, bytes.size(), max_map_bytes, "bytes");
    const std::string text = decoded_text(bytes);
    return Parser(text, report).read();
}

}  // namespace breakwater::mapfile
