#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "client/prediction/client.h"
#include "server/bots/crew.h"
#include "server/core/server.h"
#include "shared/link/memory_network.h"

namespace breakwater::lab {

class Witness;

struct ClientSetup {
    std::shared_ptr<Controller> controller;  ///< Null for a player who stands still.
    LinkConditions link;
    std::optional<Vec3> at;  ///< Where the player starts, instead of a spawn point.
    Seconds join_at = 0;     ///< On the match's clock. A time in the past is now.
    double clock_rate = 1;   ///< 1.01 is a clock that runs 1% fast.
    bool has_map = true;     ///< False makes the client download it.
    /// The default name becomes "bot-N", counting from 1.
    ClientOptions options;
};

/// A real Server and real Clients on a MemoryNetwork, in virtual time that starts at 0. The same calls with the
/// same `ServerOptions::seed` give the same bytes.
///
/// A client is updated when a datagram reaches it or its tick is due, rounded up to a millisecond, as the game's
/// own loop would find them. Clients are numbered from 0 in the order that they were added.
class VirtualMatch {
public:
    /// A match with no mode gets one that does nothing.
    explicit VirtualMatch(MatchSetup match, ServerOptions options = {}, BotOptions bots = {});
    ~VirtualMatch();

    /// Returns the client's number.
    int add_client(ClientSetup setup = {});

    /// The client vanishes, as if it were killed, and a new one takes its number.
    void replace_client(int number, ClientSetup setup = {});

    /// Calls `after_update` after each of the client's updates. It is given the time, on the client's clock, at
    /// which the next tick was due before that update.
    void watch_client(int number, std::function<void(Seconds)> after_update);

    /// Calls `after_tick` after each of the server's ticks.
    void run_for(Seconds seconds, const std::function<void()>& after_tick = {});

    /// Runs until `done` holds after a tick, and returns true, or for `limit` and returns false.
    bool run_until(const std::function<bool()>& done, Seconds limit);

    /// Runs until every client is playing or has ended. Returns whether all are playing.
    bool run_until_playing(Seconds limit = 30);

    /// Starts another match, as Server::change_match does, with the same default mode.
    void change_match(MatchSetup match);

    /// The client is not updated for this long, or `link::never` again, as if it had crashed. Its datagrams wait
    /// for it.
    void stall_client(int number, Seconds seconds);

    /// The server does nothing for this long, and then carries on without making up the ticks.
    void stall_server(Seconds seconds);

    /// Nothing gets through the client's link for this long.
    void black_out(int number, Seconds seconds);

    [[nodiscard]] Seconds now() const { return now_; }
    [[nodiscard]] Server& server() { return *server_; }
    [[nodiscard]] Crew& bots() { return bots_; }
    [[nodiscard]] MemoryTransport& server_transport() { return network_.server(); }
    [[nodiscard]] int client_count() const { return static_cast<int>(guests_.size()); }
    [[nodiscard]] Client& client(int number);

    /// The client's end of its link, with its conditions() and traffic().
    [[nodiscard]] MemoryTransport& transport(int number);

    /// Now on the client's own clock, for Client::view().
    [[nodiscard]] Seconds client_time(int number) const;

    /// The client's player as the server has it, or null.
    [[nodiscard]] const PlayerState* true_player(int number) const;

    /// The server's report on the client, whether or not it has left.
    [[nodiscard]] std::optional<PlayerReport> report(int number) const;

    /// Whether the client has predicted the server's latest tick, to the bit.
    [[nodiscard]] bool is_exact(int number) const;

private:
    class Attendee;
    class KnownMaps;

    std::unique_ptr<Attendee> new_guest(int number, ClientSetup setup);
    MatchSetup prepared(MatchSetup match);
    void update_clients_until(Seconds time);

    MemoryNetwork network_;
    std::unique_ptr<KnownMaps> maps_;
    std::unique_ptr<Witness> witness_;
    std::unique_ptr<Server> server_;
    Crew bots_;
    std::vector<std::unique_ptr<Attendee>> guests_;
    Seconds now_ = 0;
    Seconds next_tick_ = 0;
};

}  // namespace breakwater::lab
