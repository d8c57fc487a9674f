#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <future>
#include <mutex>
#include <string>
#include <thread>

#include "client/app/scene_mailbox.h"

struct SDL_Window;

namespace breakwater {

class Renderer;
class UiPainter;

/// Shows the frame that was just drawn. It may block for any length of time.
using Swap = std::function<void(SDL_Window*)>;

/// Owns the OpenGL context, and draws the mailbox's newest scene again and again.
class RenderThread {
public:
    struct Feedback {
        FrameReport last_frame;
        std::string screenshot;  ///< A PNG file's bytes, once after each request.
    };

    /// The mailbox must hold a scene. A driver that lacks OpenGL 3.3 makes collect() throw.
    RenderThread(SDL_Window* window, SceneMailbox& mailbox, Swap swap);
    ~RenderThread();

    /// Captures the next frame that starts.
    void request_screenshot() { wants_screenshot_ = true; }

    /// Fetches the latest feedback. Rethrows the exception that ended the thread, if any.
    Feedback collect();

private:
    void run_with_context(std::promise<void>& started);
    void draw_frames(Renderer& renderer, UiPainter& painter);
    void report(const FrameReport& drawn, std::string screenshot);

    /// Runs `work`, and stores any exception for collect().
    void attempt(const std::function<void()>& work);

    SDL_Window* window_;
    SceneMailbox* mailbox_;
    Swap swap_;
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> wants_screenshot_ = false;

    std::mutex mutex_;  ///< Guards the next two members.
    Feedback feedback_;
    std::exception_ptr failure_;

    std::thread thread_;
};

}  // namespace breakwater
