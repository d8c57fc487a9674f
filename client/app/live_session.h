#pragma once

#include <array>
#include <future>
#include <list>
#include <optional>
#include <string>
#include <variant>

#include "client/app/hosted_server.h"
#include "client/app/known_servers.h"
#include "client/app/session.h"
#include "client/input/input_settings.h"
#include "client/prediction/client.h"
#include "shared/link/impaired_transport.h"
#include "shared/net/enet_transport.h"

namespace breakwater {

/// What a live game needs of the program. All that it points to must outlive the session.
struct LiveContext {
    std::string name;
    std::array<Controller*, max_local_players> controllers{};
    MapStore* maps = nullptr;
    const Switches* switches = nullptr;
    bool reconnects = true;
};

/// A game on a server, our own or another's, from finding it to losing it. Each local player is a whole client.
class LiveSession final : public Session {
public:
    using Target = std::variant<request::Host, request::Join>;

    LiveSession(Target target, LiveContext context);
    ~LiveSession() override;
    LiveSession(const LiveSession&) = delete;
    LiveSession& operator=(const LiveSession&) = delete;

    void update(Seconds now) override;
    void describe(UiModel& model) override;
    void handle(const UiRequest& request) override;
    std::vector<Event> take_events() override;
    std::vector<Event> take_withdrawn_events() override;
    std::vector<ChatLine> take_chat() override;

private:
    struct LocalPlayer {
        LocalPlayer(const Endpoint& server, Controller& controller, ClientOptions options);

        std::unique_ptr<EnetTransport> socket;
        ImpairedTransport link;
        Client client;
    };

    [[nodiscard]] const Seating& seating() const;
    void advance(Seconds now);
    void watch_server(Seconds now);
    std::optional<Endpoint> find_server();
    void join_players(const Endpoint& server);
    [[nodiscard]] std::string required_key() const;
    void note_server_key(const Client& client);
    void note_reconnection();
    void leave_server();
    void describe_joining(UiModel& model) const;
    void view_worlds(Seconds now);
    void manage(const UiRequest& request);
    void manage_as_admin(const UiRequest& request);

    Target target_;
    bool has_hosted_ = false;
    LiveContext context_;
    std::optional<HostedServer> server_;
    Seconds next_server_check_ = 0;
    std::future<Endpoint> lookup_;
    std::string server_label_;
    KnownServers known_servers_;
    std::string known_key_;  ///< Of the server at `server_label_`, or empty.
    std::string new_key_;    ///< It has this one instead, and the player is being asked.
    std::optional<Seconds> lost_at_;
    std::vector<ChatLine> notices_;
    std::list<LocalPlayer> players_;
    std::vector<WorldView> worlds_;
    std::vector<Event> withdrawn_;
    std::string failure_;
    Seconds now_ = 0;
};

}  // namespace breakwater
