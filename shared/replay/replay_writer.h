#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "shared/os/background_worker.h"
#include "shared/os/files.h"
#include "shared/replay/block_encoder.h"
#include "shared/replay/match_observer.h"

namespace breakwater {

constexpr std::string_view replay_suffix = ".replay";

struct ReplayOptions {
    std::uint64_t max_bytes = std::uint64_t{1} << 30U;  ///< Recording stops here, and the file stays whole.
    /// If true, a slow disk makes the tick wait, which suits virtual time. If false, it ends the recording.
    bool wait_for_disk = false;
    IfTaken if_taken = IfTaken::refuse;
};

/// Records matches to one file. The tick only copies: a thread of its own compresses and writes each second of
/// play. A failure is logged once, and ends the recording.
class ReplayWriter final : public MatchObserver {
public:
    /// Throws as NewFile does.
    explicit ReplayWriter(const std::string& path, ReplayOptions options = {});

    /// Writes the rest, and marks the file complete.
    ~ReplayWriter() override;

    /// A match that is already under way will play, but cannot be verified.
    void on_match(const GameMap& map, const Simulation& simulation, std::string_view mode) override;
    void on_tick(const Simulation& simulation, std::span<const Input> inputs,
                 std::span<const Command> commands) override;
    void on_tuning(const Tuning& tuning) override;
    void on_player(const RosterEntry& player) override;
    void on_chat(const ChatLine& line) override;
    void on_status(const MatchStatus& status) override;

    /// As the destructor, but throws std::runtime_error, with the cause, unless the file holds all that was played.
    void finish();

    /// False after finish(), at the size cap, and after a failure.
    [[nodiscard]] bool is_recording() const;

    [[nodiscard]] const std::string& path() const;

private:
    class Sink;

    void end_frames();
    void post_block();
    void give_up();
    void close();

    std::shared_ptr<Sink> sink_;
    bool wait_for_disk_;
    BlockEncoder encoder_;
    int blocks_to_keyframe_ = 0;
    std::vector<std::string> names_ = std::vector<std::string>(max_players);
    std::vector<RosterEntry> joined_;
    std::vector<ChatLine> chat_;
    std::optional<MatchStatus> status_;
    bool is_status_due_ = false;
    bool ended_ = false;
    bool has_waited_ = false;
    BackgroundWorker worker_;
};

}  // namespace breakwater
