#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <map>
#include <memory>

namespace breakwater {

/// Keeps each gamepad open while it is plugged in, as SDL sends events only for open ones.
class OpenGamepads {
public:
    void handle(const SDL_Event& event) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
                SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose);
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            pads_.erase(event.cdevice.which);
        }
    }

private:
    std::map<SDL_JoystickID, std::shared_ptr<SDL_GameController>> pads_;
};

}  // namespace breakwater
