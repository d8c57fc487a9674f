#pragma once

#include <memory>
#include <optional>

#include "server/core/allowance.h"
#include "server/core/input_queue.h"
#include "server/core/replication.h"
#include "server/core/server.h"
#include "shared/net/parcel.h"

namespace breakwater {

/// What a member was sent or is waiting for, of the map and the water.
struct Download {
    bool wants_keyframe = false;
    std::optional<Tick> wants_splashes_from;
    Allowance water_requests{3, 4};  ///< The rest wait, as the client will not ask again.
    bool has_had_map = false;
    std::shared_ptr<Parcel> parcel;
    std::size_t sent_bytes = 0;
};

/// A client that has joined: a player or a spectator. It stays through a change of match.
struct Member {
    PeerId peer = 0;
    bool simulates = true;
    bool is_playing = false;   ///< False while it loads the match.
    bool wants_start = false;  ///< It has loaded the match, and waits its turn.
    bool has_played = false;
    bool has_left = false;  ///< It is removed once the tick has no more use for it.
    Seconds heard_at = 0;
    Seconds offered_at = 0;
    std::optional<Command> kept_place;

    Allowance packets{400, 1000};
    Allowance messages{20, 60};
    Allowance chat{1, 5};

    PlayerReport report;
    std::int64_t inputs_used = 0;
    double total_wait_ticks = 0;

    Download download;
    Subscriber subscriber;
    InputQueue inputs;

    [[nodiscard]] bool is_spectator() const { return report.id == no_entity; }
};

}  // namespace breakwater
