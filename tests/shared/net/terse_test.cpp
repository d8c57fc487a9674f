#include "shared/net/terse.h"

#include <gtest/gtest.h>

#include "shared/math/random.h"
#include "shared/net/packing.h"
#include "shared/sim/fields.h"

namespace breakwater {
namespace {

constexpr int usual_rate = 60;

template <class Value>
Value any_bytes(Random& random) {
    std::array<std::uint8_t, sizeof(Value)> bytes{};
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random.next()); });
    return std::bit_cast<Value>(bytes);
}

/// Each byte is now and then nudged, so that both small and wild changes are met.
PackedEntity nudged(const PackedEntity& entity, Random& random) {
    auto bytes = bytes_of(entity);
    for (std::uint8_t& byte : std::span(bytes).subspan(sizeof entity.id)) {
        byte = static_cast<std::uint8_t>(byte + (random.chance(0.2) ? random.below(5) - 2 : 0));
    }
    return std::bit_cast<PackedEntity>(bytes);
}

/// The players of a tick on which this is the last of them.
std::vector<PackedEntity> players_up_to(const PackedEntity& sample) {
    std::vector<PackedEntity> players(sample.id < max_players ? sample.id : 0);
    players.push_back(sample);
    return players;
}

Snapshot fullest_snapshot() {
    return {.entities = std::vector<PackedEntity>(3),
            .events = std::vector<PackedEvent>(1),
            .splashes = std::vector<PackedSplash>(1),
            .removed = {7},
            .devices = std::vector<DeviceChange>(1),
            .player = PlayerState{.position = {-0.0F, 1e-30F, 3}},
            .crates = {{.id = first_map_crate_id}},
            .neighbours = {{900, 200, 12, true}},
            .neighbour_changes = {1, 2, 3}};
}

TEST(Snapshots, OwnStateArrivesToTheBitWithinTheSizeBound) {
    const Snapshot sent = fullest_snapshot();
    Snapshot received;
    ASSERT_TRUE(TerseSnapshotDecoder(usual_rate).decode(TerseSnapshotEncoder(usual_rate).encode(sent), received));
    EXPECT_TRUE(identical(received.player.value(), sent.player.value()));
    EXPECT_EQ(received.removed, sent.removed);
    EXPECT_EQ(received.neighbours.at(0).baseline_age, 200);
    EXPECT_EQ(received.neighbour_changes, sent.neighbour_changes);
    EXPECT_LE(TerseSnapshotEncoder(usual_rate).encode(sent).size(), sent.size_bound());
}

TEST(Snapshots, ImpossibleOnesAreRefused) {
    const auto is_accepted = [](const auto& spoil) {
        Snapshot snapshot = fullest_snapshot();
        spoil(snapshot);
        Snapshot received;
        return TerseSnapshotDecoder(usual_rate).decode(TerseSnapshotEncoder(usual_rate).encode(snapshot), received);
    };
    EXPECT_TRUE(is_accepted([](Snapshot&) {}));
    EXPECT_FALSE(is_accepted([](Snapshot& s) { s.player->velocity.z = INFINITY; }));
    EXPECT_FALSE(is_accepted([](Snapshot& s) { s.player->stance = static_cast<Stance>(200); }));
    EXPECT_FALSE(is_accepted([](Snapshot& s) { s.crates.push_back(s.crates[0]); }));
    EXPECT_FALSE(is_accepted([](Snapshot& s) { s.crates[0].id = 0; }));
    EXPECT_FALSE(is_accepted([](Snapshot& s) { s.removed[0] = no_entity; }));
    EXPECT_FALSE(is_accepted([](Snapshot& s) { s.entities[0].id = entity_id_count; }));
    EXPECT_FALSE(is_accepted([](Snapshot& s) { s.entities.resize(60); }));
}

