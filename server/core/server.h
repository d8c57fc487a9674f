#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/core/mode.h"
#include "server/core/snapshot_pace.h"
#include "shared/net/identity.h"
#include "shared/net/transport.h"
#include "shared/replay/match_observer.h"
#include "shared/settings/game_setup.h"

namespace breakwater {

/// How long a player who has lost the link may come back to their seat.
constexpr Seconds seat_hold_time = 60;

/// All that decides the tick that a server is about to run.
struct TickCauses {
    const std::shared_ptr<const GameMap>& map;
    std::uint8_t epoch;  ///< Which match.
    const Simulation& before;
    std::span<const Input> inputs;
    std::span<const Command> commands;
};

struct ServerOptions {
    std::string name = "Breakwater";
    int max_players = 64;
    int max_spectators = 8;
    std::string password;  ///< Empty for none.
    std::uint64_t seed = 0;
    Tick first_tick = 0;
    /// Asked as a client connects, and again as it is let in: why its address is banned, or empty if it is not.
    std::function<std::string(const std::string& address)> ban_reason;
    /// Asked as a player spawns in a match: where to put them instead of a spawn point.
    std::function<std::optional<Vec3>(const std::string& name)> start_position;
    /// How many other players each client simulates, up to max_neighbours. A crowded server names fewer.
    int neighbours = default_neighbours;
    /// Lets the lab play a tick again, to find out why a client mispredicted it.
    std::function<void(const TickCauses&)> before_tick;

    Identity identity;
    bool sealed_only = false;         ///< Refuses clients of the plain protocol.
    std::vector<std::string> admins;  ///< Fingerprints.
    /// Asked as a client is let in: why the key with this fingerprint is banned, or empty if it is not.
    std::function<std::string(const std::string& key)> key_ban_reason;
    int max_per_address = 0;  ///< 0 for any number.
    /// On a full server, a player who has touched no control for this long gives way to a newcomer. With 0 none
    /// does.
    Seconds idle_seconds = 0;

    /// A key that came by plain HTTP is never an admin's, as a tampered page could have stolen it.
    [[nodiscard]] bool is_admin(const std::string& key, Carrier carrier = Carrier::direct) const {
        return carrier != Carrier::web && std::ranges::count(admins, key) > 0;
    }
};

struct MatchSetup {
    std::shared_ptr<const GameMap> map;
    Rules rules;
    std::unique_ptr<Mode> mode;
    bool keep_places = false;  ///< Players stay where they stood, as when a mapper saves.
    /// What players may vote to play next, max_poll_options at most. Empty for no vote.
    std::vector<PollOption> poll_options;
};

struct PlayerReport {
    EntityId id = no_entity;  ///< no_entity for a spectator.
    std::string name;
    std::string address;
    Seconds joined_at = 0;
    Vec3 position;
    std::int32_t score = 0;
    double rtt_ms = 0;
    std::int64_t presses = 0;
    std::int64_t missed_inputs = 0;
    double input_wait_ticks = 0;        ///< The mean, from an input's first arrival to its use.
    std::string key;                    ///< A fingerprint, or empty for a plain client.
    std::optional<Seconds> held_until;  ///< If the link is lost.
    bool is_bot = false;
    std::uint8_t team = 0;
    bool has_had_id = false;  ///< False for one who has only ever watched.
};

/// Totals since the server started.
struct ServerCounters {
    std::int64_t ticks = 0;
    std::int64_t joins = 0;
    std::int64_t refusals = 0;
    std::int64_t bad_messages = 0;
    std::int64_t missed_inputs = 0;
    std::int64_t water_keyframes = 0;
    std::int64_t forged_messages = 0;  ///< The bad messages that failed their seal or their signature.
    std::int64_t resumes = 0;          ///< Of seats. These are not among the joins.
    std::int64_t shed_snapshots = 0;
};

/// The authoritative server, without a socket or a clock of its own.
class Server {
public:
    Server(Transport& transport, ServerOptions options, MatchSetup match);
    ~Server();

    /// Receives, steps the game once, and sends every client its snapshot. Call it `tick_rate` times a second.
    void tick(Seconds now);

    /// Starts another match, and keeps the clients.
    void change_match(MatchSetup match);

    /// Changes live settings, on one tick for the server and every client, about half a second from now.
    void change_tuning(const Tuning& tuning);

    /// Sends fewer snapshots, for a server that cannot keep up. The game itself goes on as before.
    void set_snapshot_pace(SnapshotPace pace);
    [[nodiscard]] SnapshotPace snapshot_pace() const;

    /// Queues a command for the next tick.
    void queue(const Command& command);

    void announce(std::string_view text);

    /// A line in the chat of the client with this name alone.
    void tell(std::string_view name, std::string_view text);

    /// Hands the mode a wish in a player's name, such as to be ready or to join a team.
    void wish_for(EntityId player, const Wish& wish);

    /// What admins have asked of the console since the last call, each with the admin's name.
    std::vector<ChatLine> take_admin_lines();

    /// Drops the client with this name, or frees their held seat, and tells them why. Returns false if there is
    /// none.
    bool kick(std::string_view name, std::string_view reason);

    /// Seats a bot, which keeps its seat from match to match until it is kicked, or a person needs the place.
    /// Nothing if the server is full.
    std::optional<PlayerReport> add_bot(std::string_view name);

    /// Whether a bot has the seat with this id.
    [[nodiscard]] bool seats_bot(EntityId id) const;

    /// The bot must have a body, and ticks must rise. Queued inputs are relayed to clients, which predict by them.
    void queue_bot_input(EntityId bot, Tick tick, const Input& input);

    /// Tells every client why the server is stopping, and drops them. They may wait for it to start again.
    void stop(std::string_view reason);

    /// Null for none. The observer is told of the running match, and of its players, at once.
    void set_observer(MatchObserver* observer);

    [[nodiscard]] const ServerOptions& options() const;
    [[nodiscard]] const GameMap& map() const;
    [[nodiscard]] const Mode& mode() const;
    [[nodiscard]] const Simulation& simulation() const;
    [[nodiscard]] const ServerCounters& counters() const;

    /// Counts the matches, and wraps.
    [[nodiscard]] std::uint8_t epoch() const;

    /// The settings, with any change that is still to take effect.
    [[nodiscard]] const Tuning& latest_tuning() const;

    /// How the match stands, as clients were last told, but with every seat.
    [[nodiscard]] const MatchStatus& status() const;

    /// Whether the mode has declared this match over, or everyone has voted on the next.
    [[nodiscard]] bool match_finished() const;

    /// Which of the match's `poll_options` has the most votes. Nothing if nobody has voted.
    [[nodiscard]] std::optional<std::size_t> poll_leader() const;

    /// Whether nobody is connected or connecting, so that ticks may be left out.
    [[nodiscard]] bool is_empty() const;

    /// The players and spectators who are connected.
    [[nodiscard]] std::vector<PlayerReport> players() const;
    [[nodiscard]] std::vector<PlayerReport> held_seats() const;
    [[nodiscard]] std::vector<PlayerReport> bots() const;

    /// The people who have a player's seat, whether they are loading, playing or away.
    [[nodiscard]] int seated_people() const;

    /// The last 4,096 who left, and then those whose seats are held.
    [[nodiscard]] std::vector<PlayerReport> departed_players() const;

private:
    class Core;
    std::unique_ptr<Core> core_;
};

}  // namespace breakwater
