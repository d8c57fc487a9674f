#pragma once

#include <list>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "client/game/invitation.h"
#include "client/game/session.h"
#include "shared/link/impaired_transport.h"

namespace breakwater {

/// A game on a server, from joining to disconnection. Each local player has a separate client.
class LiveSession final : public Session {
public:
    /// `people` has a controller for each of the invitation's links. The controllers and `switches` must outlive
    /// the session.
    LiveSession(Invitation invitation, std::span<Controller* const> people, const Switches& switches);
    ~LiveSession() override;
    LiveSession(const LiveSession&) = delete;
    LiveSession& operator=(const LiveSession&) = delete;

    void update(Seconds now) override;
    void describe(GameModel& model) override;
    void handle(const GameRequest& request, int player) override;
    Events take_events() override;
    std::vector<ChatLine> take_chat() override;

    [[nodiscard]] const std::optional<ServerProof>& server_proof() const { return proof_; }
    [[nodiscard]] bool has_ended() const { return players_.empty(); }

private:
    struct LocalPlayer final : Controller {
        LocalPlayer(std::shared_ptr<Transport> transport, Controller& input, Controller* stand_in,
                    ClientOptions options);

        /// Passes the person's controls on only while they have a body. A spectator's input flies the camera
        /// instead.
        Controls next(const Situation& situation) override;

        std::shared_ptr<Transport> socket;
        ImpairedTransport link;
        Controller* person;
        Client client;
    };

    void note_reconnection();
    void leave_server();
    void describe_joining(GameModel& model) const;
    void view_worlds(Seconds now);
    void warn_if_two_share_a_3d_game();

    const Switches* switches_;
    std::string server_label_;
    std::list<LocalPlayer> players_;
    std::optional<ServerProof> proof_;
    std::optional<Seconds> lost_at_;
    std::vector<WorldView> worlds_;
    std::vector<ChatLine> notices_;
    /// Prefixes of the console's replies to an admin's menu. They are hidden, as they are not worded for players.
    std::set<std::string> echoes_;
    bool has_warned_of_3d_ = false;
    std::string failure_;
    Seconds now_ = 0;
};

}  // namespace breakwater
