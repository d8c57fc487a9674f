// Valve's A2S server queries, as pure functions over bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace breakwater::a2s {

/// What a client sends until it is given a challenge.
constexpr std::uint32_t no_challenge = 0xFFFFFFFF;

constexpr std::size_t max_datagram_bytes = 1200;

enum class Query : std::uint8_t { info = 'T', players = 'U', rules = 'V' };

struct QueryRequest {
    Query query = Query::info;
    std::uint32_t challenge = no_challenge;

    bool operator==(const QueryRequest&) const = default;
};

struct ServerInfo {
    std::string name;
    std::string map;
    std::string mode;
    std::string version;
    int players = 0;
    int max_players = 0;
    bool password = false;
    std::uint64_t instance = 0;  ///< Random for each run, which tells one server at two addresses from two servers.
    int bots = 0;                ///< Those of `players` that the server plays itself.

    bool operator==(const ServerInfo&) const = default;
};

struct Player {
    std::string name;
    std::int32_t score = 0;
    float seconds = 0;  ///< Since they joined.
};

struct Rule {
    std::string name;
    std::string value;
};

std::string encode_request(const QueryRequest& request);
std::optional<QueryRequest> decode_request(std::string_view datagram);

/// Never longer than a request, so a forged sender gains nothing by it.
std::string encode_challenge(std::uint32_t challenge);
std::optional<std::uint32_t> decode_challenge(std::string_view datagram);

std::string encode_info(const ServerInfo& info);

/// Nothing for another game's reply. The text is made printable.
std::optional<ServerInfo> decode_info(std::string_view datagram);

std::string encode_rules(std::span<const Rule> rules);

/// Only the first 255, which is all that the format holds.
std::string encode_players(std::span<const Player> players);

/// The datagrams that carry a reply: itself, or if it is too long its numbered parts.
std::vector<std::string> split_reply(std::string_view reply, std::uint16_t reply_id);

}  // namespace breakwater::a2s
