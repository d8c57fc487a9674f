#pragma once

#include <functional>
#include <map>
#include <vector>

#include "server/admin/consoles/rcon_protocol.h"
#include "shared/os/sockets.h"

namespace breakwater {

/// Takes commands over TCP from whoever knows the password. No call waits.
class RconServer {
public:
    using Execute = std::function<std::string(std::string_view line, const std::string& who)>;

    /// At this limit a newcomer closes the oldest connection that has not logged in.
    static constexpr std::size_t max_connections = 32;
    static constexpr Seconds login_timeout = 10;
    static constexpr Seconds delay_after_wrong_password = 1;

    /// An empty password refuses everyone. Throws std::runtime_error, naming the address and port.
    RconServer(const Endpoint& local, std::string password, Execute execute);

    /// Adds the descriptors that poll() is waiting on.
    void list_descriptors(std::vector<int>& readers, std::vector<int>& writers) const;

    void poll(Seconds now);

    [[nodiscard]] Endpoint local_endpoint() const { return listener_.local_endpoint(); }

private:
    struct Caller {
        TcpStream stream;
        Seconds opened_at = 0;
        std::string incoming;
        std::string outgoing;
        bool logged_in = false;
        bool input_ended = false;

        /// A client that does not read its replies, or must wait to log in, is not read from either.
        [[nodiscard]] bool wants_input() const;
    };

    /// Returns false once the connection is done with.
    bool serve(Caller& caller, Seconds now);
    rcon::Packet reply_to(Caller& caller, const rcon::Packet& request, Seconds now);

    TcpListener listener_;
    std::vector<Caller> callers_;  ///< The oldest first.
    std::string password_;
    Execute execute_;
    std::map<std::uint32_t, Seconds> guess_again_at_;  ///< By address.
};

}  // namespace breakwater
