#pragma once

#include <vector>

#include "shared/os/sockets.h"
#include "shared/query/a2s.h"

namespace breakwater {

constexpr std::uint16_t first_lan_port = 27015;
constexpr std::uint16_t last_lan_port = 27020;

struct FoundServer {
    Endpoint endpoint;
    a2s::ServerInfo info;
    double ping_ms = 0;  ///< As coarse as the time between polls.
    Seconds heard_at = 0;
};

/// Asks for servers about once a second, for as long as it is polled. No call waits.
class LanSearch {
public:
    /// Asks at `targets`, or with none at the LAN ports of each interface's broadcast address and of its own.
    explicit LanSearch(std::vector<Endpoint> targets = {});

    void poll(Seconds now);

    /// Sorted by name, and each listed once however many addresses it answers at. One that falls silent is dropped.
    [[nodiscard]] const std::vector<FoundServer>& servers() const { return servers_; }

    /// Polls for `duration`, sleeping in between, as `--list` does.
    const std::vector<FoundServer>& search_for(Seconds duration);

private:
    struct Question {
        Endpoint to;
        Seconds asked_at = 0;
    };

    void ask_everywhere(Seconds now);
    void take_reply(const Datagram& reply, Seconds now);
    void add(const FoundServer& found);

    UdpSocket socket_;
    std::vector<Endpoint> targets_;
    std::vector<Question> questions_;  ///< This round's answered challenges.
    std::vector<FoundServer> servers_;
    Seconds next_round_ = 0;
};

}  // namespace breakwater
