#include "shared/http/websocket_link.h"

#include <algorithm>
#include <tuple>

#include "shared/net/messages.h"
#include "shared/os/sockets.h"

namespace breakwater {
namespace {

namespace websocket = boost::beast::websocket;

/// A client at the fastest tick rate sends about 25 kB a second.
constexpr std::size_t most_bytes_per_second_from_client = 64 << 10;

/// A message that is somewhat too long is still read, so that its sender can be told of the limit.
constexpr std::size_t longest_read_from_client = 16 * max_client_message_bytes;

/// Room for the longest message, and as much again.
constexpr std::size_t most_queued_bytes = 2 * max_server_message_bytes;

/// About a quarter of a second of snapshots. It is small, as newer ones cannot replace what the kernel holds.
constexpr int most_unsent_in_kernel = 8 << 10;

constexpr Seconds longest_closing = 1.5;

bool is_reliable_frame(const std::vector<std::uint8_t>& frame) {
    return static_cast<Channel>(frame.front()) != Channel::state;
}

}  // namespace

WebSocketLink::WebSocketLink(asio::io_context& context, LinkNews& news, PeerId id, PeerStatus status)
    : socket_(context.get_executor()), news_(news), id_(id), status_(std::move(status)) {
    socket_.binary(true);
    socket_.auto_fragment(false);
}

std::shared_ptr<WebSocketLink> WebSocketLink::accept(asio::io_context& context, LinkNews& news, PeerId id,
                                                     WebSocketTransport::Caller caller) {
    auto link = std::make_shared<WebSocketLink>(context, news, id,
                                                PeerStatus{.address = caller.address, .carrier = caller.carrier});
    AsioError error;
    std::ignore = link->socket_.next_layer().socket().assign(asio::ip::tcp::v4(), caller.socket.number(), error);
    if (error) {
        return nullptr;
    }
    caller.socket.release();
    link->socket_.read_message_max(longest_read_from_client);
    link->socket_.next_layer().rate_policy().read_limit(most_bytes_per_second_from_client);

    // The HTTP server has read the request. These are the parts of it that the answer depends on.
    websocket::request_type request(boost::beast::http::verb::get, websocket_path, 11);
    request.set("Host", "");
    request.set("Connection", "upgrade");
    request.set("Upgrade", "websocket");
    request.set("Sec-WebSocket-Key", caller.key);
    request.set("Sec-WebSocket-Version", caller.version);
    link->socket_.async_accept(request, [link](AsioError failure) { link->on_opened(failure); });
    return link;
}

std::shared_ptr<WebSocketLink> WebSocketLink::connect(asio::io_context& context, LinkNews& news,
                                                      const Endpoint& server) {
    auto link = std::make_shared<WebSocketLink>(context, news, 0, PeerStatus{address_text(server.address)});
    link->is_client_ = true;
    link->socket_.read_message_max(2 * max_server_message_bytes);
    link->socket_.next_layer().async_connect(to_asio(server), [link,
                                                               host = to_string(server)](AsioError /*error*/) {
        link->socket_.async_handshake(host, websocket_path, [link](AsioError error) { link->on_opened(error); });
    });
    return link;
}

void WebSocketLink::on_opened(AsioError error) {
    if (error || state_ != Phase::opening) {
        fail();
        return;
    }
    state_ = Phase::open;
    waiting_since_.reset();
    send_promptly(socket_.next_layer().socket().native_handle(), most_unsent_in_kernel);
    news_.arrivals.push_back({NetEvent::Kind::connected, id_});
    read();
}

void WebSocketLink::read() {
    socket_.async_read(
        received_, [self = shared_from_this()](AsioError error, std::size_t /*bytes*/) { self->on_read(error); });
}

void WebSocketLink::on_read(AsioError error) {
    const Bytes bytes(static_cast<const std::uint8_t*>(received_.data().data()), received_.size());
    if (error || has_ended() || !socket_.got_binary() || bytes.empty() || bytes.front() >= channel_count) {
        fail();
        return;
    }
    news_.traffic.bytes_received += bytes.size();
    news_.arrivals.push_back(
        {NetEvent::Kind::message, id_, static_cast<Channel>(bytes.front()), {bytes.begin() + 1, bytes.end()}});
    received_.clear();
    read();
}

void WebSocketLink::send(Channel channel, Bytes message) {
    if (state_ != Phase::open || is_dismissed_) {
        return;
    }
    if (channel == Channel::state && has_backlog()) {
        // Drops a stale message. That moves the vectors, but not the bytes that are being written.
        const auto stale = std::find_if_not(queue_.begin() + 1, queue_.end(), is_reliable_frame);
        queue_.erase(stale, stale == queue_.end() ? stale : stale + 1);
    }
    Frame& frame = queue_.emplace_back(message.size() + 1, static_cast<std::uint8_t>(channel));
    std::ranges::copy(message, frame.begin() + 1);
    status_.unsent_bytes += is_reliable_frame(frame) ? frame.size() : 0;
    if (status_.unsent_bytes > most_queued_bytes) {
        fail();
    } else if (queue_.size() == 1) {
        write_next();
    }
}

void WebSocketLink::write_next() {
    if (!queue_.empty()) {
        socket_.async_write(
            asio::buffer(queue_.front()),
            [self = shared_from_this()](AsioError error, std::size_t /*bytes*/) { self->on_written(error); });
    } else if (is_dismissed_) {
        socket_.async_close(websocket::close_code::normal,
                            [self = shared_from_this()](AsioError /*error*/) { self->cut(); });
    }
}

void WebSocketLink::on_written(AsioError error) {
    if (error || has_ended()) {
        fail();
        return;
    }
    news_.traffic.bytes_sent += queue_.front().size();
    status_.unsent_bytes -= is_reliable_frame(queue_.front()) ? queue_.front().size() : 0;
    queue_.pop_front();
    if (!is_dismissed_) {
        waiting_since_.reset();
    }
    write_next();
}

void WebSocketLink::dismiss() {
    if (is_dismissed_) {
        return;
    }
    is_dismissed_ = true;
    waiting_since_.reset();
    if (state_ != Phase::open) {
        cut();
    } else if (queue_.empty()) {
        write_next();
    }
}

void WebSocketLink::end_if_stuck(Seconds now) {
    const bool is_in_use = state_ == Phase::open && !is_dismissed_;
    if (is_in_use && !socket_.is_open()) {
        // Beast has answered a bad or a closing frame, and would now wait for ever for the peer to hang up.
        fail();
    }
    if (has_ended() || (is_in_use && queue_.empty())) {
        return;
    }
    waiting_since_ = waiting_since_.value_or(now);
    if (now - *waiting_since_ > (is_dismissed_ ? longest_closing : WebSocketTransport::longest_blocked_write)) {
        fail();
    }
}

void WebSocketLink::fail() {
    // A failed handshake is reported only to a client. A server was never told of that connection.
    if (state_ == Phase::open || (state_ == Phase::opening && is_client_)) {
        news_.arrivals.push_back({NetEvent::Kind::disconnected, id_});
    }
    cut();
}

void WebSocketLink::cut() {
    state_ = Phase::ended;
    socket_.next_layer().close();
}

}  // namespace breakwater