TEST(Snapshots, AnySampleArrivesToTheBitAgainstAnyBaseline) {
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        const int rate = 20 + random.below(109);
        EntityBaseline baseline{static_cast<unsigned>(random.below(32)), any_bytes<PackedEntity>(random)};
        Snapshot sent{
            .header = {.tick = static_cast<std::uint32_t>(random.below(64))},
            .entities = {random.chance(0.7) ? nudged(baseline.sample, random) : any_bytes<PackedEntity>(random)},
            .events = {any_bytes<PackedEvent>(random)}};
        baseline.sample.id = sent.entities[0].id =
            static_cast<EntityId>(random.below(baseline.age == 0 ? entity_id_count : max_players));
        sent.events[0].owner %= entity_id_count;
        sent.events[0].other = random.chance(0.5) ? no_entity : sent.entities[0].id;
        TerseSnapshotEncoder encoder(rate);
        encoder.begin_tick(players_up_to(baseline.sample));
        for (unsigned age = 1; age < baseline.age; ++age) {
            encoder.begin_tick({});
        }
        encoder.begin_tick(players_up_to(sent.entities[0]));
        // The second is a copy of the first one's bits, which starts at another place in its byte.
        sent.entities.push_back(sent.entities[0]);
        const Bytes bytes = encoder.encode(sent, std::vector(2, static_cast<std::uint8_t>(baseline.age)));
        TerseSnapshotDecoder decoder(rate);
        Snapshot received;
        ASSERT_EQ(decoder.decode(bytes, received), baseline.age == 0) << "it needs its baseline";
        decoder.keep({.header = {.tick = sent.header.tick - baseline.age}, .entities = {baseline.sample}});
        ASSERT_TRUE(decoder.decode(bytes, received));
        ASSERT_TRUE(std::ranges::equal(received.entities, sent.entities, identical<PackedEntity>)) << round;
        ASSERT_TRUE(identical(received.events.at(0), sent.events[0])) << round;
    }
}

TEST(Snapshots, ACrowdOfTeleportsStillFitsItsDatagram) {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        Snapshot sent{.events = std::vector(6, any_bytes<PackedEvent>(random))};
        TerseSnapshotEncoder encoder(usual_rate);
        std::vector<PackedEntity> players(max_players);
        for (int tick = 0; tick < 2; ++tick) {
            for (int id = max_players - 64; id < max_players; ++id) {
                players[id] = any_bytes<PackedEntity>(random);
                players[id].id = static_cast<EntityId>(id);
            }
            encoder.begin_tick(players);
        }
        for (; sent.size_bound() + sizeof(PackedEntity) <= max_state_message_bytes; players.pop_back()) {
            sent.entities.push_back(players.back());
            sent.entities.back().id = round % 2 == 0 ? first_map_crate_id : players.back().id;
        }
        const std::vector ages(sent.entities.size(), static_cast<std::uint8_t>(round % 2));
        ASSERT_LE(encoder.encode(sent, ages).size(), max_state_message_bytes) << round;
    }
}

TEST(Snapshots, AnyInputsArriveAsTheServerWouldUseThem) {
    Random random(3);
    for (int round = 0; round < 1000; ++round) {
        InputPacket sent{{static_cast<std::uint16_t>(random.next()), static_cast<std::uint16_t>(random.next()),
                          static_cast<std::uint8_t>(random.next())}};
        for (int left = random.below(max_inputs_per_packet + 1); left > 0; --left) {
            const bool is_held = !sent.inputs.empty() && random.chance(0.5);
            sent.inputs.push_back(is_held ? sent.inputs.back() : any_bytes<PackedInput>(random));
        }
        const Bytes bytes = encode_terse(sent);
        InputPacket received;
        ASSERT_FALSE(decode_terse(bytes.first(bytes.size() - 1), received));
        ASSERT_TRUE(decode_terse(bytes, received));
        EXPECT_TRUE(identical(received.header, sent.header));
        ASSERT_TRUE(std::ranges::equal(received.inputs, sent.inputs,
                                       [](const auto& a, const auto& b) { return unpack(a) == unpack(b); }));
        if (!sent.inputs.empty()) {
            EXPECT_EQ(received.inputs.back().predicted_hash, sent.inputs.back().predicted_hash);
        }
    }
    InputPacket received;
    EXPECT_FALSE(
        decode_terse(encode_terse({.inputs = std::vector<PackedInput>(max_inputs_per_packet + 1)}), received));
}

}  // namespace
}  // namespace breakwater
