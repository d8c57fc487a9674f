#include <fmt/core.h>

#include "schemas/control_generated.h"
#include "schemas/greeting_generated.h"
#include "shared/net/messages.h"
#include "shared/net/status_coding.h"
#include "shared/net/struct_vectors.h"
#include "shared/sim/water/splash.h"

namespace breakwater {
namespace {

constexpr std::size_t max_settings = 1024;

/// Gives a message, or nothing if any part of it is out of range.
class MessageReader : private FieldReader {
public:
    template <class Table>
    std::optional<Message> operator()(const Table* table) {
        Message message = read(*table);
        return is_sound() ? std::optional(std::move(message)) : std::nullopt;
    }

private:
    static Join read(const wire::Join& join) {
        return {text(join.name(), max_name_bytes),
                blob(join.proof()),
                join.spectator(),
                blob(join.key()),
                blob(join.signature()),
                join.visit()};
    }

    static Farewell read(const wire::Farewell& farewell) {
        return {text(farewell.reason(), max_sentence_bytes), farewell.may_return()};
    }

    static KeyOffer read(const wire::KeyOffer& offer) { return {blob(offer.fresh_key())}; }

    static KeyAnswer read(const wire::KeyAnswer& answer) {
        return {blob(answer.fresh_key()), blob(answer.key()), blob(answer.signature())};
    }

    static Welcome read(const wire::Welcome& welcome) { return {blob(welcome.proof()), welcome.is_admin()}; }
    static AdminLine read(const wire::AdminLine& line) { return {text(line.text(), max_sentence_bytes)}; }

    ChatLine read(const wire::ChatLine& line) {
        return {text(line.speaker(), max_name_bytes), text(line.text(), max_chat_bytes),
                at_most(line.team(), team_count), line.is_highlight()};
    }

    MatchOffer read(const wire::MatchOffer& offer) {
        MatchOffer read{.epoch = offer.epoch(),
                        .server_name = text(offer.server_name(), max_label_bytes),
                        .player_name = text(offer.player_name(), max_name_bytes),
                        .player_id = player_or_nobody(offer.player_id()),
                        .mode = text(offer.mode(), max_label_bytes),
                        .map_name = blob(offer.map_name()),
                        .map_hash = offer.map_hash(),
                        .settings = settings(offer.settings()),
                        .moves = blob(offer.moves()),
                        .seed = offer.seed()};
        require(read.map_name == plain_map_name(read.map_name));
        return read;
    }

    Request read(const wire::Request& request) {
        return {request.epoch(), want(request.want()), tick(request.tick())};
    }

    Chunk read(const wire::Chunk& chunk) {
        return {chunk.epoch(),  want(chunk.want()), tick(chunk.tick()),
                chunk.offset(), chunk.total(),      blob(chunk.bytes())};
    }

    Start read(const wire::Start& start) {
        Start read{.epoch = start.epoch(), .tick = tick(start.tick()), .roster = roster(start.roster())};
        require(read_structs(start.entities(), entity_id_count, read.entities));
        require(read_structs(start.devices(), UINT16_MAX, read.devices));
        require(std::ranges::all_of(read.entities,
                                    [](const PackedEntity& entity) { return entity.id < entity_id_count; }));
        require(std::ranges::adjacent_find(read.entities, std::greater_equal(), &PackedEntity::id) ==
                read.entities.end());
        return read;
    }

    SplashHistory read(const wire::SplashHistory& history) {
        SplashHistory read{history.epoch(), tick(history.first_tick()), history.ticks()};
        require(read.ticks <= splash_history_ticks);
        require(read_structs(history.splashes(), splash_history_ticks * max_splashes_per_tick, read.splashes));
        return read;
    }

    TuningChange read(const wire::TuningChange& change) {
        return {tick(change.first_tick()), settings(change.settings())};
    }

    RosterChange read(const wire::RosterChange& change) {
        RosterChange read{.joined = roster(change.joined())};
        require(read_structs(change.left(), max_players, read.left));
        return read;
    }

    Scoreboard read(const wire::Scoreboard& scoreboard) {
        return {text(scoreboard.headline(), max_chat_bytes),
                list(scoreboard.rows(), max_players, [this](const wire::ScoreRow& row) {
                    return ScoreRow{player(row.id()), row.score(), text(row.detail(), max_label_bytes)};
                })};
    }

    /// The tables of status_coding.h.
    template <class Table>
    Message read(const Table& table) {
        return read_table(*this, table);
    }

    std::vector<SettingValue> settings(const flatbuffers::Vector<flatbuffers::Offset<wire::SettingValue>>* tables) {
        return list(tables, max_settings, [this](const wire::SettingValue& setting) {
            require(std::isfinite(setting.value()));
            return SettingValue{text(setting.key(), max_label_bytes), setting.value()};
        });
    }

    std::vector<RosterEntry> roster(const flatbuffers::Vector<flatbuffers::Offset<wire::RosterEntry>>* tables) {
        return list(tables, max_players, [this](const wire::RosterEntry& entry) {
            return RosterEntry{player(entry.id()), text(entry.name(), max_name_bytes)};
        });
    }

    Want want(wire::Want value) { return one_of(static_cast<std::uint8_t>(value), Want::splashes); }
};

template <class... Tables>
std::optional<Message> read_any_of(const wire::Control& control) {
    std::optional<Message> message;
    const auto read_if_present = [&](const auto* table) {
        if (table != nullptr) {
            message = MessageReader()(table);
        }
    };
    (read_if_present(control.content_as<Tables>()), ...);
    return message;
}

}  // namespace

std::optional<Greeting> decode_greeting(Bytes bytes) {
    const auto* greeting = verified_root<wire::Greeting>(bytes, wire::GreetingIdentifier());
    if (greeting == nullptr) {
        return std::nullopt;
    }
    return Greeting{greeting->protocol(), FieldReader::text(greeting->release(), max_label_bytes),
                    greeting->rules(), FieldReader::blob(greeting->challenge())};
}

std::optional<Message> decode_message(Bytes bytes) {
    const auto* control = bytes.size() <= max_server_message_bytes ? verified_root<wire::Control>(bytes) : nullptr;
    if (control == nullptr) {
        return std::nullopt;
    }
    return read_any_of<wire::Join, wire::Farewell, wire::MatchOffer, wire::Request, wire::Chunk, wire::Start,
                       wire::SplashHistory, wire::TuningChange, wire::RosterChange, wire::Scoreboard,
                       wire::ChatLine, wire::KeyOffer, wire::KeyAnswer, wire::Welcome, wire::AdminLine,
                       wire::MatchStatus, wire::Wish, wire::RaceGhost>(*control);
}

std::string incompatibility(const Greeting& client, const Greeting& server) {
    if (client.protocol != server.protocol) {
        return fmt::format(
            "the server speaks protocol version {}{} (release {}), and the client version {} (release {})",
            server.protocol, server.protocol == protocol_version ? " and plain version 1" : "", server.release,
            client.protocol, client.release);
    }
    if (client.rules != 0 && client.rules != server.rules) {
        return fmt::format(
            "the server was built with other rules ({:016x}, release {}) than the client ({:016x}, release {})",
            server.rules, server.release, client.rules, client.release);
    }
    return {};
}

std::string plain_map_name(std::string_view name) {
    std::string plain(name.empty() ? "map" : name.substr(0, max_label_bytes));
    const auto is_odd = [](char c) {
        return (c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (c < '0' || c > '9') && c != '-';
    };
    std::ranges::replace_if(plain, is_odd, '_');
    return plain;
}

}  // namespace breakwater
