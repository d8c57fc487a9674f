#include "server/admin/consoles/rcon_protocol.h"

#include "shared/query/wire_bytes.h"

namespace breakwater::rcon {
namespace {

/// What a packet holds besides its body: the id, the type, and two zero bytes at the end.
constexpr std::size_t frame_bytes = 10;

}  // namespace

Parsed parse(std::string_view stream) {
    WireReader reader(stream);
    const auto size = reader.integer<std::uint32_t>();
    if (!reader.overran() && (size < frame_bytes || size > frame_bytes + max_body_bytes)) {
        return {.result = Parsed::Result::malformed};
    }
    WireReader content(reader.take(size));
    if (reader.overran()) {
        return {.result = Parsed::Result::incomplete};
    }
    Packet packet;
    packet.id = static_cast<std::int32_t>(content.integer<std::uint32_t>());
    packet.type = static_cast<std::int32_t>(content.integer<std::uint32_t>());
    packet.body = content.string();
    const bool valid = !content.overran() && content.remaining() > 0;
    return {valid ? Parsed::Result::complete : Parsed::Result::malformed, std::move(packet), sizeof size + size};
}

std::string encode(const Packet& packet) {
    std::string bytes;
    for (std::size_t start = 0; start == 0 || start < packet.body.size(); start += max_body_bytes) {
        const std::string_view part = std::string_view(packet.body).substr(start, max_body_bytes);
        put_integer(bytes, static_cast<std::uint32_t>(frame_bytes + part.size()));
        put_integer(bytes, static_cast<std::uint32_t>(packet.id));
        put_integer(bytes, static_cast<std::uint32_t>(packet.type));
        bytes.append(part).append(2, '\0');
    }
    return bytes;
}

}  // namespace breakwater::rcon
