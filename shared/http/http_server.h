#pragma once

#include <functional>
#include <memory>

#include "shared/http/http_message.h"
#include "shared/os/descriptor.h"
#include "shared/os/endpoint.h"

namespace breakwater {

struct HttpLimits {
    /// At either limit a new connection closes the oldest, preferring one that is not being sent a response.
    std::size_t connections = 32;
    std::size_t connections_per_address = 32;
    std::optional<std::uint32_t> proxy;  ///< It speaks for many, so only the first limit holds for it.
    Seconds longest_request = 5;
    Seconds longest_response = 5;
};

/// A request that has been read, and its connection.
class HttpCall {
public:
    virtual ~HttpCall() = default;

    [[nodiscard]] virtual const HttpRequest& request() const = 0;
    [[nodiscard]] virtual std::uint32_t address() const = 0;

    /// A handler calls one of these two, once.
    virtual void respond(HttpResponse response) = 0;
    virtual Descriptor take_socket() = 0;
};

/// Answers one request on each connection, from a thread of its own.
class HttpServer {
public:
    /// Called on the server's own thread.
    using Handler = std::function<void(HttpCall& call)>;

    /// Throws std::runtime_error, naming the address and port.
    HttpServer(const Endpoint& local, const HttpLimits& limits, Handler handler);
    ~HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

    [[nodiscard]] Endpoint local_endpoint() const;

private:
    class Reception;
    std::unique_ptr<Reception> listener_;
};

}  // namespace breakwater
