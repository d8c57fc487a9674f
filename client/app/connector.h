#pragma once

#include <future>
#include <optional>
#include <string>
#include <variant>

#include "client/app/hosted_server.h"
#include "client/app/known_servers.h"
#include "client/game/game.h"

namespace breakwater {

/// Connects the game to a server. It starts our own or resolves another's address, opens the sockets, and checks
/// the server's key against the remembered one.
class Connector {
public:
    using Target = std::variant<request::Host, request::JoinServer>;

    /// `invitation` holds the fields that are the same for every attempt to join. `game` must outlive this.
    Connector(Target target, Invitation invitation, Game& game);

    /// Leaves the game, and only then stops a hosted server.
    ~Connector();
    Connector(const Connector&) = delete;
    Connector& operator=(const Connector&) = delete;

    /// Call after each Game::update(). `name` is the player's name for joining.
    void update(Seconds now, const std::string& name);

    void rejoin();

    /// Whether the game ended because the server's key has changed.
    [[nodiscard]] bool has_new_key() const { return !new_key_.empty(); }
    void trust_new_key();

    /// Null unless we host the server and it is running.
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
    std::string known_key_;  ///< The remembered key of `server_label_`, or empty.
    std::string new_key_;    ///< A different key that the server showed, awaiting the player's trust.
};

}  // namespace breakwater
