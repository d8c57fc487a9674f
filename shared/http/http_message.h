// HTTP's requests and responses as plain data, so that Boost.Beast stays out of every header.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace breakwater {

/// The limit on a request's first line and headers. A body is never read.
constexpr std::size_t max_http_request_bytes = 8192;

struct HttpRequest {
    std::string method;
    std::string path;                            ///< Without its query.
    std::map<std::string, std::string> headers;  ///< By name in lower case. Repeated ones are joined by commas.
    bool asks_for_websocket = false;

    /// `name` must be in lower case. Empty if the header is absent.
    [[nodiscard]] std::string_view header(const std::string& name) const;
    [[nodiscard]] bool only_reads() const { return method == "GET" || method == "HEAD"; }

    /// Whether a header that is a list, such as accept-encoding, has this word in it, and not with a weight of 0.
    [[nodiscard]] bool lists(const std::string& name, std::string_view word) const;
};

struct HttpResponse {
    unsigned status = 200;
    std::map<std::string, std::string> headers;
    std::shared_ptr<const std::string> body;  ///< Shared, so that a file is never copied. Null for none.
};

HttpResponse text_response(unsigned status, std::string text, std::string type = "text/plain");

/// How many of the first bytes are a request's line and headers. Nothing until those have ended.
std::optional<std::size_t> http_head_length(std::string_view bytes);

/// Nothing if it is not HTTP/1. A line may end in a bare line feed, as from a script that pipes to `nc`.
std::optional<HttpRequest> parse_http_request(std::string_view head);

/// The status line and the headers, for a connection that closes after the body.
std::string http_head_of(const HttpResponse& response);

}  // namespace breakwater
