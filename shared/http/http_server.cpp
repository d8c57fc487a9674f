#include "shared/http/http_server.h"

#include <fmt/core.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <list>
#include <thread>
#include <tuple>

#include "shared/http/asio.h"
#include "shared/os/background_worker.h"
#include "shared/os/log.h"

namespace breakwater {

/// One connection, from its request to the end of its response. Its pending reads and writes own it.
class HttpExchange final : public HttpCall, public std::enable_shared_from_this<HttpExchange> {
public:
    HttpExchange(TcpSocket socket, std::uint32_t address, const HttpLimits& limits,
                 const HttpServer::Handler& handler)
        : socket_(std::move(socket)),
          deadline_(socket_.get_executor()),
          address_(address),
          limits_(limits),
          handler_(handler) {}

    void start() {
        close_after(limits_.longest_request);
        read_request();
    }

    void close() {
        AsioError ignored;
        std::ignore = socket_.close(ignored);
    }

    [[nodiscard]] bool is_open() const { return socket_.is_open(); }
    [[nodiscard]] bool is_sending() const { return is_sending_; }
    [[nodiscard]] const HttpRequest& request() const override { return request_; }
    [[nodiscard]] std::uint32_t address() const override { return address_; }

    void respond(HttpResponse response) override {
        is_sending_ = true;
        close_after(limits_.longest_response);
        head_ = http_head_of(response);
        body_ = request_.method == "HEAD" ? nullptr : std::move(response.body);
        const std::array<asio::const_buffer, 2> parts{asio::buffer(head_),
                                                      body_ ? asio::buffer(*body_) : asio::const_buffer()};
        asio::async_write(socket_, parts, [self = shared_from_this()](AsioError error, std::size_t /*sent*/) {
            self->is_sending_ = false;
            std::ignore = self->socket_.shutdown(TcpSocket::shutdown_send, error);
            self->close_after(self->limits_.longest_request);
            self->await_close();
        });
    }

    Descriptor take_socket() override { return Descriptor(socket_.release()); }

private:
    void close_after(Seconds seconds) {
        deadline_.expires_after(to_duration(seconds));
        deadline_.async_wait([weak = weak_from_this()](AsioError error) {
            if (const auto self = weak.lock(); self && !error) {
                self->close();
            }
        });
    }

    void read_request() {
        socket_.async_read_some(asio::buffer(received_) + received_bytes_,
                                [self = shared_from_this()](AsioError error, std::size_t count) {
                                    if (!error && self->is_open()) {
                                        self->received_bytes_ += count;
                                        self->on_received();
                                    }
                                });
    }

    void on_received() {
        const std::string_view bytes(received_.data(), received_bytes_);
        const std::optional<std::size_t> length = http_head_length(bytes);
        if (!length && received_bytes_ < received_.size()) {
            read_request();
        } else if (!length) {
            respond(text_response(431, fmt::format("a request may be {} bytes at most\n", received_.size())));
        } else if (std::optional<HttpRequest> request = parse_http_request(bytes.substr(0, *length))) {
            request_ = std::move(*request);
            handler_(*this);
        } else {
            respond(text_response(400, "this port speaks HTTP/1.1\n"));
        }
    }

    /// Reads until the peer closes, as closing with input unread resets the link, and can lose the response.
    void await_close() {
        socket_.async_read_some(asio::buffer(received_),
                                [self = shared_from_this()](AsioError error, std::size_t count) {
                                    constexpr std::size_t most_ignored_bytes = 1 << 20;
                                    self->received_bytes_ += count;
                                    if (!error && self->received_bytes_ < most_ignored_bytes) {
                                        self->await_close();
                                    }
                                });
    }

    TcpSocket socket_;
    asio::steady_timer deadline_;
    std::uint32_t address_;
    const HttpLimits& limits_;
    const HttpServer::Handler& handler_;
    std::array<char, max_http_request_bytes> received_{};
    std::size_t received_bytes_ = 0;
    HttpRequest request_;
    std::string head_;
    std::shared_ptr<const std::string> body_;
    bool is_sending_ = false;
};

class HttpServer::Reception {
public:
    Reception(const Endpoint& local, const HttpLimits& limits, Handler handler)
        : limits_(limits), handler_(std::move(handler)) {
        try {
            acceptor_ = Acceptor(context_, to_asio(local));
        } catch (const boost::system::system_error& error) {
            throw std::runtime_error(
                fmt::format("cannot listen on TCP {}: {}", to_string(local), error.code().message()));
        }
        endpoint = {local.address, acceptor_.local_endpoint().port()};
        accept();
        thread_ = start_thread([this] { run(); });
    }

    ~Reception() {
        context_.stop();
        thread_.join();
    }

    Reception(const Reception&) = delete;
    Reception& operator=(const Reception&) = delete;

    Endpoint endpoint;

private:
    using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;

    void run() {
        while (!context_.stopped()) {
            try {
                context_.run();
            } catch (const std::exception& error) {
                log_error(error.what());
            }
        }
    }

    void accept() {
        acceptor_.async_accept(caller_, [this](AsioError error, TcpSocket socket) {
            if (error) {
                // Out of descriptors, most likely. Trying again at once would spin.
                constexpr Seconds rest = 0.1;
                pause_.expires_after(to_duration(rest));
                pause_.async_wait([this](AsioError /*error*/) { accept(); });
                return;
            }
            const std::uint32_t address = caller_.address().to_v4().to_uint();
            accept();
            make_room_for(address);
            const auto exchange = std::make_shared<HttpExchange>(std::move(socket), address, limits_, handler_);
            exchanges_.push_back(exchange);
            exchange->start();
        });
    }

    void make_room_for(std::uint32_t address) {
        exchanges_.remove_if([](const auto& weak) { return weak.expired() || !weak.lock()->is_open(); });
        std::vector<std::shared_ptr<HttpExchange>> all(exchanges_.begin(), exchanges_.end());
        std::vector<std::shared_ptr<HttpExchange>> own = all;
        std::erase_if(own, [address](const auto& exchange) { return exchange->address() != address; });
        const bool has_too_many = address != limits_.proxy && own.size() >= limits_.connections_per_address;
        if (has_too_many || all.size() >= limits_.connections) {
            (*std::ranges::min_element(has_too_many ? own : all, {}, &HttpExchange::is_sending))->close();
        }
    }

    HttpLimits limits_;
    Handler handler_;
    asio::io_context context_{1};
    Acceptor acceptor_{context_};
    asio::steady_timer pause_{context_};
    asio::ip::tcp::endpoint caller_;
    std::list<std::weak_ptr<HttpExchange>> exchanges_;  ///< The oldest first.
    std::thread thread_;
};

HttpServer::HttpServer(const Endpoint& local, const HttpLimits& limits, Handler handler)
    : listener_(std::make_unique<Reception>(local, limits, std::move(handler))) {}

HttpServer::~HttpServer() = default;

Endpoint HttpServer::local_endpoint() const {
    return listener_->endpoint;
}

}  // namespace breakwater
