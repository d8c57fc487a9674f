#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/input/input_settings.h"
#include "client/prediction/input_delay.h"
#include "client/render/frame.h"

namespace breakwater {

/// What the player sets once and keeps: the contents of settings.toml.
struct Preferences {
    std::string name;  ///< Empty for the login name.
    int colour = 0;    ///< An index in the palette, from 1. With 0 the server picks.
    std::string last_address;
    bool show_hint = true;
    InputSettings input;
    float field_of_view = 100;
    float volume = 0.8F;
    std::optional<Quality> quality;  ///< Unset to choose by the graphics driver.
    bool fullscreen = false;
    bool vsync = true;
    int frame_cap = 0;  ///< Frames a second, or 0 for no cap.
    int width = 1280;   ///< The window's size.
    int height = 720;
    InputDelay input_delay;

    bool operator==(const Preferences&) const = default;
};

struct PreferenceRange {
    double lowest = 0;
    double highest = 1;
};

constexpr PreferenceRange sensitivity_range{0.1, 20};
constexpr PreferenceRange field_of_view_range{60, 140};
constexpr PreferenceRange volume_range{0, 1};
constexpr int min_window_width = 640;
constexpr int min_window_height = 360;
constexpr int max_window_side = 16384;
constexpr int max_frame_cap = 1000;
constexpr std::size_t max_address_bytes = 260;

/// The options of a setting that may be left to the game: "auto", and then each value in order.
std::vector<std::string> options_of(std::optional<Quality> quality);
std::vector<std::string> options_of(InputDelay delay);

template <class Option>
int place_among_options(std::optional<Option> setting) {
    return setting ? static_cast<int>(*setting) + 1 : 0;
}

template <class Option>
void choose_option(std::optional<Option>& setting, int place) {
    setting = place > 0 ? std::optional(static_cast<Option>(place - 1)) : std::nullopt;
}

/// Keys that the text omits come from `defaults`. Throws InputError with the file, the line and the key.
Preferences parse_preferences(std::string_view bytes, std::string_view file_name, const Preferences& defaults = {});

/// `stored`, with whatever changed from `before` to `after`.
Preferences with_changes(Preferences stored, const Preferences& before, const Preferences& after);

std::string to_toml(const Preferences& preferences);

}  // namespace breakwater
