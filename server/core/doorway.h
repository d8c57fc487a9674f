#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/core/allowance.h"
#include "server/core/server.h"
#include "shared/net/messages.h"

namespace breakwater {

/// Tells a peer why, and ends its connection.
void dismiss(Transport& transport, PeerId peer, std::string_view reason);

/// The same for one who has not joined, with a line in the log.
void turn_away(Transport& transport, PeerId peer, std::string_view reason);

/// Connections that have not yet joined. It checks bans, versions, the password and the rate of joins, and lets
/// nobody loiter.
class Doorway {
public:
    struct Entrant {
        PeerId peer = 0;
        std::string address;
        Join join;
        bool simulates = true;
    };

    Doorway(Transport& transport, const ServerOptions& options, ServerCounters& counters)
        : transport_(transport), options_(options), counters_(counters) {}

    void on_connect(PeerId peer, Seconds now);
    void on_message(PeerId peer, Bytes bytes);
    void on_disconnect(PeerId peer) { waiting_.erase(peer); }

    /// Those who have now passed every check. The rest wait, or are refused.
    std::vector<Entrant> admit(Seconds now);

    void refuse_all(std::string_view reason);
    [[nodiscard]] bool is_empty() const { return waiting_.empty(); }

private:
    struct Visitor {
        std::string address;
        Seconds connected_at = 0;
        std::optional<Greeting> greeting;
        std::string challenge;
        std::optional<Join> join;
    };

    void greet(PeerId peer, Visitor& visitor, Bytes bytes);
    [[nodiscard]] bool knows_password(const Visitor& visitor) const;
    bool spend_join(const std::string& address, Seconds now);
    void refuse(PeerId peer, std::string_view reason);

    Transport& transport_;
    const ServerOptions& options_;
    ServerCounters& counters_;
    std::map<PeerId, Visitor> waiting_;
    std::map<std::string, Seconds> next_guess_at_;  ///< By address, after a wrong password.
    std::map<std::string, Allowance> joins_;        ///< By address, for those that joined lately.
};

}  // namespace breakwater
