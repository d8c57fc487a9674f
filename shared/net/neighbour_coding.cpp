#include "shared/net/neighbour_coding.h"

#include "shared/net/input_coding.h"
#include "shared/sim/fields.h"

namespace breakwater {
namespace {

/// A state is cut into groups of this many bytes. A bit for each group says whether it changed, and in a group that
/// did, a bit for each byte. The new bytes follow their group's bits.
constexpr std::size_t group_bytes = 8;

constexpr std::size_t group_count = (sizeof(PlayerState) + group_bytes - 1) / group_bytes;
constexpr std::size_t group_mask_bytes = (group_count + 7) / 8;

}  // namespace

void append_state_changes(const PlayerState& state, const PlayerState& baseline,
                          std::vector<std::uint8_t>& changes) {
    using Groups = std::array<std::uint64_t, group_count>;
    const auto groups_of = [](const PlayerState& whole) {
        Groups groups{};
        std::memcpy(groups.data(), bytes_of(whole).data(), sizeof whole);
        return groups;
    };
    const Groups now = groups_of(state);
    const Groups before = groups_of(baseline);
    std::array<std::uint8_t, group_mask_bytes + group_count * (1 + group_bytes) + 1> delta{};
    std::size_t size = group_mask_bytes;
    for (std::size_t group = 0; group < group_count; ++group) {
        const std::uint64_t changed = now[group] ^ before[group];
        if (changed == 0) {
            continue;
        }
        delta[group / 8] |= static_cast<std::uint8_t>(1U << group % 8);
        const std::size_t byte_mask_at = size++;
        // Which bytes of a float change cannot be predicted, so they are picked out without a branch.
        unsigned byte_mask = 0;
        for (unsigned byte = 0; byte < group_bytes; ++byte) {
            const unsigned is_changed = (changed >> 8 * byte & 0xFFU) != 0 ? 1 : 0;
            delta[size] = static_cast<std::uint8_t>(now[group] >> 8 * byte);
            size += is_changed;
            byte_mask |= is_changed << byte;
        }
        delta[byte_mask_at] = static_cast<std::uint8_t>(byte_mask);
    }
    changes.insert(changes.end(), delta.begin(), delta.begin() + static_cast<std::ptrdiff_t>(size));
}

bool take_state_changes(Bytes& changes, PlayerState& state) {
    if (changes.size() < group_mask_bytes) {
        return false;
    }
    auto bytes = bytes_of(state);
    std::size_t next = group_mask_bytes;
    for (std::size_t group = 0; group < group_count; ++group) {
        if ((changes[group / 8] >> group % 8 & 1U) == 0) {
            continue;
        }
        if (next == changes.size()) {
            return false;
        }
        std::size_t place = group * group_bytes;
        for (unsigned byte_mask = changes[next++]; byte_mask != 0; byte_mask >>= 1U, ++place) {
            if ((byte_mask & 1U) == 0) {
                continue;
            }
            if (place >= bytes.size() || next == changes.size()) {
                return false;
            }
            bytes[place] = changes[next++];
        }
    }
    changes = changes.subspan(next);
    std::memcpy(static_cast<void*>(&state), bytes.data(), sizeof state);
    return is_well_formed(state);
}

void append_input_changes(std::span<const Input> inputs, const Input& baseline, bool has_view_delays,
                          std::vector<std::uint8_t>& changes) {
    BitWriter out;
    InputRun run(baseline);
    for (Input input : inputs) {
        input.view_delay = has_view_delays ? input.view_delay : 0;
        run.write(out, input);
    }
    changes.insert(changes.end(), out.bytes().begin(), out.bytes().end());
}

bool take_changes(Bytes& changes, const NeighbourHeader& header, const NeighbourBaseline& baseline,
                  NeighbourReport& report) {
    report.inputs.clear();
    report.state.reset();
    if (header.input_count < used_inputs_relayed || header.input_count > max_relayed_inputs) {
        return false;
    }
    BitReader in(changes);
    for (InputRun run(baseline.input); report.inputs.size() < header.input_count;) {
        report.inputs.push_back(run.read(in));
    }
    if (in.has_run_out() || !std::ranges::all_of(report.inputs, is_possible)) {
        return false;
    }
    changes = in.rest();
    return !header.has_state ||
           (take_state_changes(changes, report.state.emplace(baseline.state)) && report.state->id == header.id);
}

}  // namespace breakwater
