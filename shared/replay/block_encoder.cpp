#include "shared/replay/block_encoder.h"

#include <utility>

#include "schemas/replay_generated.h"
#include "shared/net/messages.h"
#include "shared/net/packing.h"
#include "shared/net/rules_fingerprint.h"
#include "shared/net/struct_vectors.h"
#include "shared/settings/setting_values.h"
#include "shared/text/version.h"

namespace breakwater {
namespace {

using flatbuffers::FlatBufferBuilder;
using flatbuffers::Offset;

/// A list of the structs or tables that `convert` makes. An empty one is left out.
template <class Values, class Convert>
auto write_list(FlatBufferBuilder& builder, const Values& values, Convert convert) {
    using Wire = std::decay_t<decltype(convert(*values.begin()))>;
    std::vector<Wire> converted(values.size());
    std::ranges::transform(values, converted.begin(), convert);
    if constexpr (requires(Wire table) { table.IsNull(); }) {
        return converted.empty() ? 0 : builder.CreateVector(converted);
    } else {
        return converted.empty() ? 0 : builder.CreateVectorOfStructs(converted);
    }
}

template <class Wire, class Values>
auto write_packed(FlatBufferBuilder& builder, const Values& values) {
    return write_list(builder, values, [](const auto& value) { return std::bit_cast<Wire>(pack(value)); });
}

auto write_recorded_settings(FlatBufferBuilder& builder, const Tuning& tuning) {
    return write_list(builder, values_of(tuning), [&](const SettingValue& value) {
        return wire::CreateSettingValueDirect(builder, value.key.c_str(), value.value);
    });
}

auto write_recorded_roster(FlatBufferBuilder& builder, std::span<const RosterEntry> roster) {
    return write_list(builder, roster, [&](const RosterEntry& entry) {
        return wire::CreateRosterEntryDirect(builder, entry.id, entry.name.c_str());
    });
}

bool is_as_it_began(const Simulation& simulation) {
    const State& state = simulation.state();
    const State initial = initial_state(simulation.level(), simulation.rules(), state.seed, state.tick);
    const bool is_ball_unmoved = !state.ball || (initial.ball && identical(*state.ball, *initial.ball));
    return state.players.empty() && is_ball_unmoved && simulation.water().is_still() &&
           std::ranges::equal(state.crates, initial.crates, identical<CrateState>) &&
           std::ranges::equal(state.devices, initial.devices, identical<DeviceState>);
}

}  // namespace

struct BlockEncoder::Parts {
    FlatBufferBuilder builder;
    BlockLabel label;
    Offset<wire::RecordedMatch> match;
    Offset<wire::Keyframe> keyframe;
    std::vector<Offset<wire::Frame>> frames;
};

BlockEncoder::BlockEncoder() : parts_(std::make_unique<Parts>()) {}
BlockEncoder::~BlockEncoder() = default;

// Each part is written in a statement of its own. Compilers evaluate arguments in different orders, which would
// change the file's bytes.
void BlockEncoder::add_match(const GameMap& map, const Simulation& simulation, std::string_view mode) {
    FlatBufferBuilder& builder = parts_->builder;
    const auto version = builder.CreateString(std::string(product_version()));
    const auto map_name = builder.CreateString(map.name);
    const auto map_text = builder.CreateString(map.text);
    const auto mode_name = builder.CreateString(std::string(mode));
    const auto settings = write_recorded_settings(builder, simulation.rules().tuning);
    const auto moves = builder.CreateString(simulation.rules().moves.source);
    parts_->label.kind = BlockKind::match;
    parts_->match = wire::CreateRecordedMatch(builder, version, rules_fingerprint(), map_name, map_text, mode_name,
                                              settings, moves, simulation.state().seed, simulation.state().tick,
                                              is_as_it_began(simulation));
}

void BlockEncoder::add_keyframe(const Simulation& simulation, std::span<const std::string> names) {
    FlatBufferBuilder& builder = parts_->builder;
    std::vector<RosterEntry> roster;
    for (const PlayerState& player : simulation.state().players) {
        roster.push_back({player.id, names[player.id]});
    }
    const auto settings = write_recorded_settings(builder, simulation.rules().tuning);
    const auto water = builder.CreateString(simulation.water().keyframe());

    parts_->keyframe = wire::CreateKeyframe(builder, settings, water, write_recorded_roster(builder, roster));
    devices_.clear();
}

void BlockEncoder::add_frame(const Simulation& simulation, const TickToRecord& record) {
    FlatBufferBuilder& builder = parts_->builder;
    const State& state = simulation.state();
    std::vector<wire::RecordedNeighbour> pairs;
    const auto inputs = write_list(builder, state.players, [&](const PlayerState& player) {
        const Input input = player.id < record.inputs.size() ? record.inputs[player.id] : Input{};
        for (const EntityId neighbour : input.neighbours) {
            if (neighbour != no_entity) {
                pairs.emplace_back(player.id, neighbour);
            }
        }
        return wire::RecordedInput(std::bit_cast<wire::PackedInput>(pack(input)), input.late_directions, player.id);
    });
    const auto neighbours = write_list(builder, pairs, std::identity());
    const auto commands = write_list(builder, record.commands, [](const Command& command) {
        return wire::RecordedCommand(to_wire<wire::Vec3>(command.vector), command.value, command.player,
                                     command.yaw, static_cast<std::uint8_t>(command.kind));
    });
    list_entities(state, entities_);
    const auto entities = write_packed<wire::PackedEntity>(builder, entities_);
    const auto views = write_list(builder, state.players, [](const PlayerState& player) {
        return wire::RecordedView(player.id, player.yaw, player.pitch,
                                  static_cast<std::uint16_t>(player.eye_height * 1000));
    });
    const auto splashes = write_packed<wire::PackedSplash>(builder, simulation.output().splashes);
    const auto events = write_packed<wire::PackedEvent>(builder, simulation.output().events);
    std::vector<wire::RecordedDevice> changed;
    for (std::size_t i = 0; i < state.devices.size(); ++i) {
        if (const DeviceState& device = state.devices[i]; devices_.empty() || !identical(devices_[i], device)) {
            changed.emplace_back(device.since, device.progress, i, static_cast<std::uint8_t>(device.phase));
        }
    }
    devices_ = state.devices;
    const auto devices = write_list(builder, changed, std::identity());
    const auto joined = write_recorded_roster(builder, record.joined);
    const auto chat = write_list(builder, record.chat, [&](const ChatLine& line) {
        return wire::CreateChatLineDirect(builder, line.speaker.c_str(), line.text.c_str());
    });
    const auto status = record.status != nullptr ? builder.CreateVector(encode(*record.status)) : 0;
    parts_->frames.push_back(wire::CreateFrame(builder, inputs, commands, simulation.hash(), entities, views,
                                               splashes, events, devices, joined, chat, neighbours, status));
    parts_->label = {.kind = parts_->keyframe.IsNull() ? BlockKind::frames : BlockKind::keyframe,
                     .tick_rate = static_cast<std::uint8_t>(simulation.rules().tuning.tick_rate),
                     .frames = static_cast<std::uint16_t>(parts_->frames.size())};
}

int BlockEncoder::frame_count() const {
    return parts_->label.frames;
}

PlainBlock BlockEncoder::take() {
    const std::unique_ptr<Parts> parts = std::exchange(parts_, std::make_unique<Parts>());
    FlatBufferBuilder& builder = parts->builder;
    builder.Finish(
        wire::CreateReplayBlock(builder, parts->match, parts->keyframe, builder.CreateVector(parts->frames)));
    return {parts->label, {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()}};
}

}  // namespace breakwater
