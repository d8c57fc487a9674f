#include "client/render/renderer.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "client/render/gl/painter.h"

namespace breakwater {

struct Renderer::Parts {
    std::optional<render::Painter> painter;
    std::shared_ptr<const GameMap> map;
    std::shared_ptr<const GameMap> baked_map;
    std::optional<render::LevelModel> level;
    render::Composer composer;
    FrameReport report;
    std::uint64_t wanted_map = 0;
    std::optional<Seconds> drawn_at;

    render::DrawCounts draw_world(const Frame& frame) {
        // Compare hashes, not pointers: the menu and a match may load the same map separately, and baking light is
        // slow.
        if (!baked_map || baked_map->hash != frame.world->map->hash) {
            baked_map = frame.world->map;
            level.emplace(*baked_map);
        }
        if (map != frame.world->map) {
            painter->forget_level();
            map = frame.world->map;
            composer = render::Composer(level->sky());
        }
        const render::Moment moment(frame);
        const render::Picture& picture = composer.compose(frame, moment);
        report.camera = picture.shot.viewpoint.camera;
        report.name_tags = picture.name_tags;
        return painter->paint(frame, moment, picture, *level);
    }

    render::DrawCounts draw_sky(Frame frame) {
        frame.pitch = 28;
        const render::Viewpoint viewpoint = render::free_viewpoint(frame, {});
        report.camera = viewpoint.camera;
        report.name_tags.clear();
        return painter->paint_sky(frame, viewpoint);
    }
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {}

Renderer::~Renderer() = default;

const FrameReport& Renderer::draw(const Frame& frame) {
    const auto start = std::chrono::steady_clock::now();
    if (!parts_->painter || parts_->painter->quality() != frame.quality) {
        parts_->painter.emplace(frame.quality);
    }
    const WorldView* world = frame.world;
    const bool has_world = world != nullptr && world->map && world->rules && world->water;
    const render::DrawCounts tally = has_world ? parts_->draw_world(frame) : parts_->draw_sky(frame);
    FrameReport& report = parts_->report;
    constexpr Seconds averaged_over = 0.5;
    const Seconds interval = frame.time - std::exchange(parts_->drawn_at, frame.time).value_or(frame.time);
    report.frames_per_second += (1 - report.frames_per_second * interval) / std::max(averaged_over, interval);
    report.map = has_world ? world->map->hash : 0;
    report.draw_calls = tally.draw_calls;
    report.triangles = tally.triangles;
    report.cpu_time = std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - start).count();
    return report;
}

const FrameReport& Renderer::draw_promptly(Frame frame) {
    const std::uint64_t map = frame.world != nullptr && frame.world->map ? frame.world->map->hash : 0;
    frame.world = std::exchange(parts_->wanted_map, map) == map ? frame.world : nullptr;
    return draw(frame);
}

Quality suggested_quality() {
    return render::is_software_renderer() ? Quality::low : Quality::high;
}

}  // namespace breakwater
