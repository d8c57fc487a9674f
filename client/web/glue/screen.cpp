// The renderer, in the worker that draws. page/screen_worker.ts drives it, and page/breakwater.d.ts explains each
// call.
#include <emscripten/bind.h>

#include <algorithm>
#include <stdexcept>

#include "client/render/renderer.h"
#include "client/web/glue/values.h"
#include "client/web/scene_coding.h"

namespace breakwater::web {
namespace {

class Screen {
public:
    void show(const std::string& scene, int quality) {
        reader_.read(scene);
        quality_ = quality < 0 ? suggested_ : static_cast<Quality>(quality);
    }

    [[nodiscard]] int quality() const { return static_cast<int>(quality_); }

    Value draw(Seconds now, double yaw, double pitch, int width, int height) {
        Frame frame = frame_at(reader_.scene(), now, {yaw, pitch});
        frame.quality = quality_;
        frame.width = width;
        frame.height = height;
        // A map's first frame bakes its light, so the HUD goes up alone before it, to say so.
        const std::uint64_t map = frame.world->map ? frame.world->map->hash : 0;
        const bool is_new_map = map != wanted_map_;
        wanted_map_ = map;
        frame.world = is_new_map ? nullptr : frame.world;

        Value result = Value::object();
        try {
            drawn_.report = renderer_.draw(frame);
        } catch (const std::runtime_error& error) {
            result.set("failure", std::string(error.what()));
            return result;
        }
        reader_.scene().events.clear();
        drawn_.map = is_new_map ? 0 : map;
        count_frame(now);
        result.set("report", copy_of_bytes(write_drawn_frame(drawn_)));
        result.set("tags", tags_value());
        return result;
    }

private:
    void count_frame(Seconds now) {
        constexpr Seconds averaged_over = 0.5;
        const Seconds interval = now - drawn_at_.value_or(now);
        drawn_at_ = now;
        drawn_.frames_per_second += (1 - drawn_.frames_per_second * interval) / std::max(averaged_over, interval);
    }

    [[nodiscard]] Value tags_value() const {
        Value tags = Value::global("Map").new_();
        for (const NameTag& tag : drawn_.report.name_tags) {
            tags.call<void>("set", tag.player, Value::array(std::vector{tag.x, tag.y}));
        }
        return tags;
    }

    Renderer renderer_;
    /// A guest's machine is most often a laptop, whose graphics a browser does not name reliably.
    Quality suggested_ = std::min(suggested_quality(), Quality::medium);
    Quality quality_ = suggested_;
    SceneReader reader_;
    std::uint64_t wanted_map_ = 0;
    DrawnFrame drawn_;
    std::optional<Seconds> drawn_at_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(screen) {
    emscripten::class_<Screen>("Screen")
        .constructor<>()
        .function("show", &Screen::show)
        .function("quality", &Screen::quality)
        .function("draw", &Screen::draw);
}

}  // namespace breakwater::web
