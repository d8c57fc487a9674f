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
    ASSERT_TRUE(TerseSnapshotDecoder(usual_rate).decode(encode_terse(sent, {}, usual_rate), received));
    EXPECT_TRUE(identical(received.player.value(), sent.player.value()));
    EXPECT_EQ(received.removed, sent.removed);
    EXPECT_EQ(received.neighbours.at(0).baseline_age, 200);
    EXPECT_EQ(received.neighbour_changes, sent.neighbour_changes);
    EXPECT_LE(encode_terse(sent, {}, usual_rate).size(), sent.size_bound());
}

TEST(Snapshots, ImpossibleOnesAreRefused) {
    const auto is_accepted = [](const auto& spoil) {
        Snapshot snapshot = fullest_snapshot();
        spoil(snapshot);
        Snapshot received;
        return TerseSnapshotDecoder(usual_rate).decode(encode_terse(snapshot, {}, usual_rate), received);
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
        const Bytes bytes = encode_terse(sent, {&baseline, 1}, rate);
        TerseSnapshotDecoder decoder(rate);
        Snapshot received;
        ASSERT_EQ(decoder.decode(bytes, received), baseline.age == 0) << "it needs its baseline";
        decoder.keep({.header = {.tick = sent.header.tick - baseline.age}, .entities = {baseline.sample}});
        ASSERT_TRUE(decoder.decode(bytes, received));
        ASSERT_TRUE(identical(received.entities.at(0), sent.entities[0])) << round;
        ASSERT_TRUE(identical(received.events.at(0), sent.events[0])) << round;
    }
}

TEST(Snapshots, ACrowdOfTeleportsStillFitsItsDatagram) {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        Snapshot sent{.events = std::vector(6, any_bytes<PackedEvent>(random))};
        std::vector<EntityBaseline> baselines;
        while (sent.size_bound() + sizeof(PackedEntity) <= max_state_message_bytes) {
            baselines.push_back({static_cast<unsigned>(round % 2), any_bytes<PackedEntity>(random)});
            sent.entities.push_back(any_bytes<PackedEntity>(random));
            sent.entities.back().id = static_cast<EntityId>(round % 2 == 0 ? first_map_crate_id : max_players - 1);
        }
        ASSERT_LE(encode_terse(sent, baselines, usual_rate).size(), max_state_message_bytes) << round;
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
