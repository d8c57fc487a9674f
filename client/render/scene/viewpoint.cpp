#include "client/render/scene/viewpoint.h"

#include <algorithm>
#include <cstring>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace breakwater::render {
namespace {

glm::vec3 to_glm(Vec3 v) {
    return {v.x, v.y, v.z};
}

Matrix from_glm(const glm::mat4& matrix) {
    Matrix result;
    std::memcpy(result.data(), &matrix, sizeof result);
    return result;
}

/// Built from the direction, not from a target, which would lose precision far from the origin.
glm::mat4 looking(Vec3 from, Vec3 forward, Vec3 up) {
    return glm::translate(glm::lookAt(glm::vec3(0), to_glm(forward), to_glm(up)), -to_glm(from));
}

glm::mat4 camera_matrix(const Viewpoint& view) {
    const float top = view.camera.tan_half_height * view.near_plane;
    const float side = top * view.camera.aspect;
    const float drop = top * view.camera.lens_drop;
    return glm::frustum(-side, side, -top - drop, top - drop, view.near_plane, far_plane) *
           looking(view.camera.position, view.camera.forward, view.camera.up);
}

}  // namespace

Matrix Viewpoint::view_projection() const {
    return from_glm(camera_matrix(*this));
}

Matrix Viewpoint::mirrored_view_projection(float height) const {
    return from_glm(glm::scale(glm::translate(camera_matrix(*this), {0, 0, 2 * height}), {1, 1, -1}));
}

Matrix Viewpoint::screen_to_direction(bool mirrored) const {
    const auto column = [mirrored](Vec3 axis) { return glm::vec4(axis.x, axis.y, mirrored ? -axis.z : axis.z, 0); };
    const Vec3 half_height = camera.up * camera.tan_half_height;
    return from_glm({column(camera.right * camera.tan_half_height * camera.aspect), column(half_height),
                     column(camera.forward - half_height * camera.lens_drop), glm::vec4(0)});
}

Vec3 Viewpoint::point_at(float x, float y, float depth) const {
    const Vec3 across = camera.right * x * camera.aspect + camera.up * (y - camera.lens_drop);
    return camera.position + (camera.forward + across * camera.tan_half_height) * depth;
}

Matrix sun_view_projection(Vec3 sun_direction, Vec3 centre, float width, int texels) {
    constexpr float half_depth = 400;
    const glm::mat4 view = looking({}, -sun_direction, {0, 0, 1});
    const float texel = width / static_cast<float>(texels);
    const glm::vec3 at = glm::floor(glm::vec3(view * glm::vec4(to_glm(centre), 1)) / texel) * texel;
    const float half = width / 2;
    return from_glm(
        glm::ortho(at.x - half, at.x + half, at.y - half, at.y + half, -at.z - half_depth, -at.z + half_depth) *
        view);
}

Matrix to_texture_space(const Matrix& view_projection) {
    Matrix result = view_projection;
    for (std::size_t column = 0; column < result.size(); column += 4) {
        for (std::size_t row = 0; row < 3; ++row) {
            result.at(column + row) = (result.at(column + row) + result.at(column + 3)) / 2;
        }
    }
    return result;
}

// Gribb and Hartmann's method: each side is the matrix's last row, plus or minus its first or second.
Frustum::Frustum(const Matrix& view_projection) {
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        const auto term = [&](std::size_t column) {
            const float row = view_projection.at(column * 4 + side / 2);
            return view_projection.at(column * 4 + 3) + (side % 2 == 0 ? row : -row);
        };
        const Vec3 inward{term(0), term(1), term(2)};
        sides_.at(side) = {normalized(inward), term(3) / length(inward)};
    }
}

bool Frustum::sees(const Box& box) const {
    const Vec3 half = box.size() / 2;
    return std::ranges::all_of(sides_, [&](const FrustumPlane& side) {
        return dot(side.inward, box.centre()) + side.offset >= -dot(highest(side.inward, -side.inward), half);
    });
}

bool Frustum::sees(Vec3 centre, float radius) const {
    return std::ranges::all_of(
        sides_, [&](const FrustumPlane& side) { return dot(side.inward, centre) + side.offset >= -radius; });
}

}  // namespace breakwater::render
