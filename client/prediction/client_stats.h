#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shared/math/time.h"
#include "shared/math/vec3.h"

namespace breakwater {

/// A client's clocks are still finding the link in its first seconds of a match, so corrections then are not
/// counted.
constexpr int settling_seconds = 2;

enum class MismatchCause : std::uint8_t {
    late_input,       ///< The server had to step without one of this client's inputs.
    another_player,   ///< Someone else touched or hit the player, or moved the water, a crate or a door.
    server_command,   ///< The server changed the player, as a new round does.
    different_rules,  ///< The two sides stepped the same state and input differently.
    another_crate,    ///< A crate that the client does not simulate touched the player or one of their crates.
    lost_news,        ///< The client was still waiting to hear of some splashes or devices.
    unproven,         ///< Nobody looked. It takes the server's side too, which only the lab has.
};

struct Mismatch {
    Tick tick = 0;
    std::string field;  ///< Such as "velocity.z", or "crate.position.x".
    double predicted = 0;
    double actual = 0;
    MismatchCause cause = MismatchCause::unproven;
};

/// The mismatches of one cause.
struct MismatchList {
    static constexpr std::size_t most_kept = 100;

    std::int64_t count = 0;
    std::vector<Mismatch> first;
};

/// Bytes of messages, without the transport's headers.
struct BytesByKind {
    std::uint64_t own_state = 0;
    std::uint64_t entities = 0;
    std::uint64_t water = 0;  ///< Splashes, checksums and keyframes.
    std::uint64_t other = 0;  ///< The rest of the snapshots, and reliable messages.
    std::uint64_t inputs = 0;
    std::uint64_t neighbours = 0;  ///< Their inputs and states.
};

/// A reconcile that moves the player further than this, in m, is a jump that they notice.
constexpr float least_jump = 0.25F;

/// Hits and blocks on players. One is on time if it was shown on the very tick that the server judged it.
struct BlowCounts {
    std::int64_t taken = 0;
    std::int64_t taken_on_time = 0;
    std::int64_t dealt = 0;
    std::int64_t dealt_on_time = 0;
    std::int64_t shown_dealt = 0;    ///< Those that the player was shown landing.
    std::int64_t falsely_shown = 0;  ///< Of those, the ones that never happened.

    /// Each share is from 0 to 1, and is 0 if there was nothing to count.
    [[nodiscard]] double taken_on_time_share() const { return share(taken_on_time, taken); }
    [[nodiscard]] double dealt_on_time_share() const { return share(dealt_on_time, dealt); }
    [[nodiscard]] double false_share() const { return share(falsely_shown, shown_dealt); }

private:
    static double share(std::int64_t part, std::int64_t whole) {
        return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
    }
};

struct ClientStats {
    // Totals, since joining or since reset_stats().
    std::int64_t ticks = 0;
    std::int64_t snapshots = 0;
    std::int64_t snapshots_lost = 0;
    /// Snapshots, after `settling_seconds`, in which the player or their crates differed from the prediction.
    std::int64_t corrections = 0;
    float max_correction_m = 0;
    std::int64_t rewinds = 0;  ///< For any reason, such as another's splash.
    std::int64_t water_resyncs = 0;
    std::int64_t presses = 0;
    int others_seen = 0;
    double distance_m = 0;
    BytesByKind bytes;
    std::optional<Mismatch> first_mismatch;

    // From here on: the latest values, unless they are counts.
    std::optional<Mismatch> last_mismatch;
    float last_correction_m = 0;
    Vec3 position;
    Tick predicted_tick = 0;
    double rtt_ms = 0;
    double loss = 0;                 ///< The share of recent snapshots that never came.
    double buffer_ticks = 0;         ///< How long inputs are waiting at the server.
    double interpolation_ticks = 0;  ///< How far behind the newest snapshot the others are drawn.

    std::int64_t reconnects = 0;
    std::int64_t forged_messages = 0;  ///< They were changed, repeated or made up, and were not acted on.

    // Corrections that moved the player by more than least_jump.
    std::int64_t jumps = 0;  ///< In all. Respawns and teleports are not counted.
    float last_jump_m = 0;
    double input_delay_ticks = 0;  ///< The latest.
    double delayed_ticks = 0;      ///< The sum of the input delay over all `ticks`.
    Tick present_tick = 0;         ///< The tick that the player is shown: `predicted_tick`, less the input delay.

    BlowCounts blows;  ///< As far as the server's reports of them came.

    std::map<MismatchCause, MismatchList> mismatches;
    std::optional<Mismatch> sync_failure;  ///< The first tick of a sync test that came out otherwise.

    /// As `corrections` and `jumps`, for the ball. Its resets are not jumps.
    std::int64_t ball_corrections = 0;
    std::int64_t ball_jumps = 0;

    void add_correction(const Mismatch& mismatch, float error_m);

    [[nodiscard]] double mean_input_delay() const {
        return ticks > 0 ? delayed_ticks / static_cast<double>(ticks) : 0;
    }
    [[nodiscard]] double jumps_per_minute(Seconds played) const {
        return played > 0 ? static_cast<double>(jumps) * 60 / played : 0;
    }
};

}  // namespace breakwater
