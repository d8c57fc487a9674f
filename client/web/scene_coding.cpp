#include "client/web/scene_coding.h"

#include <cassert>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "shared/settings/move_file.h"

namespace breakwater::web {
namespace {

template <class Value>
concept Plain = std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>;

template <class List>
concept PlainList = !Plain<List> && Plain<typename List::value_type>;

class Writer {
public:
    void operator()(const auto&... values) { (add(values), ...); }

    std::string take() { return std::move(bytes_); }

private:
    void add(const Plain auto& value) { bytes_.append(reinterpret_cast<const char*>(&value), sizeof value); }

    void add(const PlainList auto& list) {
        add(list.size());
        bytes_.append(reinterpret_cast<const char*>(list.data()), std::span(list).size_bytes());
    }

    std::string bytes_;
};

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    void operator()(auto&... values) { (fill(values), ...); }

    template <class Value>
    Value next() {
        Value value{};
        fill(value);
        return value;
    }

private:
    void fill(Plain auto& value) { copy_to(std::span(&value, 1)); }

    void fill(PlainList auto& list) {
        list.resize(next<std::size_t>());
        copy_to(std::span(list));
    }

    template <class Value>
    void copy_to(std::span<Value> values) {
        assert(values.size_bytes() <= rest_.size());
        rest_.remove_prefix(rest_.copy(reinterpret_cast<char*>(values.data()), values.size_bytes()));
    }

    std::string_view rest_;
};

// Each of these takes its struct apart, so that a field which is added to the struct and not here does not compile.

void code_world(auto& coder, auto& world) {
    auto& [map, rules, water, tick, fraction, devices, device_delays, entities, self, eye, eye_velocity, yaw_offset,
           predicted, ghost, simulated] = world;
    coder(tick, fraction, devices, device_delays, entities, self, eye, eye_velocity, yaw_offset, predicted, ghost,
          simulated);
}

void code_staging(auto& coder, auto& staging) {
    auto& [kits, winners, replayed_goal, race_ghost, next_gate] = staging;
    coder(kits, winners, replayed_goal, race_ghost, next_gate);
}

/// What is left out is filled in as the frame is drawn.
void code_frame(auto& coder, auto& frame) {
    auto& [world, events, time, world_age, pace, yaw, pitch, view, free_camera, followed, partner, field_of_view,
           staging, quality, width, height, show_ghost, show_hitboxes] = frame;
    coder(pace, view, free_camera, followed, partner, field_of_view, show_ghost, show_hitboxes);
    code_staging(coder, staging);
}

void code_scene(auto& coder, auto& scene) {
    auto& [world, events, made_at, pace, frame] = scene;
    coder(events, made_at, pace);
    code_world(coder, world);
    code_frame(coder, frame);
}

void code_drawn_frame(auto& coder, auto& drawn) {
    auto& [camera, name_tags, map, frames_per_second, draw_calls, triangles, cpu_time] = drawn;
    coder(camera, name_tags, map, frames_per_second, draw_calls, triangles, cpu_time);
}

/// Which of a world's large parts follow.
struct News {
    bool has_world = false;
    bool map = false;
    bool rules = false;
    bool water = false;
};

}  // namespace

std::string SceneWriter::write(const Scene& scene) {
    const WorldView& world = scene.world;
    News news{.has_world = world.map && world.rules && world.water};
    if (news.has_world) {
        news.map = world.map != map_;
        news.rules = world.rules != rules_;
        news.water = world.water != water_ || news.map || news.rules;
    }
    map_ = news.has_world ? world.map : nullptr;
    rules_ = news.has_world ? world.rules : nullptr;
    water_ = world.water;

    Writer writer;
    code_scene(writer, scene);
    writer(news);
    if (news.map) {
        writer(world.map->name, world.map->text);
    }
    if (news.rules) {
        writer(world.rules->tuning, world.rules->moves.source);
    }
    if (news.water) {
        writer(world.water->keyframe());
    }
    return writer.take();
}

void SceneReader::read(std::string_view bytes) {
    Reader reader(bytes);
    std::vector<Event> events = std::exchange(scene_.events, {});
    code_scene(reader, scene_);
    add_undrawn_events(events, scene_.events);
    scene_.events = std::move(events);

    WorldView& world = scene_.world;
    const auto news = reader.next<News>();
    if (!news.has_world) {
        world = {};
    }
    if (news.map) {
        auto name = reader.next<std::string>();
        world.map = parse_game_map(std::move(name), reader.next<std::string>());
    }
    if (news.rules) {
        const auto tuning = reader.next<Tuning>();
        world.rules =
            std::make_shared<const Rules>(Rules{tuning, parse_moves(reader.next<std::string>(), "the moves")});
    }
    if (news.map || news.rules) {
        still_water_.emplace(world.map->level, world.rules->tuning);
    }
    if (news.water) {
        auto water = std::make_shared<Water>(*still_water_);
        if (!water->load_keyframe(reader.next<std::string>())) {
            throw std::logic_error("a scene's water does not fit its map and its rules");
        }
        world.water = std::move(water);
    }
}

std::string write_drawn_frame(const FrameReport& frame) {
    Writer writer;
    code_drawn_frame(writer, frame);
    return writer.take();
}

FrameReport read_drawn_frame(std::string_view bytes) {
    FrameReport frame;
    Reader reader(bytes);
    code_drawn_frame(reader, frame);
    return frame;
}

}  // namespace breakwater::web
