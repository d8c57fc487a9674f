#include "shared/net/snapshot.h"

#include <tuple>

#include "schemas/snapshot_generated.h"
#include "shared/net/neighbour_coding.h"
#include "shared/net/struct_vectors.h"

namespace breakwater {
namespace {

/// The root, the table of offsets, each list's offset and length, and the worst padding.
constexpr std::size_t snapshot_framing_bytes = 108;

/// The same for the lists that only a client that simulates is sent.
constexpr std::size_t neighbour_framing_bytes = 44;

template <class Element>
std::size_t bytes_in(const std::vector<Element>& list) {
    return list.size() * sizeof(Element);
}

}  // namespace

void Snapshot::clear() {
    entities.clear();
    events.clear();
    splashes.clear();
    removed.clear();
    devices.clear();
    player.reset();
    crates.clear();
    devices_left_out = false;
    neighbours.clear();
    neighbour_changes.clear();
    landed.clear();
    ball.reset();
}

std::size_t Snapshot::size_bound() const {
    const std::size_t company =
        bytes_in(neighbours) + neighbour_changes.size() + bytes_in(landed) + (ball ? sizeof *ball : 0);
    return (company > 0 ? neighbour_framing_bytes + company : 0) + snapshot_framing_bytes + sizeof header +
           bytes_in(entities) + bytes_in(events) + bytes_in(splashes) + bytes_in(removed) + bytes_in(devices) +
           (player ? max_state_changes_bytes : 0) + bytes_in(crates);
}

bool Snapshot::is_sound() const {
    const auto exists = [](EntityId id) { return id < entity_id_count; };
    const auto is_crate = [&](EntityId id) { return exists(id) && kind_of(id) == EntityKind::crate; };
    const auto is_player = [](EntityId id) { return kind_of(id) == EntityKind::player; };
    const auto order_of = [](const LandedBlow& blow) {
        return std::tuple(blow.attacker, blow.by_projectile, blow.victim);
    };
    // The size is checked again, as the lists of a FlatBuffer may overlap, and so hold more than its datagram does.
    return size_bound() <= max_state_message_bytes &&
           std::ranges::all_of(neighbours, is_player, &NeighbourHeader::id) &&
           std::ranges::adjacent_find(neighbours, std::greater_equal(), &NeighbourHeader::id) == neighbours.end() &&
           std::ranges::all_of(landed, is_player, &LandedBlow::attacker) &&
           std::ranges::is_sorted(landed, {}, order_of) &&
           std::ranges::all_of(entities, exists, &PackedEntity::id) && std::ranges::all_of(removed, exists) &&
           std::ranges::all_of(crates, is_crate, &CrateState::id) &&
           std::ranges::adjacent_find(crates, std::greater_equal(), &CrateState::id) == crates.end();
}

Bytes encode(const Snapshot& snapshot) {
    flatbuffers::FlatBufferBuilder& builder = cleared_builder();
    const auto devices = write_structs<wire::DeviceChange>(builder, snapshot.devices);
    const auto entities = write_structs<wire::PackedEntity>(builder, snapshot.entities);
    const auto events = write_structs<wire::PackedEvent>(builder, snapshot.events);
    const auto splashes = write_structs<wire::PackedSplash>(builder, snapshot.splashes);
    const auto removed = snapshot.removed.empty() ? 0 : builder.CreateVector(snapshot.removed);
    const auto header = to_wire<wire::SnapshotHeader>(snapshot.header);
    builder.Finish(wire::CreateSnapshot(builder, &header, entities, events, splashes, removed, devices,
                                        snapshot.devices_left_out));
    return {builder.GetBufferPointer(), builder.GetSize()};
}

Bytes encode(const InputPacket& packet) {
    flatbuffers::FlatBufferBuilder& builder = cleared_builder();
    const auto header = to_wire<wire::InputHeader>(packet.header);
    builder.Finish(
        wire::CreateInputPacket(builder, &header, write_structs<wire::PackedInput>(builder, packet.inputs)));
    return {builder.GetBufferPointer(), builder.GetSize()};
}

bool decode(Bytes bytes, Snapshot& snapshot) {
    constexpr std::size_t any_count = max_state_message_bytes;
    const auto* root = bytes.size() <= max_state_message_bytes ? verified_root<wire::Snapshot>(bytes) : nullptr;
    snapshot.clear();
    snapshot.devices_left_out = root != nullptr && root->devices_left_out();
    return root != nullptr && from_wire(*root->header(), snapshot.header) &&
           read_structs(root->entities(), any_count, snapshot.entities) &&
           read_structs(root->events(), any_count, snapshot.events) &&
           read_structs(root->splashes(), any_count, snapshot.splashes) &&
           read_structs(root->removed(), any_count, snapshot.removed) &&
           read_structs(root->devices(), any_count, snapshot.devices) && snapshot.is_sound();
}

bool decode(Bytes bytes, InputPacket& packet) {
    const auto* root = verified_root<wire::InputPacket>(bytes);
    return root != nullptr && from_wire(*root->header(), packet.header) &&
           read_structs(root->inputs(), max_inputs_per_packet, packet.inputs);
}

std::uint32_t own_hash(const PlayerState& player, std::span<const CrateState> crates) {
    std::uint64_t hash = hash_of(player);
    for (const CrateState& crate : crates) {
        hash = hash_of(crate, hash);
    }
    return static_cast<std::uint32_t>(hash);
}

Input repeated_input(const Input& last, Tick missed_ticks, int tick_rate) {
    const bool still_held = missed_ticks * 4 <= tick_rate;
    Input input =
        still_held ? last : Input{.yaw = last.yaw, .pitch = last.pitch, .press_counts = last.press_counts};
    input.late_directions = 0;
    return input;
}

}  // namespace breakwater
