#include "client/render/gl/painter.h"

#include <algorithm>

namespace breakwater::render {
namespace {

static_assert(sizeof(Sprite) == 36 && sizeof(Wake) == 20 && sizeof(Globals) % 16 == 0);

// The side of each square shadow map, in metres.
constexpr float widest_shadow = 220;
constexpr float close_shadow_width = 56;
constexpr float wake_width = 56;

/// Restores the state that every pass expects, as a menu may have changed it between frames.
void reset_state() {
    for (const GLenum feature : {GL_BLEND, GL_SCISSOR_TEST, GL_DITHER}) {
        glDisable(feature);
    }
    enable_clip_plane(false);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glBlendEquation(GL_FUNC_ADD);
}

void send_globals(const Object& buffer, const Globals& globals) {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof globals, &globals, GL_STREAM_DRAW);
}

/// Makes the globals' buffer early, as baking the textures needs it bound.
Object first_globals() {
    Object buffer(glGenBuffers, glDeleteBuffers);
    reset_state();
    send_globals(buffer, {});
    return buffer;
}

void set_sky(Globals& globals, const Sky& sky) {
    const auto linear = [](Vec3 colour) {
        return Vec3{colour.x * colour.x, colour.y * colour.y, colour.z * colour.z};
    };
    constexpr float sun_strength = 1.4F;
    globals.sun_direction = sky.sun_direction;
    globals.sun_colour = linear(sky.sun_colour) * sun_strength;
    globals.zenith_colour = linear(sky.zenith_colour);
    globals.horizon_colour = linear(sky.horizon_colour);
    globals.shade_colour = linear(sky.shade_colour);
    globals.cloud_cover = sky.clouds;
    globals.haze_range = sky.haze_range;
}

/// The centre of the ground that needs detail: near the shot's focus, and shifted ahead of it.
Vec3 area_of_interest(const Shot& shot, float width) {
    return shot.focus + horizontal(shot.viewpoint.camera.forward) * width * 0.25F;
}

}  // namespace

Painter::Painter(Quality quality)
    : quality_(quality),
      budget_(budget_of(quality)),
      globals_buffer_(first_globals()),
      wide_shadow_(TextureUnit::wide_shadow, budget_.wide_shadow_texels),
      close_shadow_(TextureUnit::close_shadow, std::max(budget_.close_shadow_texels, 1)),
      wakes_(TextureUnit::wakes, {.width = budget_.wake_texels, .height = budget_.wake_texels}) {}

void Painter::forget_level() {
    water_.reset();
    wide_shadow_centre_.reset();
}

DrawCounts Painter::paint_sky(const Frame& frame, const Viewpoint& viewpoint) {
    begin(frame, viewpoint);
    set_sky(globals_, {});
    look_through(viewpoint.view_projection());
    targets_->scene.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_sky(viewpoint, false);
    present(black.faded(0));
    return tally_;
}

