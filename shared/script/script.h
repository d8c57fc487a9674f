// Input scripts: each line is a number of ticks, then what is held during them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "shared/math/time.h"
#include "shared/sim/controller.h"

namespace breakwater {

constexpr std::size_t max_script_bytes = std::size_t{16} << 20U;
constexpr Tick max_script_ticks = 100'000'000;

struct ScriptLine {
    Tick ticks = 0;
    Controls controls;          ///< Its axes and buttons. The view comes from the fields below.
    std::optional<double> yaw;  ///< Degrees, in the world.
    std::optional<double> pitch;
    double turn = 0;  ///< Degrees of yaw that are added before each tick.
};

struct Script {
    std::vector<ScriptLine> lines;

    [[nodiscard]] Tick ticks() const;
};

/// `file_name` is for messages. Throws InputError.
Script parse_script(std::string_view bytes, std::string_view file_name);

/// Plays a script once, and then holds nothing.
class ScriptController final : public Controller {
public:
    explicit ScriptController(Script script);

    Controls next(const Situation& situation) override;

    /// Whether next() has given the script's last tick.
    [[nodiscard]] bool finished() const { return ticks_left_ == 0; }

private:
    void begin_line(const Situation& situation);

    Script script_;
    Tick ticks_left_;
    std::size_t lines_begun_ = 0;
    Tick ticks_left_in_line_ = 0;
    double yaw_ = 0;
    double pitch_ = 0;
};

}  // namespace breakwater
