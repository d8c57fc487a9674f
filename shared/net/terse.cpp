#include "shared/net/terse.h"

#include "schemas/terse_generated.h"
#include "shared/net/input_coding.h"
#include "shared/net/neighbour_coding.h"
#include "shared/net/packing.h"
#include "shared/net/struct_vectors.h"

namespace breakwater {
namespace {

constexpr unsigned baseline_age_bits = std::bit_width(oldest_baseline);
constexpr unsigned input_count_bits = 4;
constexpr NumberCode acknowledgement_lag{3, 16};
constexpr unsigned neighbour_count_bits = std::bit_width<unsigned>(max_neighbours);

constexpr NumberCode input_lead{3, 16};

/// Players' ids are small, so a snapshot says once how many bits they take. Any other id is written in full.
constexpr unsigned id_width_bits = 4;
constexpr unsigned full_id_bits = std::bit_width<unsigned>(entity_id_count);

void write_id(BitWriter& out, EntityId id, unsigned id_bits) {
    out.put(id, out.put_flag(id >> id_bits != 0) ? full_id_bits : id_bits);
}

EntityId read_id(BitReader& in, unsigned id_bits) {
    return in.take<EntityId>(in.take_flag() ? full_id_bits : id_bits);
}

/// Only players have baselines.
unsigned age_bits_of(EntityId id) {
    return id < max_players ? baseline_age_bits : 0;
}

void write_header(BitWriter& out, const SnapshotHeader& header) {
    out.put(header.tick, 32);
    out.put(header.own_hash, 32);
    out.put(header.water_checksum, 32);
    out.put(folded(static_cast<std::int16_t>(header.newest_input - header.tick)), input_lead);
    out.put(header.splash_span, small_short);
    out.put(header.epoch, small_byte);
    out.put_flag(header.has_input);
    for (const std::uint8_t age : {header.missed_input_age, header.command_age}) {
        if (out.put_flag(age != UINT8_MAX)) {
            out.put(age, 8);
        }
    }
}

void read_header(BitReader& in, SnapshotHeader& header) {
    header.tick = in.take(32);
    header.own_hash = in.take(32);
    header.water_checksum = in.take(32);
    header.newest_input = static_cast<std::uint16_t>(header.tick + unfolded(in.take(input_lead)));
    header.splash_span = in.take<std::uint16_t>(small_short);
    header.epoch = in.take<std::uint8_t>(small_byte);
    header.has_input = in.take_flag();
    for (std::uint8_t* age : {&header.missed_input_age, &header.command_age}) {
        *age = in.take_flag() ? in.take<std::uint8_t>(8) : UINT8_MAX;
    }
}

void write_event(BitWriter& out, const PackedEvent& event, unsigned id_bits) {
    write_position(out, event.position);
    for (const EntityId id : {event.owner, event.other}) {
        if (out.put_flag(id < entity_id_count)) {
            write_id(out, id, id_bits);
        }
    }
    out.put(event.amount, small_short);
    out.put_pair(event.kind, event.age, small_byte);
}

PackedEvent read_event(BitReader& in, unsigned id_bits) {
    PackedEvent event{.position = read_position(in),
                      .owner = in.take_flag() ? read_id(in, id_bits) : no_entity,
                      .other = in.take_flag() ? read_id(in, id_bits) : no_entity,
                      .amount = in.take<std::uint16_t>(small_short)};
    const auto [kind, age] = in.take_pair(small_byte);
    event.kind = static_cast<std::uint8_t>(kind);
    event.age = static_cast<std::uint8_t>(age);
    return event;
}

void write_neighbour(BitWriter& out, const NeighbourHeader& neighbour, unsigned id_bits) {
    write_id(out, neighbour.id, id_bits);
    out.put(neighbour.baseline_age, small_byte);
    out.put(neighbour.input_count, input_count_bits);
    out.put_flag(neighbour.has_state);
}

NeighbourHeader read_neighbour(BitReader& in, unsigned id_bits) {
    return {read_id(in, id_bits), in.take<std::uint8_t>(small_byte), in.take<std::uint8_t>(input_count_bits),
            in.take_flag()};
}

/// The first thing to be written lies last in a FlatBuffer, so its padding can be left off.
class TrailingBytes {
public:
    TrailingBytes(flatbuffers::FlatBufferBuilder& builder, Bytes first, Bytes second = {}) : builder_(builder) {
        std::uint8_t* place = nullptr;
        vector = builder.CreateUninitializedVector(first.size() + second.size(), &place);
        std::copy(second.begin(), second.end(), std::copy(first.begin(), first.end(), place));
        padding_ = builder.GetSize() - sizeof(flatbuffers::uoffset_t) - first.size() - second.size();
    }

