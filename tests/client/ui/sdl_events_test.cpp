#include "client/ui/sdl_events.h"

#include <gtest/gtest.h>

#include "tests/client/ui/sdl_devices.h"

namespace breakwater::testing {
namespace {

TEST(SdlEvents, KeysGoByTheirPlaceAndNotTheirLetter) {
    constexpr SDL_Keycode cyrillic_tse = 0x446;
    for (const SDL_Keycode letter : {SDL_Keycode{SDLK_z}, cyrillic_tse}) {
        const InputEvent event = input_event_of(key_event(SDL_SCANCODE_W, true, letter)).value();
        EXPECT_EQ(control_change(event).value().control, control_named("W"));
    }
}

TEST(SdlEvents, AKeysAutoRepeatIsNoPress) {
    SDL_Event event = key_event(SDL_SCANCODE_W, true);
    event.key.repeat = 1;
    EXPECT_FALSE(input_event_of(event));
}

// Release 0.1.0 took the names in its settings file from SDL.
TEST(SdlEvents, EachKeyHasTheNameThatSdlGivesIt) {
    for (int code = 1; code < key_code_end; ++code) {
        const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
        if (*name != '\0' && SDL_GetScancodeFromName(name) == code) {
            EXPECT_EQ(control_name({Control::Kind::key, code}), name);
        }
    }
}

}  // namespace
}  // namespace breakwater::testing
