#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/prediction/client_stats.h"
#include "client/prediction/input_delay.h"
#include "client/prediction/shown_event.h"
#include "client/prediction/world_view.h"
#include "shared/net/identity.h"
#include "shared/net/match_status.h"
#include "shared/net/roster.h"
#include "shared/net/transport.h"
#include "shared/sim/controller.h"

namespace breakwater {

class WaterMemo;
struct Dispute;

/// Where a client finds maps without downloading them.
class MapStore {
public:
    virtual ~MapStore() = default;

    /// The map with this hash, or null. `name` is a plain name, with no path in it.
    virtual std::shared_ptr<const GameMap> find(const std::string& name, std::uint64_t hash) = 0;

    /// Offers a map that was downloaded.
    virtual void keep(std::shared_ptr<const GameMap> map) = 0;
};

struct ClientOptions {
    std::string name = "player";
    std::string password;
    std::string server_label = "the server";  ///< How messages name it, such as "192.168.1.7:27015".
    bool spectator = false;
    bool simulate = true;      ///< False for load tests: acknowledges snapshots, and loads and steps nothing.
    MapStore* maps = nullptr;  ///< Null to download every map.
    /// For tests: changes the settings that this client predicts with, to cause a desync on purpose.
    std::function<void(Tuning&)> distort_tuning;
    InputDelay input_delay;
    /// Rewinds on every tick, and notes in ClientStats::sync_failure the first tick that gives a different result.
    bool tests_sync = false;
    /// Names the cause of each correction.
    std::function<MismatchCause(const Dispute&)> find_cause;

    /// False speaks the plain protocol of release 0.1.0, to test what a server does with it.
    bool sealed = true;
    /// A lasting key. Without one the client makes its own, which ends with it.
    std::optional<Identity> identity;
    /// The fingerprint that the server must have, or empty for any. A reconnection requires the same key as before.
    std::string server_key;
    /// How long to keep trying after losing a server that had let the client in. The server holds the seat of a
    /// client that has this, or a lasting key.
    Seconds reconnect_for = 0;
    /// Clients on one thread may share this, and so step their water only once wherever it is the same.
    WaterMemo* water_memo = nullptr;
};

enum class ClientPhase : std::uint8_t { connecting, loading, playing, ended };

/// The client's side of the netcode, without a window, a socket or a clock of its own.
class Client {
public:
    Client(Transport& transport, Controller& controller, ClientOptions options);
    ~Client();

    /// Takes in what has arrived, reconciles, and runs and sends the ticks that are due. Call it often.
    void update(Seconds now);

    /// When the next tick is due.
    [[nodiscard]] Seconds next_tick_time() const;

    void say(std::string_view text);
    void say_to_team(std::string_view text);
    void wish(const Wish& wish);

    /// For an admin: runs a line on the server's console. The reply comes as chat.
    void manage(std::string_view line);

    /// Tells the server, which frees the seat, and ends.
    void leave();

    /// While false, view() shows the player where the server last had them, to feel what prediction hides.
    void show_prediction(bool shown);

    /// The picture drifts to the new delay, by about three ticks a second.
    void set_input_delay(InputDelay delay);

    [[nodiscard]] ClientPhase phase() const;

    /// Whether it has lost the server, and is `connecting` again. end_reason() then says what went wrong.
    [[nodiscard]] bool is_reconnecting() const;

    /// The fingerprint that the server last proved, even if that ended the client. Empty until then.
    [[nodiscard]] const std::string& server_key() const;
    [[nodiscard]] bool is_admin() const;

    /// Whether the client has a password that the server did not ask for, and so did not prove.
    [[nodiscard]] bool is_password_unused() const;

    /// From 0 to 1, while loading.
    [[nodiscard]] float download_progress() const;

    /// Why the client ended, as one line for the player. Empty after leave().
    [[nodiscard]] const std::string& end_reason() const;

    /// Fills `view` with the game as it is to be drawn at `now`. Only while playing, and simulating.
    void view(Seconds now, WorldView& view);

    /// The effects since the last call. Each is given once, however often its tick was stepped.
    std::vector<Event> take_events();

    /// As take_events(), but with ticks, and with withdrawals of mispredicted events. Call only one of the two.
    std::vector<ShownEvent> take_shown_events();

    std::vector<ChatLine> take_chat();

    [[nodiscard]] EntityId id() const;
    [[nodiscard]] const std::string& name() const;  ///< As the server made it unique.
    [[nodiscard]] const std::string& server_name() const;
    [[nodiscard]] const std::string& mode() const;
    [[nodiscard]] const std::vector<RosterEntry>& roster() const;  ///< In order of id.
    [[nodiscard]] const Scoreboard& scoreboard() const;
    [[nodiscard]] const MatchStatus& status() const;
    [[nodiscard]] const RaceGhost& race_ghost() const;
    [[nodiscard]] const ClientStats& stats() const;
    void reset_stats();

    /// The player as now predicted for a recent tick, or null.
    [[nodiscard]] const PlayerState* predicted_player(Tick tick) const;

    /// The tick, with its fraction, at which those who are not neighbours are drawn at `now`.
    [[nodiscard]] double drawn_tick(Seconds now) const;

    /// The water as the server had it at confirmed_water_tick(), or null before it is known.
    [[nodiscard]] Water* confirmed_water();
    [[nodiscard]] Tick confirmed_water_tick() const;

private:
    class Core;
    std::unique_ptr<Core> core_;
};

}  // namespace breakwater
