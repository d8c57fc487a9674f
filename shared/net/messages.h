// The reliable messages. schemas/greeting.fbs and schemas/control.fbs say what each means.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "schemas/device_state.h"
#include "schemas/packed_state.h"
#include "shared/net/match_status.h"
#include "shared/net/roster.h"
#include "shared/net/transport.h"
#include "shared/settings/setting_values.h"

namespace breakwater {

/// Version 2 is version 1 inside a seal. A server answers each client in the client's version.
constexpr std::uint32_t protocol_version = 2;
constexpr std::uint32_t plain_protocol_version = 1;

/// The longest that a client may send. A Join with the longest name is about 280 bytes.
constexpr std::size_t max_client_message_bytes = 1024;

/// The longest that a server may send. A Start with every entity and device is about 350 kB.
constexpr std::size_t max_server_message_bytes = 1 << 20;

/// How far back a server remembers splashes, and a client keeps them.
constexpr Tick splash_history_ticks = 1024;

struct Greeting {
    std::uint32_t protocol = plain_protocol_version;
    std::string release;
    std::uint64_t rules = 0;
    std::string challenge;
};

struct Join {
    std::string name;
    std::string proof;
    bool spectator = false;
    std::string key;
    std::string signature;
    std::uint64_t visit = 0;
};

struct Farewell {
    std::string reason;
    bool may_return = false;
};

struct MatchOffer {
    std::uint8_t epoch = 0;
    std::string server_name;
    std::string player_name;
    EntityId player_id = no_entity;
    std::string mode;
    std::string map_name;
    std::uint64_t map_hash = 0;
    std::vector<SettingValue> settings;
    std::string moves;
    std::uint64_t seed = 0;
};

enum class Want : std::uint8_t { map, start, keyframe, splashes };

struct Request {
    std::uint8_t epoch = 0;
    Want want = Want::map;
    Tick tick = 0;
};

struct Chunk {
    std::uint8_t epoch = 0;
    Want want = Want::map;
    Tick tick = 0;
    std::uint32_t offset = 0;
    std::uint32_t total = 0;
    std::string bytes;
};

struct Start {
    std::uint8_t epoch = 0;
    Tick tick = 0;
    std::vector<PackedEntity> entities;
    std::vector<DeviceState> devices;
    std::vector<RosterEntry> roster;
};

struct SplashHistory {
    std::uint8_t epoch = 0;
    Tick first_tick = 0;
    std::uint16_t ticks = 0;
    std::vector<DatedSplash> splashes;  ///< The oldest first.
};

struct TuningChange {
    Tick first_tick = 0;
    std::vector<SettingValue> settings;
};

struct RosterChange {
    std::vector<EntityId> left;
    std::vector<RosterEntry> joined;
};

struct KeyOffer {
    std::string fresh_key;
};

struct KeyAnswer {
    std::string fresh_key;
    std::string key;
    std::string signature;
};

struct Welcome {
    std::string proof;
    bool is_admin = false;
};

struct AdminLine {
    std::string text;
};

using Message =
    std::variant<Join, Farewell, MatchOffer, Request, Chunk, Start, SplashHistory, TuningChange, RosterChange,
                 Scoreboard, ChatLine, KeyOffer, KeyAnswer, Welcome, AdminLine, MatchStatus, Wish, RaceGhost>;

std::vector<std::uint8_t> encode(const Greeting& greeting);
std::vector<std::uint8_t> encode(const Message& message);

/// Nothing for bytes that are damaged or out of range. All text for people comes back printable, and cut to its
/// limit.
std::optional<Greeting> decode_greeting(Bytes bytes);
std::optional<Message> decode_message(Bytes bytes);

/// Why a client and a server that sent these cannot play together, or empty if they can.
std::string incompatibility(const Greeting& client, const Greeting& server);

/// A map's name as it travels: letters, digits, '_' and '-' alone, so it can never be a path.
std::string plain_map_name(std::string_view name);

}  // namespace breakwater
