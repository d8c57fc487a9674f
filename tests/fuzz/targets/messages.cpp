// The decoders alone, which are far quicker than a server or a client.
#include "shared/net/messages.h"

#include "shared/net/password.h"
#include "shared/net/terse.h"
#include "shared/sim/fields.h"
#include "tests/fuzz/targets/conversation.h"
#include "tests/fuzz/targets/small_game.h"

namespace breakwater::fuzz {
namespace {

bool take_greeting(const std::string& bytes) {
    const std::optional<Greeting> greeting = decode_greeting(exact_copy(bytes));
    return greeting && incompatibility(*greeting, {}).empty();
}

bool take_message(const std::string& bytes) {
    const std::optional<Message> message = decode_message(exact_copy(bytes));
    if (!message) {
        return false;
    }
    const std::vector<std::uint8_t> written = encode(*message);
    const std::optional<Message> again = decode_message(written);
    insist(again && encode(*again) == written, "a message that was accepted reads back the same");
    if (const auto* join = std::get_if<Join>(&*message)) {
        insist(!proves_password(join->proof, "password", "challenge"), "a guess proves no password");
    }
    return true;
}

Seeds message_seeds() {
    Seeds seeds;
    for (const Message& message : std::vector<Message>{
             Join{"name", "proof"}, Request{1, Want::splashes, 20}, ChatLine{"Al", "hello"}, Farewell{"why"},
             KeyOffer{"fresh"}, KeyAnswer{"fresh", "key", "signature"}, Welcome{"proof"}, AdminLine{"next"},
             MatchOffer{2, "server", "Al", 1, "race", "small", 7, {{"move.gravity", 9}}, "moves", 3},
             Chunk{1, Want::keyframe, 30, 0, 4, "part"}, Start{1, 30, {{.id = 1}}, {{}, {}}, {{1, "other"}}},
             SplashHistory{1, 20, 10, {{}}}, TuningChange{50, {{"move.gravity", 9}}},
             RosterChange{{1}, {{2, "new"}}}, Scoreboard{"headline", {{0, 1, "detail"}}},
             Wish{Wish::Kind::rename, 1, "Bo"}, RaceGhost{"Al", 900, {{}}}, busy_status()}) {
        seeds.push_back(text_of(encode(message)));
    }
    return seeds;
}

template <class Packet>
bool take_packet(const std::string& bytes) {
    Packet packet;
    if (!decode(exact_copy(bytes), packet)) {
        return false;
    }
    insist(decode(exact_copy(text_of(encode(packet))), packet), "a packet that was accepted reads back");
    return true;
}

bool take_terse_snapshot(const std::string& bytes) {
    constexpr int tick_rate = 60;
    TerseSnapshotDecoder decoder(tick_rate);
    Snapshot snapshot{.entities = {{.id = 0}, {.id = 1}, {.id = 2}}};
    for (; snapshot.header.tick <= oldest_baseline; ++snapshot.header.tick) {
        decoder.keep(snapshot);
    }
    if (!decoder.decode(exact_copy(bytes), snapshot)) {
        return false;
    }
    Snapshot again;
    insist(decoder.decode(exact_copy(text_of(TerseSnapshotEncoder(tick_rate).encode(snapshot))), again) &&
               std::ranges::equal(snapshot.entities, again.entities, identical<PackedEntity>),
           "a snapshot that was accepted reads back the same");
    return true;
}

bool take_terse_inputs(const std::string& bytes) {
    InputPacket packet;
    if (!decode_terse(exact_copy(bytes), packet)) {
        return false;
    }
    insist(decode_terse(exact_copy(text_of(encode_terse(packet))), packet), "inputs that were accepted read back");
    return true;
}

Seeds snapshot_seeds() {
    return {text_of(encode(Snapshot{.entities = {{.id = 1}, {.id = first_map_crate_id}},
                                    .events = {{}},
                                    .splashes = {{}},
                                    .removed = {2},
                                    .devices = {{}}}))};
}

Seeds packets_of(const HonestSide& side) {
    Seeds seeds;
    for (const Steps* steps : {&side.opening, &side.rest}) {
        for (const Step& step : *steps) {
            if (step.act == Step::Act::state) {
                seeds.push_back(step.message);
            }
        }
    }
    return seeds;
}

/// Adds a full snapshot to the seeds, as the recorded visit of a real client has no ball and few events.
Seeds terse_snapshot_seeds() {
    Seeds seeds = packets_of(honest_visit().from_server);
    const Snapshot full{.entities = {{.id = 1}, {.id = first_map_crate_id}},
                        .events = {{}},
                        .splashes = {{}},
                        .removed = {2},
                        .devices = {{}},
                        .player = PlayerState{},
                        .landed = {{}},
                        .ball = BallState{}};
    seeds.push_back(text_of(TerseSnapshotEncoder(small_rules().tuning.tick_rate).encode(full)));
    return seeds;
}

}  // namespace

std::vector<Target> message_targets() {
    return {
        {"greeting", take_greeting, [] { return Seeds{text_of(encode(Greeting{.release = "1.0"}))}; }},
        {"message", take_message, message_seeds},
        {"snapshot", take_packet<Snapshot>, snapshot_seeds},
        {"terse_snapshot", take_terse_snapshot, terse_snapshot_seeds},
        {"inputs", take_packet<InputPacket>,
         [] { return Seeds{text_of(encode(InputPacket{{5, 3}, {{.yaw = 9}, {}}}))}; }},
        {"terse_inputs", take_terse_inputs, [] { return packets_of(honest_visit().from_client); }},
    };
}

}  // namespace breakwater::fuzz
