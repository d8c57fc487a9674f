// Valve's Source RCON protocol, as pure functions over bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace breakwater::rcon {

constexpr std::int32_t output = 0;
constexpr std::int32_t command = 2;
constexpr std::int32_t login_result = 2;
constexpr std::int32_t login = 3;

/// The id in the reply to a refused login.
constexpr std::int32_t refused_id = -1;

/// Valve's limit is 10 bytes less, but some clients ask for more only after a body of this size.
constexpr std::size_t max_body_bytes = 4096;

/// A client finds the end of a long reply by sending a packet of the type `output` after its command. Valve's
/// server answers that with an empty packet, and then one with this body. Some clients wait for both.
constexpr std::string_view end_mark{"\0\1\0\0", 4};

struct Packet {
    std::int32_t id = 0;
    std::int32_t type = 0;
    std::string body;

    bool operator==(const Packet&) const = default;
};

struct Parsed {
    enum class Result : std::uint8_t { complete, incomplete, malformed };

    Result result = Result::incomplete;
    Packet packet;
    std::size_t bytes = 0;  ///< How much of the stream a complete packet took.
};

/// The packet at the start of a stream.
Parsed parse(std::string_view stream);

/// One packet, or for a long body several with the same id.
std::string encode(const Packet& packet);

}  // namespace breakwater::rcon
