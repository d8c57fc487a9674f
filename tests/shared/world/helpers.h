#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "shared/text/input_error.h"
#include "shared/world/level.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr Vec3 player_size{1, 1, 2.25F};

inline Box body_at(Vec3 feet) {
    return Box::standing_on(feet, player_size);
}

inline Level load(const std::string& text) {
    return load_level(text, "test.map");
}

inline Level load(const MapText& map) {
    return load(map.text());
}

/// A floor and a spawn, which load with no warning.
inline MapText yard() {
    return MapText().floor().spawn({-50, -50, 0});
}

/// Each as "LINE: TEXT".
inline std::vector<std::string> texts_of(const std::vector<MapWarning>& warnings) {
    std::vector<std::string> texts;
    texts.reserve(warnings.size());
    for (const MapWarning& warning : warnings) {
        texts.push_back(std::to_string(warning.line) + ": " + warning.text);
    }
    return texts;
}

/// Why a map is refused, or nothing if it loads.
inline std::string refusal_of(const std::string& text) {
    try {
        load(text);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

inline std::string repeated(std::string_view text, std::size_t count) {
    std::string result;
    while (count-- > 0) {
        result += text;
    }
    return result;
}

inline ::testing::AssertionResult near(Vec3 actual, Vec3 expected, float tolerance = 1e-4F) {
    return ::testing::AssertionResult(length(actual - expected) <= tolerance)
           << "it is (" << actual.x << ", " << actual.y << ", " << actual.z << ")";
}

}  // namespace breakwater::testing
