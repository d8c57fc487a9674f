#pragma once

#include <future>
#include <optional>
#include <string>
#include <variant>

#include "client/app/hosted_server.h"
#include "client/app/known_servers.h"
#include "client/game/game.h"

namespace breakwater {

/// Gets the game onto a server, our own or another's: it starts it or looks it up, opens the sockets, and checks
/// its key against the one that is remembered.
class Connector {
public:
    using Target = std::variant<request::Host, request::JoinServer>;

    /// `invitation` is the program's part of each one. `game` must outlive it.
    Connector(Target target, Invitation invitation, Game& game);

    /// The game leaves before a hosted server stops.
    ~Connector();
    Connector(const Connector&) = delete;
    Connector& operator=(const Connector&) = delete;

    /// Call it after each of the game's updates. `name` is the one to join with.
    void update(Seconds now, const std::string& name);

    void rejoin();

    /// Whether the game ended because the server's key has changed.
    [[nodiscard]] bool has_new_key() const { return !new_key_.empty(); }
    void trust_new_key();

    /// Null unless the server is our own, and runs.
    [[nodiscard]] HostedServer* hosted() { return server_ ? &*server_ : nullptr; }

private:
    enum class Step : std::uint8_t { finding, joined, ended };

    void watch_server(Seconds now);
    std::optional<Endpoint> find_server(const std::string& name);
    void invite(const Endpoint& server, const std::string& name);
    [[nodiscard]] std::string required_key() const;
    void note_server_key();

    Target target_;
    Invitation invitation_;
    Game* game_;
    Step step_ = Step::finding;

    std::optional<HostedServer> server_;
    bool has_hosted_ = false;
    Seconds next_server_check_ = 0;

    std::future<Endpoint> lookup_;
    std::string server_label_;
    KnownServers known_servers_;
    std::string known_key_;  ///< Of the server at `server_label_`, or empty.
    std::string new_key_;    ///< It has this one instead, and the player is being asked.
};

}  // namespace breakwater
