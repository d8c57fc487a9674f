#include "schemas/control_generated.h"
#include "schemas/greeting_generated.h"
#include "shared/net/messages.h"
#include "shared/net/status_coding.h"
#include "shared/net/struct_vectors.h"

namespace breakwater {
namespace {

class MessageWriter {
public:
    std::vector<std::uint8_t> operator()(const Greeting& greeting) {
        const auto release = text(greeting.release);
        const auto challenge = blob(greeting.challenge);
        wire::FinishGreetingBuffer(
            out_, wire::CreateGreeting(out_, greeting.protocol, release, greeting.rules, challenge));
        return bytes();
    }

    std::vector<std::uint8_t> operator()(const Join& join) {
        const auto name = text(join.name);
        const auto proof = blob(join.proof);
        const auto key = blob(join.key);
        return finish(wire::CreateJoin(out_, name, proof, join.spectator, key, blob(join.signature), join.visit));
    }

    std::vector<std::uint8_t> operator()(const Farewell& farewell) {
        return finish(wire::CreateFarewell(out_, text(farewell.reason), farewell.may_return));
    }

    std::vector<std::uint8_t> operator()(const MatchOffer& offer) {
        const auto values = settings(offer.settings);
        return finish(wire::CreateMatchOfferDirect(
            out_, offer.epoch, offer.server_name.c_str(), offer.player_name.c_str(), offer.player_id,
            offer.mode.c_str(), offer.map_name.c_str(), offer.map_hash, &values, offer.moves.c_str(), offer.seed));
    }

    std::vector<std::uint8_t> operator()(const Request& request) {
        return finish(
            wire::CreateRequest(out_, request.epoch, static_cast<wire::Want>(request.want), request.tick));
    }

    std::vector<std::uint8_t> operator()(const Chunk& chunk) {
        return finish(wire::CreateChunk(out_, chunk.epoch, static_cast<wire::Want>(chunk.want), chunk.tick,
                                        chunk.offset, chunk.total, blob(chunk.bytes)));
    }

    std::vector<std::uint8_t> operator()(const Start& start) {
        const auto entities = write_structs<wire::PackedEntity>(out_, start.entities);
        const auto devices = write_structs<wire::DeviceState>(out_, start.devices);
        return finish(wire::CreateStart(out_, start.epoch, start.tick, entities, devices,
                                        out_.CreateVector(roster(start.roster))));
    }

    std::vector<std::uint8_t> operator()(const SplashHistory& history) {
        return finish(wire::CreateSplashHistory(out_, history.epoch, history.first_tick, history.ticks,
                                                write_structs<wire::DatedSplash>(out_, history.splashes)));
    }

    std::vector<std::uint8_t> operator()(const TuningChange& change) {
        const auto values = settings(change.settings);
        return finish(wire::CreateTuningChangeDirect(out_, change.first_tick, &values));
    }

    std::vector<std::uint8_t> operator()(const RosterChange& change) {
        const auto joined = roster(change.joined);
        return finish(wire::CreateRosterChangeDirect(out_, &change.left, &joined));
    }

    std::vector<std::uint8_t> operator()(const Scoreboard& scoreboard) {
        Tables<wire::ScoreRow> rows;
        for (const ScoreRow& row : scoreboard.rows) {
            rows.push_back(
                wire::CreateScoreRow(out_, row.id, row.score, row.detail.empty() ? 0 : text(row.detail)));
        }
        return finish(wire::CreateScoreboardDirect(out_, scoreboard.headline.c_str(), &rows));
    }

    std::vector<std::uint8_t> operator()(const ChatLine& line) {
        return finish(wire::CreateChatLineDirect(out_, line.speaker.c_str(), line.text.c_str(), line.team,
                                                 line.is_highlight));
    }

    std::vector<std::uint8_t> operator()(const KeyOffer& offer) {
        return finish(wire::CreateKeyOffer(out_, blob(offer.fresh_key)));
    }

    std::vector<std::uint8_t> operator()(const KeyAnswer& answer) {
        const auto fresh_key = blob(answer.fresh_key);
        const auto key = blob(answer.key);
        return finish(wire::CreateKeyAnswer(out_, fresh_key, key, blob(answer.signature)));
    }

    std::vector<std::uint8_t> operator()(const Welcome& welcome) {
        return finish(wire::CreateWelcome(out_, blob(welcome.proof), welcome.is_admin));
    }

    std::vector<std::uint8_t> operator()(const AdminLine& line) {
        return finish(wire::CreateAdminLine(out_, text(line.text)));
    }

    std::vector<std::uint8_t> operator()(const MatchStatus& status) { return finish(write_table(out_, status)); }
    std::vector<std::uint8_t> operator()(const Wish& wish) { return finish(write_table(out_, wish)); }
    std::vector<std::uint8_t> operator()(const RaceGhost& ghost) { return finish(write_table(out_, ghost)); }

private:
    template <class Table>
    using Tables = std::vector<flatbuffers::Offset<Table>>;

    flatbuffers::Offset<flatbuffers::String> text(const std::string& value) { return out_.CreateString(value); }

    flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>> blob(const std::string& value) {
        return out_.CreateVector(reinterpret_cast<const std::uint8_t*>(value.data()), value.size());
    }

    Tables<wire::SettingValue> settings(const std::vector<SettingValue>& values) {
        Tables<wire::SettingValue> tables;
        for (const SettingValue& setting : values) {
            tables.push_back(wire::CreateSettingValue(out_, text(setting.key), setting.value));
        }
        return tables;
    }

    Tables<wire::RosterEntry> roster(const std::vector<RosterEntry>& entries) {
        Tables<wire::RosterEntry> tables;
        for (const RosterEntry& entry : entries) {
            tables.push_back(wire::CreateRosterEntry(out_, entry.id, text(entry.name)));
        }
        return tables;
    }

    template <class Table>
    std::vector<std::uint8_t> finish(flatbuffers::Offset<Table> content) {
        out_.Finish(wire::CreateControl(out_, wire::ContentTraits<Table>::enum_value, content.Union()));
        return bytes();
    }

    [[nodiscard]] std::vector<std::uint8_t> bytes() const {
        return {out_.GetBufferPointer(), out_.GetBufferPointer() + out_.GetSize()};
    }

    flatbuffers::FlatBufferBuilder out_;
};

}  // namespace

std::vector<std::uint8_t> encode(const Greeting& greeting) {
    return MessageWriter()(greeting);
}

std::vector<std::uint8_t> encode(const Message& message) {
    return std::visit(MessageWriter(), message);
}

}  // namespace breakwater
