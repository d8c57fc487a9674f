#include "client/app/render_thread.h"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <epoxy/gl.h>
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <stdexcept>
#include <utility>

#include "client/game/preferences.h"
#include "client/render/renderer.h"
#include "shared/os/background_worker.h"
#include "shared/os/clock.h"
#include "shared/os/log.h"

namespace breakwater {

/// Draws the interface with ImGui's back end, in whichever font a picture was laid out with.
class UiPainter {
public:
    /// The constructor and the destructor touch ImGui's context, so the main thread must be blocked during both.
    UiPainter() {
        ImGui_ImplOpenGL3_Init("#version 330 core");
        ImGui_ImplOpenGL3_NewFrame();
        texture_ = static_cast<GLuint>(std::bit_cast<std::uintptr_t>(ImGui::GetIO().Fonts->TexID));
    }

    ~UiPainter() { ImGui_ImplOpenGL3_Shutdown(); }
    UiPainter(const UiPainter&) = delete;
    UiPainter& operator=(const UiPainter&) = delete;

    void paint(UiPicture& picture) {
        if (picture.font() != font_) {
            font_ = picture.font();
            upload(texture_, *font_);
        }
        ImGui_ImplOpenGL3_RenderDrawData(
            &picture.draw_data(texture_, [this](const auto& image) { return texture_of(image); }));
    }

private:
    static void upload(GLuint texture, const ui::Image& image) {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.pixels.data());
    }

    GLuint texture_of(const std::shared_ptr<const ui::Image>& image) {
        GLuint& texture = pictures_[image];
        if (texture == 0) {
            glGenTextures(1, &texture);
            upload(texture, *image);
        }
        return texture;
    }

    GLuint texture_ = 0;
    std::map<std::shared_ptr<const ui::Image>, GLuint> pictures_;  ///< Freed with the OpenGL context.
    std::shared_ptr<const ui::Image> font_;
};

RenderThread::RenderThread(SDL_Window* window, SceneMailbox& mailbox, Swap swap)
    : window_(window), mailbox_(&mailbox), swap_(std::move(swap)) {
    auto started = std::make_shared<std::promise<void>>();
    const std::future<void> has_started = started->get_future();
    thread_ = start_thread([this, started] {
        // If starting fails, returning breaks the promise, which also ends the wait below.
        std::promise<void> promise = std::move(*started);
        attempt([&] { run_with_context(promise); });
        SDL_TLSCleanup();  // SDL does this by itself only for threads that it started.
    });
    has_started.wait();
}

RenderThread::~RenderThread() {
    stopping_ = true;
    stopping_.notify_one();
    thread_.join();
}

RenderThread::Feedback RenderThread::collect() {
    const std::lock_guard lock(mutex_);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return {feedback_.last_frame, std::exchange(feedback_.screenshot, "")};
}

void RenderThread::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception&) {
        const std::lock_guard lock(mutex_);
        failure_ = std::current_exception();
    }
}

void RenderThread::run_with_context(std::promise<void>& started) {
    const std::unique_ptr<void, void (*)(void*)> context(SDL_GL_CreateContext(window_), SDL_GL_DeleteContext);
    if (!context) {
        throw std::runtime_error(std::string("the graphics driver has no OpenGL 3.3: ") + SDL_GetError());
    }
    Renderer renderer;
    UiPainter painter;
    log_info(fmt::format("drawing with {}", reinterpret_cast<const char*>(glGetString(GL_RENDERER))));
    started.set_value();
    attempt([&] { draw_frames(renderer, painter); });
    // Even after a failure, keep the painter until the main thread blocks, as its destructor touches ImGui.
    stopping_.wait(false);
}

void RenderThread::draw_frames(Renderer& renderer, UiPainter& painter) {
    // The first frame is slow, as it compiles the shaders. Clear the window so that it shows no garbage meanwhile.
    glClear(GL_COLOR_BUFFER_BIT);
    swap_(window_);

    const Quality suggested = suggested_quality();
    std::optional<bool> vsync;
    for (Seconds due = steady_now(); !stopping_;) {
        const bool was_asked = wants_screenshot_;
        const Seconds start = steady_now();
        auto [picture, frame] = mailbox_->take(start);
        frame.quality = picture.quality.value_or(suggested);
        const FrameReport& drawn = renderer.draw_promptly(frame);
        picture.ui.place_tags(drawn.name_tags);
        painter.paint(picture.ui);
        const bool lacks_map = picture.awaits_map || (picture.scene.world.map && drawn.map == 0);
        const bool captures = was_asked && !lacks_map && wants_screenshot_.exchange(false);
        report(drawn, captures ? capture_png(frame.width, frame.height) : "");

        if (vsync != picture.vsync) {
            vsync = picture.vsync;
            SDL_GL_SetSwapInterval(picture.vsync ? 1 : 0);
        }
        swap_(window_);
        due = std::max(due + 1.0 / (picture.frame_cap > 0 ? picture.frame_cap : max_frame_cap), start);
        sleep_until(due);
    }
}

void RenderThread::report(const FrameReport& drawn, std::string screenshot) {
    const std::lock_guard lock(mutex_);
    feedback_.last_frame = drawn;
    if (!screenshot.empty()) {
        feedback_.screenshot = std::move(screenshot);
    }
}

}  // namespace breakwater
