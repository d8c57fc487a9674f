// Takes the pictures of the catalogue and the README with the game's own renderer, from a file of staged shots.
#include <epoxy/gl.h>
#include <stb_image_write.h>

#include <iostream>

#include "client/render/renderer.h"
#include "shared/os/files.h"
#include "shared/script/script.h"
#include "shared/settings/toml_file.h"
#include "tests/client/render/support/offscreen.h"
#include "tests/client/render/support/stage.h"

namespace breakwater::testing {
namespace {

constexpr int jpeg_quality = 85;
constexpr Seconds tick_time = 1.0 / 60;

/// Poses and spray depend on earlier frames, so some are drawn before the picture. They may be few and tiny.
constexpr int rehearsed_ticks = 48;
constexpr int ticks_per_rehearsed_frame = 3;
constexpr int rehearsal_divisor = 12;

struct PictureSize {
    int width = 0;
    int height = 0;
};

std::vector<TomlValue> actors_of(const TomlValue& shot) {
    const auto actors = shot.find("players");
    return actors ? actors->list() : std::vector<TomlValue>();
}

/// Puts the shot's players on the stage, and returns what each of them does.
std::vector<ScriptController> cast(const TomlValue& shot, Stage& stage) {
    std::vector<ScriptController> scripts;
    for (const TomlValue& actor : actors_of(shot)) {
        actor.allow_only({"at", "script", "team"});
        const EntityId player = stage.add_player(actor.require("at").vector(max_level_coordinate));
        if (const auto team = actor.find("team")) {
            stage.command({.kind = CommandKind::set_team,
                           .player = player,
                           .value = static_cast<std::uint32_t>(team->whole_number(1, 2))});
        }
        scripts.emplace_back(parse_script(actor.require("script").text(), actor.path()));
    }
    return scripts;
}

/// A shot with no camera of its own is seen as the 2D game is.
void aim(const TomlValue& shot, Frame& frame) {
    frame.quality = Quality::high;
    if (!shot.find("from")) {
        frame.view = View::side;
        frame.partner = 1;
        return;
    }
    const Vec3 from = shot.require("from").vector(max_level_coordinate);
    const Vec3 way = shot.require("toward").vector(max_level_coordinate) - from;
    frame.free_camera = from;
    frame.yaw = to_degrees(angle_of(way.x, way.y));
    frame.pitch = to_degrees(angle_of(length(horizontal(way)), way.z));
    frame.field_of_view = 80;
}

void draw(const TomlValue& shot, PictureSize size, Renderer& renderer) {
    const auto mode = shot.find("mode");
    Stage stage(load_game_map(shot.require("map").text()), {.mode = mode ? mode->text() : ""});
    std::vector<ScriptController> scripts = cast(shot, stage);
    const PlayerState unturned;
    for (auto left = shot.require("ticks").whole_number(0, 36'000); left >= 0; --left) {
        for (EntityId player = 0; player < static_cast<EntityId>(scripts.size()); ++player) {
            stage.controls(player) = scripts[player].next({.self = &unturned});
        }
        Frame frame = stage.advance(tick_time);
        const bool is_rehearsed =
            left <= rehearsed_ticks && (left % ticks_per_rehearsed_frame == 0 || !frame.events.empty());
        if (left == 0 || (is_rehearsed && !scripts.empty())) {
            aim(shot, frame);
            frame.width = left == 0 ? size.width : size.width / rehearsal_divisor;
            frame.height = left == 0 ? size.height : size.height / rehearsal_divisor;
            renderer.draw(frame);
        }
    }
}

std::string capture(PictureSize size, bool is_png) {
    std::vector<std::uint8_t> pixels(std::size_t{3} * size.width * size.height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    std::string file;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
    };
    // OpenGL's rows run upward.
    stbi_flip_vertically_on_write(1);
    if (is_png) {
        stbi_write_png_to_func(append, &file, size.width, size.height, 3, pixels.data(), 0);
    } else {
        stbi_write_jpg_to_func(append, &file, size.width, size.height, 3, pixels.data(), jpeg_quality);
    }
    return file;
}

void take_pictures(const std::string& shots_path, const std::string& folder) {
    const TomlValue file = read_toml(shots_path);
    const PictureSize size{static_cast<int>(file.require("width").whole_number(64, 4096)),
                           static_cast<int>(file.require("height").whole_number(64, 4096))};
    const Offscreen window(size.width, size.height);
    if (!window.failure().empty()) {
        throw std::runtime_error(window.failure());
    }
    Renderer renderer;
    for (const TomlValue& shot : file.require("shot").list()) {
        shot.allow_only({"file", "map", "mode", "from", "toward", "ticks", "players"});
        draw(shot, size, renderer);
        const std::string path = folder + "/" + shot.require("file").text();
        write_file_atomically(path, capture(size, path.ends_with(".png")));
    }
}

}  // namespace
}  // namespace breakwater::testing

int main(int count, char** words) {
    if (count != 3) {
        std::cerr << "usage: take_pictures SHOTS.toml FOLDER\n";
        return 2;
    }
    try {
        breakwater::testing::take_pictures(words[1], words[2]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "take_pictures: " << error.what() << '\n';
        return 1;
    }
}
