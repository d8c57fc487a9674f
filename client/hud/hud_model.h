// What the HUD is told of the game.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/input/bindings.h"
#include "client/prediction/client_stats.h"
#include "client/prediction/input_delay.h"
#include "client/prediction/replay_contents.h"
#include "client/render/frame.h"
#include "shared/link/link_conditions.h"
#include "shared/net/match_status.h"

namespace breakwater {

/// What the player may switch during a run. None of it is saved.
struct Switches {
    View view = View::first;
    bool net_graph = false;
    bool move_list = false;
    bool ghost = false;
    bool hitboxes = false;
    bool prediction = true;
    LinkConditions link;
    InputDelay input_delay;  ///< From the command line, or else from the settings.
};

struct ReplayClock {
    Seconds position = 0;
    Seconds duration = 0;
    double speed = 1;
    bool paused = false;
    const ReplayContents* contents = nullptr;
};

struct HostStatus {
    std::vector<std::string> addresses;      ///< Where others can join. Empty if the server is on loopback alone.
    std::vector<std::string> web_addresses;  ///< The same for browsers, each with its "http://".
    std::string web_problem;                 ///< Why browsers cannot join, though the host meant them to.
};

/// What one player presses, on the device that they used last: "W", "Mouse Left" or "Pad X". The HUD says nothing
/// of an action whose label is empty.
struct KeyLabels {
    bool on_pad = false;  ///< If so, the stick moves the player.
    std::array<std::string, action_count> labels;

    /// For each move of the list, the one key that enters its motion, if the player has turned those on.
    std::vector<std::string> shortcuts;

    const std::string& operator[](Action action) const { return labels[static_cast<int>(action)]; }
    [[nodiscard]] std::string_view menu() const { return on_pad ? "Pad Start" : "Esc"; }
};

inline const MatchStatus no_match_status;
inline const FrameReport no_frame_report;

/// Valid for one frame only, as it points into the game.
struct HudModel {
    Seconds now = 0;
    std::span<const WorldView> worlds;  ///< One for each local player.
    std::vector<KeyLabels> keys;        ///< One for each local player.
    EntityId watched = no_entity;       ///< Whom a spectator or a replay follows.
    bool watching = false;
    std::string title;     ///< The server's name, or the replay's.
    std::string own_name;  ///< The first player's name, after the server made it unique.
    std::string mode;
    std::span<const RosterEntry> roster;
    const MatchStatus* match = &no_match_status;
    const ClientStats* stats = nullptr;
    std::optional<ReplayClock> replay;
    const HostStatus* host = nullptr;

    const FrameReport* last_frame = &no_frame_report;
    bool awaits_map = false;  ///< The game runs, but no frame has shown its map yet.

    Switches switches;
    bool scoreboard_held = false;
    bool show_hint = false;         ///< The player is new, and has not yet been shown the keys for long.
    bool is_typing = false;         ///< A chat line is open. The shell draws it in chat_entry_place().
    bool is_team_chat = false;      ///< The open chat line goes to the team only.
    bool is_covered = false;        ///< A menu is over the game.
    bool shows_goal_again = false;  ///< The picture is the slow replay of a goal.

    /// Empty for someone who is not in the roster.
    [[nodiscard]] std::string name_of(EntityId player) const {
        const RosterEntry* entry = find_by_id(roster, player);
        return entry != nullptr ? entry->name : "";
    }
};

}  // namespace breakwater
