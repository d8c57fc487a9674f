// What the interface is told of the game.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/prediction/client_stats.h"
#include "client/prediction/input_delay.h"
#include "client/render/frame.h"
#include "shared/link/link_conditions.h"
#include "shared/net/roster.h"
#include "shared/query/lan_search.h"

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
    InputDelay input_delay;  ///< The one in force: from the flag, or else from the settings.
};

enum class Stage : std::uint8_t { menu, joining, playing, ended };

struct ReplayClock {
    Seconds position = 0;
    Seconds duration = 0;
    double speed = 1;
    bool paused = false;
};

struct HostStatus {
    std::vector<std::string> addresses;  ///< Where others can join. Empty if the server is on loopback alone.
    int bots = 0;
};

/// It points into the game, so it lasts for one frame.
struct UiModel {
    Seconds now = 0;
    Stage stage = Stage::menu;
    std::string status;  ///< What joining waits for, or why the game ended.
    std::optional<float> progress;
    bool is_reconnecting = false;
    bool has_new_server_key = false;  ///< That is why the game ended, and the player may trust it.

    std::span<const WorldView> worlds;  ///< One for each local player.
    EntityId watched = no_entity;       ///< Whom a spectator or a replay follows.
    bool watching = false;
    std::string title;
    std::string mode;
    std::span<const RosterEntry> roster;
    const Scoreboard* scoreboard = nullptr;
    const ClientStats* stats = nullptr;
    std::optional<ReplayClock> replay;
    const HostStatus* host = nullptr;
    bool is_admin = false;    ///< Of a server that another hosts.
    std::string own_key;      ///< A fingerprint.
    std::string key_warning;  ///< Why that key is only for this run, or empty.

    std::span<const FoundServer> servers;
    const FrameReport* last_frame = nullptr;
    double frames_per_second = 0;
    bool awaits_map = false;  ///< The game runs, but no frame has shown its map yet.
    bool scoreboard_held = false;

    /// Empty for someone who is not in the roster.
    [[nodiscard]] std::string name_of(EntityId player) const {
        const RosterEntry* entry = find_by_id(roster, player);
        return entry != nullptr ? entry->name : "";
    }
};

}  // namespace breakwater
