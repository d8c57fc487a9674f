#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/core/allowance.h"
#include "server/core/server.h"
#include "shared/net/handshake.h"

namespace breakwater {

/// Sends a peer the reason, and ends its connection.
void dismiss(Transport& transport, PeerId peer, const Farewell& farewell);

/// Dismisses a peer that has not joined, and logs the refusal.
void turn_away(Transport& transport, PeerId peer, const Farewell& farewell);

/// Connections that have not yet joined. It seals them, checks bans, versions, keys, the password and the rate of
/// joins, and drops those that take too long.
class Doorway {
public:
    /// A key exchange or a signature takes about 0.1 ms, so joining clients get no more than 2 ms of a tick.
    static constexpr int most_key_checks_per_tick = 16;

    struct Entrant {
        PeerId peer = 0;
        std::string address;
        Join join;
        bool simulates = true;
        std::string key;  ///< The fingerprint that it has proved, or empty if it is plain.
    };

    Doorway(SealedTransport& transport, const ServerOptions& options, ServerCounters& counters)
        : transport_(transport), options_(options), counters_(counters) {}

    void on_connect(PeerId peer, Seconds now);
    void on_message(PeerId peer, Bytes bytes);
    void on_disconnect(PeerId peer) { waiting_.erase(peer); }

    /// Call it once a tick. Returns those who have now passed every check. The rest wait, or are refused. A server
    /// that sheds snapshots lets newcomers in more slowly too.
    std::vector<Entrant> admit(Seconds now, SnapshotPace pace = {});

    void refuse_all(const Farewell& farewell);
    [[nodiscard]] bool is_empty() const { return waiting_.empty(); }

private:
    /// What a connection's handshake needs next.
    enum class Step : std::uint8_t { greeting, key_offer, key_answer, join, admission };

    struct Stranger {
        PeerId peer = 0;
        std::string address;
        Seconds connected_at = 0;
        Seconds its_turn_since = 0;  ///< Waiting for a key check is not its own fault, and is not counted.
        Step step = Step::greeting;
        bool simulates = true;
        Greetings greetings;
        std::string challenge;
        KeyOffer offer;
        std::optional<Transcript> transcript;  ///< Once it is sealed.
        Join join;
    };

    void greet(Stranger& stranger, Bytes bytes);
    void answer(Stranger& stranger);
    [[nodiscard]] std::string_view hindrance_to(const Stranger& stranger, Seconds now) const;
    std::optional<Entrant> examine(const Stranger& stranger, Seconds now);
    [[nodiscard]] bool knows_password(const Stranger& stranger) const;
    [[nodiscard]] std::string ban_on(const std::string& address, const std::string& key) const;
    void spend_join(const PeerStatus& peer, Seconds now);
    void reject(PeerId peer, std::string_view reason);
    void refuse(PeerId peer, const Farewell& farewell);

    SealedTransport& transport_;
    const ServerOptions& options_;
    ServerCounters& counters_;
    std::map<PeerId, Stranger> waiting_;
    std::map<std::string, Seconds> next_guess_at_;  ///< By address, after a wrong password.
    std::map<std::string, Allowance> joins_;        ///< By address, for those that joined lately.
};

}  // namespace breakwater
