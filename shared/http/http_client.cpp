#include "shared/http/http_client.h"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "shared/http/asio.h"

namespace breakwater {

std::optional<unsigned> send_json(const Endpoint& server, const std::string& method, const std::string& path,
                                  const std::string& json, Seconds timeout) {
    namespace http = boost::beast::http;
    http::request<http::string_body> request(http::string_to_verb(method), path, 11, json);
    request.set(http::field::host, to_string(server));
    request.set(http::field::content_type, "application/json");
    request.keep_alive(false);
    request.prepare_payload();
    boost::beast::flat_buffer buffer;
    http::response_parser<http::string_body> response;

    // Only Asio's asynchronous calls can be given up on. A step that fails makes the next fail at once.
    asio::io_context context(1);
    TcpSocket socket(context);
    socket.async_connect(to_asio(server), [&](AsioError /*error*/) {
        http::async_write(socket, request, [&](AsioError /*error*/, std::size_t /*bytes*/) {
            http::async_read(socket, buffer, response, [](AsioError /*error*/, std::size_t /*bytes*/) {});
        });
    });
    context.run_for(to_duration(timeout));
    return response.is_header_done() ? std::optional(response.get().result_int()) : std::nullopt;
}

}  // namespace breakwater
