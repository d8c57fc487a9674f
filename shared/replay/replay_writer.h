#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "shared/net/roster.h"
#include "shared/settings/game_setup.h"
#include "shared/sim/simulation.h"

namespace breakwater {

constexpr std::string_view replay_suffix = ".replay";

struct ReplayOptions {
    std::uint64_t max_bytes = std::uint64_t{1} << 30U;  ///< Recording stops here, and the file stays whole.
    /// Waits for a slow disk and loses nothing, which suits virtual time. Otherwise recording stops, not the tick.
    bool wait_for_disk = false;
};

/// Records matches to one file. The calls are those of the server's MatchObserver, and only copy: a thread of its
/// own compresses and writes each second of play. A failure is logged once, and ends the recording.
class ReplayWriter {
public:
    /// Throws InputError if the file exists or cannot be made.
    explicit ReplayWriter(const std::string& path, ReplayOptions options = {});

    /// Writes the rest, and marks the file complete.
    ~ReplayWriter();

    /// A match that is already under way will play, but cannot be verified.
    void on_match(const GameMap& map, const Simulation& simulation, std::string_view mode);
    void on_tick(const Simulation& simulation, std::span<const Input> inputs, std::span<const Command> commands);
    void on_player(const RosterEntry& player);
    void on_chat(const ChatLine& line);

    /// The next tick uses new settings.
    void on_tuning();

    /// Ends the recording without waiting for the disk. Once is_finished(), the destructor has nothing to wait for.
    void finish();

    /// Whether the last byte is written: after finish(), at the size cap, or after a failure.
    [[nodiscard]] bool is_finished() const;

    [[nodiscard]] const std::string& path() const;

private:
    class Core;
    std::unique_ptr<Core> core_;
};

}  // namespace breakwater
