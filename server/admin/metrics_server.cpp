#include "server/admin/metrics_server.h"

#include <fmt/core.h>

#include "server/admin/metrics.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

struct HttpResponse {
    std::string_view status;
    std::string body;
    std::string_view type = "text/plain";

    [[nodiscard]] std::string head() const {
        return fmt::format("HTTP/1.1 {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                           status, type, body.size());
    }
};

/// `words` are those of the request's first line: the method, the target and the version.
HttpResponse response_to(const std::vector<std::string_view>& words, const StatusBoard& board, Seconds now) {
    if (words.size() != 3 || !words[2].starts_with("HTTP/1.")) {
        return {"400 Bad Request", "this port speaks HTTP/1.1\n"};
    }
    const bool is_read = words[0] == "GET" || words[0] == "HEAD";
    const std::string_view path = words[1].substr(0, words[1].find('?'));
    if (is_read && path == "/metrics") {
        return {"200 OK", metrics_text(*board.latest()), "text/plain; version=0.0.4; charset=utf-8"};
    }
    if (is_read && path == "/health") {
        return board.is_healthy(now) ? HttpResponse{"200 OK", "ok\n"}
                                     : HttpResponse{"503 Service Unavailable", "the game is not ticking\n"};
    }
    return {"404 Not Found", "GET /metrics or /health\n"};
}

}  // namespace

std::optional<std::string> http_reply(std::string_view stream, const StatusBoard& board, Seconds now) {
    const std::string_view request = stream.substr(0, max_http_request_bytes);
    const bool is_whole =
        request.find("\n\r\n") != std::string_view::npos || request.find("\n\n") != std::string_view::npos;
    if (!is_whole && request.size() < max_http_request_bytes) {
        return std::nullopt;
    }
    const HttpResponse response =
        is_whole ? response_to(split_words(request.substr(0, request.find('\n'))), board, now)
                 : HttpResponse{"431 Request Header Fields Too Large",
                                fmt::format("a request may be {} bytes at most\n", max_http_request_bytes)};
    return response.head() + (request.starts_with("HEAD ") ? "" : response.body);
}

MetricsServer::MetricsServer(const Endpoint& local, std::shared_ptr<const StatusBoard> board)
    : service_(local, max_connections), board_(std::move(board)) {}

void MetricsServer::poll(Seconds now) {
    service_.poll(now, [&](Scrape& connection) { return serve(connection, now); });
}

bool MetricsServer::serve(Scrape& connection, Seconds now) const {
    std::optional<std::string>& reply = connection.unsent_reply;
    if (!reply) {
        if (!read_available(connection.stream.descriptor(), connection.request,
                            max_http_request_bytes - connection.request.size())) {
            return false;
        }
        reply = http_reply(connection.request, *board_, now);
    }
    const bool is_done = reply && (!connection.stream.send_some(*reply) || reply->empty());
    return !is_done && now - connection.opened_at < longest_connection;
}

}  // namespace breakwater
