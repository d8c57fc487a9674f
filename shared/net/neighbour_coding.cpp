#include "shared/net/neighbour_coding.h"

#include "shared/net/packing.h"
#include "shared/sim/fields.h"

namespace breakwater {
namespace {

/// A value is cut into groups of this many bytes. A bit for each group says whether it changed, and in a group that
/// did, a bit for each byte. The new bytes follow their group's bits.
constexpr std::size_t group_bytes = 8;

template <class Value>
constexpr std::size_t group_count = (sizeof(Value) + group_bytes - 1) / group_bytes;

template <class Value>
constexpr std::size_t group_mask_bytes = (group_count<Value> + 7) / 8;

template <class Value>
void append_delta(const Value& value, const Value& base, std::vector<std::uint8_t>& out) {
    const auto now = bytes_of(value);
    const auto before = bytes_of(base);
    const std::size_t group_mask = out.size();
    out.resize(out.size() + group_mask_bytes<Value>);
    for (std::size_t group = 0; group < group_count<Value>; ++group) {
        const std::size_t first = group * group_bytes;
        const std::size_t count = std::min(group_bytes, sizeof(Value) - first);
        if (std::memcmp(&now[first], &before[first], count) == 0) {
            continue;
        }
        out[group_mask + group / 8] |= static_cast<std::uint8_t>(1U << group % 8);
        const std::size_t byte_mask = out.size();
        out.push_back(0);
        for (std::size_t byte = 0; byte < count; ++byte) {
            if (now[first + byte] != before[first + byte]) {
                out[byte_mask] |= static_cast<std::uint8_t>(1U << byte);
                out.push_back(now[first + byte]);
            }
        }
    }
}

/// `value` comes as the base.
template <class Value>
bool take_delta(Bytes& in, Value& value) {
    if (in.size() < group_mask_bytes<Value>) {
        return false;
    }
    auto bytes = bytes_of(value);
    std::size_t next = group_mask_bytes<Value>;
    for (std::size_t group = 0; group < group_count<Value>; ++group) {
        if ((in[group / 8] >> group % 8 & 1U) == 0) {
            continue;
        }
        if (next == in.size()) {
            return false;
        }
        std::size_t place = group * group_bytes;
        for (unsigned byte_mask = in [next++]; byte_mask != 0; byte_mask >>= 1U, ++place) {
            if ((byte_mask & 1U) == 0) {
                continue;
            }
            if (place >= bytes.size() || next == in.size()) {
                return false;
            }
            bytes[place] = in[next++];
        }
    }
    in = in.subspan(next);
    std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    return is_well_formed(value);
}

RelayedInput relayed(const Input& input) {
    RelayedInput wire{input.yaw,  input.pitch,        input.forward,         input.right,     input.up,
                      input.held, input.press_counts, input.late_directions, input.view_delay};
    std::ranges::transform(input.neighbours, wire.neighbours.begin(),
                           [](EntityId id) { return static_cast<std::uint16_t>(id + 1); });
    return wire;
}

/// Nothing if no server could have used it.
std::optional<Input> input_from(const RelayedInput& wire) {
    Input input = unpack(PackedInput{wire.press_counts, wire.yaw, wire.pitch, wire.view_delay, 0, wire.forward,
                                     wire.right, wire.up, wire.held});
    input.late_directions = wire.late_directions;
    std::ranges::transform(wire.neighbours, input.neighbours.begin(),
                           [](std::uint16_t number) { return static_cast<EntityId>(number - 1); });
    const bool is_sound = identical(relayed(input), wire) && are_late_directions(input.late_directions) &&
                          std::ranges::max(wire.neighbours) <= max_players;
    return is_sound ? std::optional(input) : std::nullopt;
}

}  // namespace

void append_changes(const NeighbourReport& report, const NeighbourBaseline& baseline,
                    std::vector<std::uint8_t>& changes) {
    RelayedInput previous = relayed(baseline.input);
    for (const Input& input : report.inputs) {
        const RelayedInput next = relayed(input);
        append_delta(next, previous, changes);
        previous = next;
    }
    if (report.state) {
        append_delta(*report.state, baseline.state, changes);
    }
}

bool take_changes(Bytes& changes, const NeighbourHeader& header, const NeighbourBaseline& baseline,
                  NeighbourReport& report) {
    report.inputs.clear();
    report.state.reset();
    if (header.input_count < used_inputs_relayed || header.input_count > max_relayed_inputs) {
        return false;
    }
    RelayedInput wire = relayed(baseline.input);
    while (report.inputs.size() < header.input_count) {
        const std::optional<Input> input = take_delta(changes, wire) ? input_from(wire) : std::nullopt;
        if (!input) {
            return false;
        }
        report.inputs.push_back(*input);
    }
    return !header.has_state ||
           (take_delta(changes, report.state.emplace(baseline.state)) && report.state->id == header.id);
}

}  // namespace breakwater
