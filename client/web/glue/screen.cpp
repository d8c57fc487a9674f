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
        Value result = Value::object();
        try {
            const FrameReport& drawn = renderer_.draw_promptly(frame);
            Value tags = Value::global("Map").new_();
            for (const NameTag& tag : drawn.name_tags) {
                tags.call<void>("set", tag.player, Value::array(std::vector{tag.x, tag.y}));
            }
            result.set("report", copy_of_bytes(write_drawn_frame(drawn)));
            result.set("tags", tags);
        } catch (const std::runtime_error& error) {
            result.set("failure", std::string(error.what()));
        }
        reader_.scene().events.clear();
        return result;
    }

private:
    Renderer renderer_;
    /// A guest's machine is most often a laptop, whose graphics a browser does not name reliably.
    Quality suggested_ = std::min(suggested_quality(), Quality::medium);
    Quality quality_ = suggested_;
    SceneReader reader_;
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
