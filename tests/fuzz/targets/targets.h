#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "shared/net/transport.h"
#include "shared/text/input_error.h"

namespace breakwater::fuzz {

using Seeds = std::vector<std::string>;

/// A parser, with whatever uses its result.
struct Target {
    std::string name;

    /// It may refuse the bytes by returning false or by throwing InputError. Anything else is a finding.
    bool (*take)(const std::string& bytes);

    /// Inputs that it accepts, made from the project's own files and encoders, so they never go stale.
    Seeds (*seeds)();

    [[nodiscard]] bool accepts(const std::string& bytes) const {
        try {
            return take(bytes);
        } catch (const InputError&) {
            return false;
        }
    }
};

std::vector<Target> map_targets();
std::vector<Target> text_targets();
std::vector<Target> replay_targets();
std::vector<Target> message_targets();
std::vector<Target> datagram_targets();
std::vector<Target> peer_targets();
std::vector<Target> sealing_targets();
std::vector<Target> hosting_targets();
std::vector<Target> websocket_targets();

/// Empty in a build without the windowed client.
std::vector<Target> window_targets();

inline std::vector<Target> all_targets() {
    std::vector<Target> targets;
    for (const auto list : {map_targets, text_targets, replay_targets, message_targets, datagram_targets,
                            peer_targets, sealing_targets, hosting_targets, websocket_targets, window_targets}) {
        for (Target& target : list()) {
            targets.push_back(std::move(target));
        }
    }
    return targets;
}

/// Throws, which the fuzzer reports as a finding, unless `holds`.
inline void insist(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(std::string("broken: ") + promise);
    }
}

/// Reads what the product wrote itself, so a refusal is a finding.
template <class Read>
auto read_back(const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw std::logic_error(std::string("what was written cannot be read: ") + error.what());
    }
}

inline Bytes bytes_in(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// A copy with no slack after it, so that AddressSanitizer sees a read of one byte too many.
inline std::vector<std::uint8_t> exact_copy(std::string_view text) {
    return {bytes_in(text).begin(), bytes_in(text).end()};
}

inline std::string text_of(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace breakwater::fuzz
