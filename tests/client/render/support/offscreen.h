#pragma once

#include <array>
#include <string>

struct SDL_Window;

namespace breakwater::testing {

/// A current OpenGL context whose window is on no display.
class Offscreen {
public:
    Offscreen(int width, int height);
    ~Offscreen();
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;

    /// Why there is no context, or empty if there is one.
    [[nodiscard]] const std::string& failure() const { return failure_; }

    /// Waits for all that was drawn, and returns OpenGL's first error, or 0.
    static unsigned finish();

    /// The mean red, green and blue, from 0 to 255, of a few pixels around a point: from 0 to 1 rightward and down.
    [[nodiscard]] std::array<int, 3> colour_at(float x, float y) const;

private:
    int width_;
    int height_;
    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    std::string failure_;
};

}  // namespace breakwater::testing
