#include "tests/support/map_text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace breakwater::testing {
namespace {

std::string in_units(Vec3 metres) {
    std::string text;
    for (int axis = 0; axis < 3; ++axis) {
        std::array<char, 32> digits{};
        char* end = std::to_chars(digits.data(), digits.data() + digits.size(), metres[axis] * 32.0).ptr;
        text += (axis == 0 ? "" : " ") + std::string(digits.data(), end);
    }
    return text;
}

std::vector<Vec3> corners_of(Vec3 low, Vec3 high) {
    std::vector<Vec3> corners;
    for (const float z : {low.z, high.z}) {
        for (const float y : {low.y, high.y}) {
            corners.push_back({low.x, y, z});
            corners.push_back({high.x, y, z});
        }
    }
    return corners;
}

/// Collects the faces of a hull: the triangles that have every point behind them.
class HullFaces {
public:
    HullFaces(const std::vector<Vec3>& points, std::string_view texture) : points_(&points), texture_(texture) {}

    void consider(Vec3 a, Vec3 b, Vec3 c) {
        const Vec3 normal = normalized(cross(a - b, c - b));
        const auto in_front = [&](Vec3 point) { return dot(normal, point - b) > 1e-4F; };
        const auto same = [&](Vec3 other) { return length(other - normal) < 1e-4F; };
        if (normal == Vec3{} || std::ranges::any_of(*points_, in_front) || std::ranges::any_of(normals_, same)) {
            return;
        }
        normals_.push_back(normal);
        text_ +=
            "( " + in_units(a) + " ) ( " + in_units(b) + " ) ( " + in_units(c) + " ) " + texture_ + " 0 0 0 1 1\n";
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    const std::vector<Vec3>* points_;
    std::string texture_;
    std::vector<Vec3> normals_;
    std::string text_;
};

}  // namespace

std::string box_brush(Vec3 low, Vec3 high, std::string_view texture) {
    return hull_brush(corners_of(low, high), texture);
}

std::string ramp_brush(Vec3 low, Vec3 high, Vec3 uphill, std::string_view texture) {
    std::vector<Vec3> corners = corners_of(low, high);
    const Vec3 centre = (low + high) * 0.5F;
    std::erase_if(corners, [&](Vec3 corner) { return corner.z == high.z && dot(corner - centre, uphill) < 0; });
    return hull_brush(corners, texture);
}

std::string with_bits(std::string brush, int contents, int flags) {
    const std::string bits = " " + std::to_string(contents) + " " + std::to_string(flags) + " 0";
    for (std::size_t at = brush.find(" 1 1\n"); at != std::string::npos; at = brush.find(" 1 1\n", at + 1)) {
        brush.insert(at + 4, bits);
    }
    return brush;
}

std::string hull_brush(const std::vector<Vec3>& points, std::string_view texture) {
    HullFaces faces(points, texture);
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = a + 1; b < points.size(); ++b) {
            for (std::size_t c = b + 1; c < points.size(); ++c) {
                faces.consider(points[a], points[b], points[c]);
                faces.consider(points[c], points[b], points[a]);
            }
        }
    }
    return "{\n" + faces.text() + "}\n";
}

MapText& MapText::brush(std::string_view text) {
    world_ += text;
    return *this;
}

MapText& MapText::spawn(Vec3 feet, int yaw_degrees) {
    return point_entity("info_player_deathmatch", feet + Vec3{0, 0, 0.75F},
                        {{"angle", std::to_string(yaw_degrees)}});
}

MapText& MapText::point_entity(std::string_view class_name, Vec3 origin, Keys keys) {
    keys.emplace_back("origin", in_units(origin));
    return entity(class_name, keys);
}

MapText& MapText::entity(std::string_view class_name, const Keys& keys, std::string_view brushes) {
    entities_.append("{\n\"classname\" \"").append(class_name).append("\"\n");
    for (const auto& [key, value] : keys) {
        entities_.append("\"").append(key).append("\" \"").append(value).append("\"\n");
    }
    entities_.append(brushes).append("}\n");
    return *this;
}

std::string MapText::text() const {
    return "{\n\"classname\" \"worldspawn\"\n" + world_ + "}\n" + entities_;
}

}  // namespace breakwater::testing
