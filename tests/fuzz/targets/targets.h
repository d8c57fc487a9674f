#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/net/transport.h"
#include "shared/text/input_error.h"

namespace breakwater::fuzz {

/// A parser, with whatever uses its result.
struct Target {
    std::string name;

    /// It may refuse the bytes by returning false or by throwing InputError. Anything else is a finding.
    bool (*take)(const std::string& bytes);

    /// Inputs that it accepts, made from the project's own files and encoders, so they never go stale.
    std::vector<std::string> (*seeds)();

    [[nodiscard]] bool accepts(const std::string& bytes) const {
        try {
            return take(bytes);
        } catch (const InputError&) {
            return false;
        }
    }
};

std::vector<Target> file_targets();
std::vector<Target> network_targets();

inline std::vector<Target> all_targets() {
    std::vector<Target> targets = file_targets();
    for (Target& target : network_targets()) {
        targets.push_back(std::move(target));
    }
    return targets;
}

/// A floor, a pool, a crate and a few devices: small, so that each input is quick.
std::string small_map_text();

inline Bytes bytes_in(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string text_of(Bytes bytes) {
    return {bytes.begin(), bytes.end()};
}

}  // namespace breakwater::fuzz
