// The contents of a replay's blocks, checked and unpacked. schemas/replay.fbs explains each field.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/net/match_status.h"
#include "shared/replay/block_file.h"
#include "shared/settings/setting_values.h"
#include "shared/sim/command.h"
#include "shared/sim/entity.h"
#include "shared/sim/events.h"
#include "shared/sim/input.h"

namespace breakwater {

struct RecordedMatch {
    std::string product_version;
    std::uint64_t rules_fingerprint = 0;
    std::string map_name;
    std::string map_text;
    std::string mode;
    std::vector<SettingValue> settings;
    std::string moves;
    std::uint64_t seed = 0;
    Tick tick = 0;
    bool from_start = false;
};

struct RecordedKeyframe {
    std::vector<SettingValue> settings;
    std::string water;
    std::vector<RosterEntry> roster;
};

struct RecordedInput {
    EntityId id = 0;
    Input input;
};

struct RecordedView {
    EntityId id = 0;
    Angle yaw = 0;
    std::int16_t pitch = 0;
    float eye_height = 0;
};

struct RecordedDevice {
    std::size_t index = 0;  ///< Not yet checked against the level.
    DeviceState state;
};

struct RecordedFrame {
    std::vector<RecordedInput> inputs;
    std::vector<Command> commands;
    std::uint64_t hash = 0;

    std::vector<Entity> entities;
    std::vector<RecordedView> views;
    std::vector<Splash> splashes;  ///< Not yet checked against the water.
    std::vector<Event> events;
    std::vector<RecordedDevice> devices;
    std::vector<RosterEntry> joined;
    std::vector<ChatLine> chat;
    std::optional<MatchStatus> status;
};

struct ReplayBlock {
    std::optional<RecordedMatch> match;
    std::optional<RecordedKeyframe> keyframe;
    std::vector<RecordedFrame> frames;
};

/// Nothing if the bytes are no possible block.
std::optional<ReplayBlock> decode_replay_block(Bytes bytes);

/// A block that holds what its label says. Throws InputError.
ReplayBlock read_replay_block(BlockFile& file, std::size_t number);

}  // namespace breakwater
