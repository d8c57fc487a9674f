#include "shared/query/a2s.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>

#include "shared/query/wire_bytes.h"
#include "shared/text/text.h"

namespace breakwater::a2s {
namespace {

constexpr std::uint32_t whole_packet = 0xFFFFFFFF;
constexpr std::uint32_t split_packet = 0xFFFFFFFE;
constexpr std::size_t split_header_bytes = 12;

enum class ReplyType : std::uint8_t { challenge = 'A', info = 'I', players = 'D', rules = 'E' };

constexpr std::string_view info_phrase = "Source Engine Query";
constexpr std::string_view game_folder = "breakwater";
constexpr std::uint8_t source_protocol = 17;
constexpr std::uint8_t has_keywords = 0x20;
constexpr int max_byte_count = 255;
constexpr std::size_t max_text_bytes = 96;

// qstat reads split replies in this format only if the id's low byte is 200 or more.
constexpr std::uint16_t app_id = 0xFFFF;

template <typename Type>
std::string packet_start(Type type) {
    std::string bytes;
    put_integer(bytes, whole_packet);
    put_integer(bytes, static_cast<std::uint8_t>(type));
    return bytes;
}

/// The type of an unsplit packet, or else 0.
std::uint8_t read_type(WireReader& reader) {
    return reader.integer<std::uint32_t>() == whole_packet ? reader.integer<std::uint8_t>() : 0;
}

std::uint8_t byte_count(std::ptrdiff_t count) {
    return static_cast<std::uint8_t>(std::clamp<std::ptrdiff_t>(count, 0, max_byte_count));
}

/// Sets `value` if the comma-separated `keywords` hold `prefix` and then a number.
template <typename Number>
void read_keyword(std::string_view keywords, std::string_view prefix, Number& value) {
    const std::string padded = fmt::format(",{}", keywords);
    if (const std::size_t start = padded.find(fmt::format(",{}", prefix)); start != std::string::npos) {
        std::from_chars(padded.data() + start + 1 + prefix.size(), padded.data() + padded.size(), value);
    }
}

}  // namespace

std::string encode_request(const QueryRequest& request) {
    std::string bytes = packet_start(request.query);
    if (request.query == Query::info) {
        put_string(bytes, info_phrase);
    }
    if (request.query != Query::info || request.challenge != no_challenge) {
        put_integer(bytes, request.challenge);
    }
    return bytes;
}

std::optional<QueryRequest> decode_request(std::string_view datagram) {
    WireReader reader(datagram);
    QueryRequest request{.query = static_cast<Query>(read_type(reader))};
    const bool known = request.query == Query::info
                           ? reader.string() == info_phrase
                           : request.query == Query::players || request.query == Query::rules;
    if (request.query != Query::info || reader.remaining() >= sizeof request.challenge) {
        request.challenge = reader.integer<std::uint32_t>();
    }
    return known && !reader.overran() ? std::optional(request) : std::nullopt;
}

std::string encode_challenge(std::uint32_t challenge) {
    std::string bytes = packet_start(ReplyType::challenge);
    put_integer(bytes, challenge);
    return bytes;
}

std::optional<std::uint32_t> decode_challenge(std::string_view datagram) {
    WireReader reader(datagram);
    const auto type = static_cast<ReplyType>(read_type(reader));
    const auto challenge = reader.integer<std::uint32_t>();
    return type == ReplyType::challenge && !reader.overran() ? std::optional(challenge) : std::nullopt;
}

std::string encode_info(const ServerInfo& info) {
    std::string bytes = packet_start(ReplyType::info);
    put_integer(bytes, source_protocol);
    put_string(bytes, printable(info.name, max_text_bytes));
    put_string(bytes, printable(info.map, max_text_bytes));
    put_string(bytes, game_folder);
    put_string(bytes, printable(info.mode, max_text_bytes));
    put_integer(bytes, app_id);
    put_integer(bytes, byte_count(info.players));
    put_integer(bytes, byte_count(info.max_players));
    put_integer(bytes, byte_count(info.bots));
    bytes += "dl";  // Dedicated, on Linux.
    put_integer<std::uint8_t>(bytes, info.password ? 1 : 0);
    put_integer<std::uint8_t>(bytes, 0);  // Valve's anti-cheat.
    put_string(bytes, printable(info.version, max_text_bytes));
    put_integer(bytes, has_keywords);
    put_string(bytes, fmt::format("cp{},mp{},id{}", info.players, info.max_players, info.instance));
    return bytes;
}

std::optional<ServerInfo> decode_info(std::string_view datagram) {
    WireReader reader(datagram);
    const auto type = static_cast<ReplyType>(read_type(reader));
    ServerInfo info;
    reader.take(sizeof source_protocol);
    info.name = printable(reader.string(), max_text_bytes);
    info.map = printable(reader.string(), max_text_bytes);
    const std::string_view folder = reader.string();
    info.mode = printable(reader.string(), max_text_bytes);
    reader.take(sizeof app_id);
    info.players = reader.integer<std::uint8_t>();
    info.max_players = reader.integer<std::uint8_t>();
    info.bots = reader.integer<std::uint8_t>();
    reader.take(2);  // The kind of server, and its system.
    info.password = reader.integer<std::uint8_t>() != 0;
    reader.take(1);  // Anti-cheat.
    info.version = printable(reader.string(), max_text_bytes);
    if (reader.remaining() > 0 && reader.integer<std::uint8_t>() == has_keywords) {
        const std::string_view keywords = reader.string();
        read_keyword(keywords, "cp", info.players);
        read_keyword(keywords, "mp", info.max_players);
        read_keyword(keywords, "id", info.instance);
    }
    const bool valid = type == ReplyType::info && folder == game_folder && !reader.overran();
    return valid && info.players >= 0 && info.max_players >= 0 ? std::optional(info) : std::nullopt;
}

std::string encode_players(std::span<const Player> players) {
    std::string bytes = packet_start(ReplyType::players);
    const std::uint8_t count = byte_count(std::ssize(players));
    put_integer(bytes, count);
    for (std::uint8_t index = 0; index < count; ++index) {
        put_integer(bytes, index);
        put_string(bytes, printable(players[index].name, max_text_bytes));
        put_integer(bytes, static_cast<std::uint32_t>(players[index].score));
        put_integer(bytes, std::bit_cast<std::uint32_t>(players[index].seconds));
    }
    return bytes;
}

std::string encode_rules(std::span<const Rule> rules) {
    std::string bytes = packet_start(ReplyType::rules);
    put_integer(bytes, static_cast<std::uint16_t>(rules.size()));
    for (const Rule& rule : rules) {
        put_string(bytes, printable(rule.name, max_text_bytes));
        put_string(bytes, printable(rule.value, max_text_bytes));
    }
    return bytes;
}

std::vector<std::string> split_reply(std::string_view reply, std::uint16_t reply_id) {
    if (reply.size() <= max_datagram_bytes) {
        return {std::string(reply)};
    }
    constexpr std::uint16_t part_bytes = max_datagram_bytes - split_header_bytes;
    constexpr std::uint32_t id_mask = 0x7FFF;  // Some clients take a higher bit to mean bzip2.
    std::vector<std::string> parts((reply.size() + part_bytes - 1) / part_bytes);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        std::string& part = parts[index];
        put_integer(part, split_packet);
        put_integer(part, reply_id & id_mask);
        put_integer(part, static_cast<std::uint8_t>(parts.size()));
        put_integer(part, static_cast<std::uint8_t>(index));
        put_integer(part, part_bytes);
        part += reply.substr(index * part_bytes, part_bytes);
    }
    return parts;
}

}  // namespace breakwater::a2s
