#pragma once

#include <utility>

#include "client/input/player_input.h"
#include "shared/script/script.h"

namespace breakwater {

/// Plays an input script, and keeps the script's view angles for the camera.
class ScriptedPlayer final : public Controller {
public:
    explicit ScriptedPlayer(Script script) : script_(std::move(script)) {}

    Controls next(const Situation& situation) override {
        const Controls controls = script_.next(situation);
        view_ = {controls.yaw, controls.pitch};
        return controls;
    }

    [[nodiscard]] ViewAngles view() const { return view_; }
    [[nodiscard]] bool finished() const { return script_.finished(); }

private:
    ScriptController script_;
    ViewAngles view_;
};

}  // namespace breakwater
