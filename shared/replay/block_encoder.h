#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "shared/net/match_status.h"
#include "shared/replay/block_file.h"
#include "shared/settings/game_setup.h"
#include "shared/sim/simulation.h"

namespace breakwater {

/// A block that is yet to be compressed.
struct PlainBlock {
    BlockLabel label;
    std::vector<std::uint8_t> bytes;
};

/// What went into a tick, and what was said before it.
struct TickToRecord {
    std::span<const Input> inputs;
    std::span<const Command> commands;
    std::span<const RosterEntry> joined;
    std::span<const ChatLine> chat;
    const MatchStatus* status = nullptr;  ///< Null unless the frame is to record it.
};

/// Builds one block at a time.
class BlockEncoder {
public:
    BlockEncoder();
    ~BlockEncoder();

    void add_match(const GameMap& map, const Simulation& simulation, std::string_view mode);

    /// Call it before the block's first frame, with the same simulation. `names` is indexed by player id.
    void add_keyframe(const Simulation& simulation, std::span<const std::string> names);

    void add_frame(const Simulation& simulation, const TickToRecord& record);

    [[nodiscard]] int frame_count() const;

    /// What was added, or the block that ends a file if nothing was.
    PlainBlock take();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
    std::vector<Entity> entities_;
    std::vector<DeviceState> devices_;  ///< As of the last frame. Empty when the next is to list them all.
};

}  // namespace breakwater
