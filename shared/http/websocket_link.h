// One WebSocket of a WebSocketTransport. For .cpp files only, as it brings in Boost.Beast.
#pragma once

#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>

#include "shared/http/asio.h"
#include "shared/http/websocket_transport.h"

namespace breakwater {

/// A NetEvent that owns its bytes.
struct Arrival {
    NetEvent::Kind kind = NetEvent::Kind::message;
    PeerId peer = 0;
    Channel channel = Channel::state;
    std::vector<std::uint8_t> bytes;
};

/// What all the links of a transport report to it.
struct LinkNews {
    std::deque<Arrival> arrivals;
    Traffic traffic;
};

class WebSocketLink : public std::enable_shared_from_this<WebSocketLink> {
public:
    static std::shared_ptr<WebSocketLink> accept(asio::io_context& context, LinkNews& news, PeerId id,
                                                 WebSocketTransport::Caller caller);
    static std::shared_ptr<WebSocketLink> connect(asio::io_context& context, LinkNews& news,
                                                  const Endpoint& server);

    WebSocketLink(asio::io_context& context, LinkNews& news, PeerId id, PeerStatus status);

    void send(Channel channel, Bytes message);

    /// Closes once what is queued has been sent. The transport passes on no more of this link's events.
    void dismiss();

    /// Closes now, and reports nothing.
    void cut();

    /// Ends a link whose opening, writing or closing has waited too long. Call it before each round of reading.
    void end_if_stuck(Seconds now);

    [[nodiscard]] bool is_dismissed() const { return is_dismissed_; }
    [[nodiscard]] bool has_ended() const { return state_ == Phase::ended; }
    [[nodiscard]] bool has_backlog() const { return queue_.size() > 1; }
    [[nodiscard]] const PeerStatus& status() const { return status_; }

private:
    enum class Phase : std::uint8_t { opening, open, ended };
    using Frame = std::vector<std::uint8_t>;

    void on_opened(AsioError error);
    void read();
    void on_read(AsioError error);
    void write_next();
    void on_written(AsioError error);
    void fail();

    /// The `false` leaves out compression, which sealed bytes would not gain from.
    boost::beast::websocket::stream<
        boost::beast::basic_stream<asio::ip::tcp, Executor, boost::beast::simple_rate_policy>, false>
        socket_;
    LinkNews& news_;
    PeerId id_;
    PeerStatus status_;
    Phase state_ = Phase::opening;
    bool is_dismissed_ = false;
    bool is_client_ = false;
    boost::beast::flat_buffer received_;
    std::deque<Frame> queue_;  ///< The first is being written.
    std::optional<Seconds> waiting_since_;
};

}  // namespace breakwater