DrawCounts Painter::paint(const Frame& frame, const Moment& moment, const Picture& picture, LevelModel& level) {
    const Job job{moment, picture, level};
    const Viewpoint& viewpoint = picture.shot.viewpoint;
    begin(frame, viewpoint);
    set_sky(globals_, level.sky());
    const LightVolume& light = level.light();
    globals_.volume_origin = light.origin;
    globals_.volume_cell = light.cell;
    for (const int axis : {0, 1, 2}) {
        globals_.volume_scale[axis] = 1 / (light.cell * static_cast<float>(light.size.at(axis)));
    }
    if (!water_ || !water_->fits(*moment.world().water)) {
        water_.emplace(moment, level.bounds(), quality_);
    }
    water_->update(moment, picture.shot, picture.dt);
    const bool shows_water = water_->is_in_sight() || viewpoint.camera.under_water;

    draw_wide_shadow(job);
    draw_close_shadow(job);
    if (shows_water) {
        draw_wakes(job);
    }
    if (const std::optional<float> mirror_level = water_->mirror_level()) {
        draw_mirror(job, *mirror_level);
    }

    look_through(viewpoint.view_projection());
    targets_->scene.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    if (picture.shot.is_cutaway) {
        const float cut = viewpoint.camera.position.y + viewpoint.near_plane + solid_section_depth;
        level.draw_section(world_, cut, moment.device_offsets(), tally_);
    }
    draw_solids(job, far_plane, 1);
    draw_sky(viewpoint, false);
    if (shows_water) {
        targets_->scene.copy_to(targets_->copy.framebuffer, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        targets_->scene.bind();
        water_->draw(moment, picture.shot, tally_);
    }
    draw_translucent(job);
    draw_ghost(job);
    draw_first_person_limbs(job);
    present(picture.flash);
    return tally_;
}

void Painter::begin(const Frame& frame, const Viewpoint& viewpoint) {
    const int width = std::max(frame.width, 1);
    const int height = std::max(frame.height, 1);
    if (!targets_ || targets_->width != width || targets_->height != height) {
        targets_.emplace(width, height, budget_);
    }
    reset_state();
    tally_ = {};
    globals_.eye = viewpoint.camera.position;
    globals_.camera_right = viewpoint.camera.right;
    globals_.camera_up = viewpoint.camera.up;
    globals_.near_plane = viewpoint.near_plane;
    globals_.time = wrapped_time(frame.time);
    globals_.pixel_size = {1 / static_cast<float>(width), 1 / static_cast<float>(height)};
}

/// The level's shadows do not move, so redraw this map only when the focus has moved far.
void Painter::draw_wide_shadow(const Job& job) {
    const Box& bounds = job.level.bounds();
    const float diagonal = length(bounds.size()) + 8;
    const float width = std::min(diagonal, widest_shadow);
    const Vec3 centre = diagonal <= widest_shadow ? bounds.centre() : job.picture.shot.focus;
    if (wide_shadow_centre_ && length(*wide_shadow_centre_ - centre) < width / 8) {
        return;
    }
    wide_shadow_centre_ = centre;
    const Matrix matrix = sun_view_projection(globals_.sun_direction, centre, width, budget_.wide_shadow_texels);
    globals_.wide_shadow_matrix = to_texture_space(matrix);
    globals_.wide_shadow_texel = width / static_cast<float>(budget_.wide_shadow_texels);
    look_through(matrix);
    wide_shadow_.framebuffer.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    job.level.draw(world_depth_, {matrix, centre}, tally_);
}

void Painter::draw_close_shadow(const Job& job) {
    if (budget_.close_shadow_texels == 0) {
        return;
    }
    const Vec3 centre = area_of_interest(job.picture.shot, close_shadow_width);
    const Matrix matrix =
        sun_view_projection(globals_.sun_direction, centre, close_shadow_width, budget_.close_shadow_texels);
    globals_.close_shadow_matrix = to_texture_space(matrix);
    globals_.close_shadow_texel = close_shadow_width / static_cast<float>(budget_.close_shadow_texels);
    look_through(matrix);
    close_shadow_.framebuffer.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    job.level.draw(world_depth_, {matrix, centre, job.moment.device_offsets()}, tally_);
    shapes_.draw(shape_depth_, job.picture.shapes, shapes_in_view(job.picture.shot.viewpoint, 0.3F), tally_);
}

void Painter::draw_wakes(const Job& job) {
    const std::vector<Wake>& rings = job.picture.wakes;
    if (!has_wakes_ && rings.empty()) {
        return;
    }
    has_wakes_ = !rings.empty();
    const float texel = wake_width / static_cast<float>(budget_.wake_texels);
    const Vec3 centre = area_of_interest(job.picture.shot, wake_width);
    const auto corner = [&](float middle) { return std::floor(middle / texel) * texel - wake_width / 2; };
    globals_.wake_origin = {corner(centre.x), corner(centre.y)};
    globals_.wake_scale = 1 / wake_width;
    send_globals(globals_buffer_, globals_);
    wakes_.framebuffer.bind();
    glClearColor(128.0F / 255, 128.0F / 255, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    // Keep the outermost texels calm, as they are sampled for all the water beyond the map.
    glScissor(1, 1, budget_.wake_texels - 2, budget_.wake_texels - 2);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    wake_.use();
    wake_rings_.set_instances(rings);
    wake_rings_.draw_quads(tally_, rings.size());
    reset_state();
}

void Painter::draw_mirror(const Job& job, float level) {
    const Viewpoint& viewpoint = job.picture.shot.viewpoint;
    globals_.clip_plane = {0, 0, 1, -level};
    globals_.eye.z = 2 * level - viewpoint.camera.position.z;
    look_through(viewpoint.mirrored_view_projection(level));
    targets_->mirror.framebuffer.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    enable_clip_plane(true);
    glFrontFace(GL_CW);
    draw_solids(job, budget_.mirrored_body_range, 0.5F / static_cast<float>(budget_.mirror_divisor));
    glFrontFace(GL_CCW);
    enable_clip_plane(false);
    draw_sky(viewpoint, true);
    // WebGL and Mesa clip by the plane even while it is disabled.
    globals_.clip_plane = no_clipping;
    globals_.eye = viewpoint.camera.position;
}

void Painter::draw_solids(const Job& job, float body_range, float resolution) {
    ShapeBatch::Selection bodies = shapes_in_view(job.picture.shot.viewpoint, resolution);
    bodies.range = body_range;
    shapes_.draw(shape_, std::span(job.picture.shapes).first(job.picture.visible_shapes), bodies, tally_);
    job.level.draw(world_, {globals_.view_projection, globals_.eye, job.moment.device_offsets()}, tally_);
}

void Painter::draw_sky(const Viewpoint& viewpoint, bool mirrored) {
    sky_.use();
    sky_.set("screen_to_direction", viewpoint.screen_to_direction(mirrored));
    screen_.draw_screen(tally_);
}

void Painter::draw_translucent(const Job& job) {
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    job.level.draw(world_, {globals_.view_projection, globals_.eye, job.moment.device_offsets(), true}, tally_);
    glDisable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    sprite_.use();
    sprites_.set_instances(job.picture.sprites);
    sprites_.draw_quads(tally_, job.picture.sprites.size());
    reset_state();
}

/// Draws depth first, so that only the ghost's nearest surface shows, and not each limb through the others.
void Painter::draw_ghost(const Job& job) {
    if (job.picture.ghost.empty()) {
        return;
    }
    const ShapeBatch::Selection selection = shapes_in_view(job.picture.shot.viewpoint, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_ONE);
    shapes_.draw(ghost_, job.picture.ghost, selection, tally_);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    shapes_.draw(ghost_, job.picture.ghost, selection, tally_);
    reset_state();
}

/// The limbs use the nearest part of the depth range, so that they never sink into a wall.
void Painter::draw_first_person_limbs(const Job& job) {
    set_depth_range(0, 0.01F);
    shapes_.draw(shape_, job.picture.first_person_limbs, shapes_in_view(job.picture.shot.viewpoint, 2), tally_);
    set_depth_range(0, 1);
}

void Painter::present(Colour flash) {
    targets_->scene.copy_to(targets_->copy.framebuffer, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    present_.use();
    present_.set("flash", to_shares(flash));
    screen_.draw_screen(tally_);
    // Whatever draws next, such as a menu, expects texture unit 0 to be active.
    glActiveTexture(GL_TEXTURE0);
}

void Painter::look_through(const Matrix& view_projection) {
    globals_.view_projection = view_projection;
    send_globals(globals_buffer_, globals_);
}

ShapeBatch::Selection Painter::shapes_in_view(const Viewpoint& viewpoint, float resolution) const {
    const float focal_length = static_cast<float>(targets_->height) / 2 / viewpoint.camera.tan_half_height;
    return {globals_.view_projection, viewpoint.camera.position, focal_length * resolution * budget_.shape_detail};
}

}  // namespace breakwater::render