    [[nodiscard]] Bytes finished_message() const {
        return {builder_.GetBufferPointer(), builder_.GetSize() - padding_};
    }

    flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>> vector;

private:
    flatbuffers::FlatBufferBuilder& builder_;
    std::size_t padding_ = 0;
};

/// Over half of a state is zeros, so it is written as its changes from those.
flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>> write_own_state(flatbuffers::FlatBufferBuilder& builder,
                                                                       const std::optional<PlayerState>& player) {
    if (!player) {
        return 0;
    }
    thread_local std::vector<std::uint8_t> changes;
    changes.clear();
    append_state_changes(*player, {}, changes);
    return builder.CreateVector(changes);
}

bool read_own_state(const flatbuffers::Vector<std::uint8_t>* written, std::optional<PlayerState>& player) {
    if (written == nullptr) {
        return true;
    }
    Bytes changes(written->data(), written->size());
    return take_state_changes(changes, player.emplace()) && changes.empty();
}

}  // namespace

void TerseSnapshotEncoder::begin_tick(std::span<const PackedEntity> players) {
    past_players_[++ticks_ % past_players_.size()].assign(players.begin(), players.end());
    id_bits_ = std::bit_width(static_cast<unsigned>(std::max<std::size_t>(players.size(), 1) - 1));
    written_.clear();
    places_.assign(players.size(), {});
}

void TerseSnapshotEncoder::write_entity(BitWriter& out, const PackedEntity& entity, unsigned age) const {
    write_id(out, entity.id, id_bits_);
    out.put(age, age_bits_of(entity.id));
    const std::vector<PackedEntity>& then = past_players_[(ticks_ - age) % past_players_.size()];
    write_sample(out, entity, {age, age == 0 ? PackedEntity{} : then[entity.id]}, tick_rate_);
}

const BitString& TerseSnapshotEncoder::bits_of(const PackedEntity& player, unsigned age) {
    assert(identical(player, past_players_[ticks_ % past_players_.size()][player.id]));
    std::uint16_t& place = places_[player.id][age];
    if (place == 0) {
        BitWriter out;
        write_entity(out, player, age);
        written_.push_back(out.as_string());
        place = static_cast<std::uint16_t>(written_.size());
    }
    return written_[place - 1];
}

Bytes TerseSnapshotEncoder::encode(const Snapshot& snapshot, std::span<const std::uint8_t> baseline_ages) {
    assert(baseline_ages.empty() || baseline_ages.size() == snapshot.entities.size());
    BitWriter out;
    write_header(out, snapshot.header);
    out.put(id_bits_, id_width_bits);
    out.put(static_cast<std::uint32_t>(snapshot.entities.size()), small_byte);
    for (std::size_t index = 0; index < snapshot.entities.size(); ++index) {
        if (baseline_ages.empty() || baseline_ages[index] == 0) {
            write_entity(out, snapshot.entities[index], 0);
        } else {
            out.put(bits_of(snapshot.entities[index], baseline_ages[index]));
        }
    }
    for (const PackedEvent& event : snapshot.events) {
        out.put_flag(true);
        write_event(out, event, id_bits_);
    }
    out.put_flag(false);
    out.put(snapshot.neighbours.size(), neighbour_count_bits);
    for (const NeighbourHeader& neighbour : snapshot.neighbours) {
        write_neighbour(out, neighbour, id_bits_);
    }

    flatbuffers::FlatBufferBuilder& builder = cleared_builder();
    const TrailingBytes changes(builder, out.bytes(), snapshot.neighbour_changes);
    const auto splashes = write_structs<wire::PackedSplash>(builder, snapshot.splashes);
    const auto crates = write_structs<wire::CrateState>(builder, snapshot.crates);
    const auto landed = write_structs<wire::LandedBlow>(builder, snapshot.landed);
    const auto devices = write_structs<wire::DeviceChange>(builder, snapshot.devices);
    const auto removed = snapshot.removed.empty() ? 0 : builder.CreateVector(snapshot.removed);
    const auto player = write_own_state(builder, snapshot.player);
    const auto ball = to_wire_if_there<wire::BallState>(snapshot.ball);
    builder.Finish(wire::CreateTerseSnapshot(builder, changes.vector, splashes, ball ? &*ball : nullptr, landed,
                                             player, crates, devices, removed, snapshot.devices_left_out));
    // A large change can outgrow a whole sample's 20 bytes, so a snapshot that overflows is encoded again with no
    // baselines.
    const bool is_too_long = changes.finished_message().size() > max_state_message_bytes && !baseline_ages.empty();
    return is_too_long ? encode(snapshot) : changes.finished_message();
}

bool TerseSnapshotDecoder::read_entities(BitReader& in, unsigned id_bits, Snapshot& snapshot) const {
    for (unsigned left = in.take(small_byte); left > 0 && !in.has_run_out(); --left) {
        const EntityId id = read_id(in, id_bits);
        EntityBaseline baseline{in.take(age_bits_of(id)), {.id = id}};
        if (baseline.age != 0) {
            const std::uint32_t tick = snapshot.header.tick - baseline.age;
            const Kept& kept = kept_[tick % kept_.size()];
            const auto found = std::ranges::find(kept.samples, id, &PackedEntity::id);
            if (kept.tick != tick || found == kept.samples.end()) {
                return false;
            }
            baseline.sample = *found;
        }
        snapshot.entities.push_back(read_sample(in, baseline, tick_rate_));
    }
    return true;
}

bool TerseSnapshotDecoder::decode(Bytes bytes, Snapshot& snapshot) {
    constexpr std::size_t any_count = max_state_message_bytes;
    const auto* root =
        bytes.size() <= max_state_message_bytes ? verified_root<wire::TerseSnapshot>(bytes) : nullptr;
    snapshot.clear();
    if (root == nullptr) {
        return false;
    }
    BitReader in({root->changes()->data(), root->changes()->size()});
    read_header(in, snapshot.header);
    const std::size_t after_header = in.rest().size();
    const unsigned id_bits = in.take(id_width_bits);
    if (!read_entities(in, id_bits, snapshot)) {
        return false;
    }
    entity_bytes_ = snapshot.entities.empty() ? 0 : after_header - in.rest().size();
    while (in.take_flag()) {
        snapshot.events.push_back(read_event(in, id_bits));
    }
    for (unsigned left = in.take(neighbour_count_bits); left > 0; --left) {
        snapshot.neighbours.push_back(read_neighbour(in, id_bits));
    }
    snapshot.neighbour_changes.assign(in.rest().begin(), in.rest().end());
    snapshot.devices_left_out = root->devices_left_out();
    return !in.has_run_out() && read_structs(root->splashes(), any_count, snapshot.splashes) &&
           read_structs(root->removed(), any_count, snapshot.removed) &&
           read_structs(root->devices(), any_count, snapshot.devices) &&
           read_structs(root->crates(), max_predicted_crates, snapshot.crates) &&
           read_structs(root->landed(), max_landed_blows, snapshot.landed) &&
           read_own_state(root->player(), snapshot.player) &&
           (root->ball() == nullptr || from_wire(*root->ball(), snapshot.ball.emplace())) && snapshot.is_sound();
}

void TerseSnapshotDecoder::keep(const Snapshot& snapshot) {
    Kept& kept = kept_[snapshot.header.tick % kept_.size()];
    kept.tick = snapshot.header.tick;
    kept.samples = snapshot.entities;
}

Bytes encode_terse(const InputPacket& packet) {
    BitWriter out;
    out.put(packet.header.newest_tick, 16);
    out.put(static_cast<std::uint16_t>(packet.header.newest_tick - packet.header.acknowledged),
            acknowledgement_lag);
    out.put(packet.header.epoch, small_byte);
    out.put(packet.inputs.size(), input_count_bits);
    InputRun run;
    for (std::size_t left = packet.inputs.size(); const PackedInput& input : packet.inputs) {
        run.write(out, unpack(input));
        if (left-- <= inputs_with_hash) {
            out.put(input.predicted_hash, 16);
        }
    }
    flatbuffers::FlatBufferBuilder& builder = cleared_builder();
    const TrailingBytes changes(builder, out.bytes());
    builder.Finish(wire::CreateTerseInputs(builder, changes.vector));
    return changes.finished_message();
}

bool decode_terse(Bytes bytes, InputPacket& packet) {
    const auto* root = verified_root<wire::TerseInputs>(bytes);
    if (root == nullptr) {
        return false;
    }
    BitReader in({root->changes()->data(), root->changes()->size()});
    packet.header.newest_tick = in.take<std::uint16_t>(16);
    packet.header.acknowledged =
        static_cast<std::uint16_t>(packet.header.newest_tick - in.take(acknowledgement_lag));
    packet.header.epoch = in.take<std::uint8_t>(small_byte);
    packet.inputs.clear();
    InputRun run;
    for (unsigned left = in.take(input_count_bits); left > 0; --left) {
        const Input input = run.read(in);
        packet.inputs.push_back(pack(input, in.take<std::uint16_t>(left <= inputs_with_hash ? 16 : 0)));
    }
    return !in.has_run_out() && packet.inputs.size() <= max_inputs_per_packet;
}

}  // namespace breakwater
