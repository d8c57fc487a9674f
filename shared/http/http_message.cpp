#include "shared/http/http_message.h"

#include <algorithm>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <sstream>

#include "shared/text/text.h"

namespace breakwater {
namespace {

std::string with_carriage_returns(std::string_view text) {
    std::string lines;
    for (const char letter : text) {
        if (letter == '\n' && !lines.ends_with('\r')) {
            lines += '\r';
        }
        lines += letter;
    }
    return lines;
}

}  // namespace

std::string_view HttpRequest::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
}

bool HttpRequest::lists(const std::string& name, std::string_view word) const {
    const std::string list(header(name));
    const boost::beast::http::ext_list items(list);
    const auto is_refusal = [](const auto& parameter) {
        return boost::beast::iequals(parameter.first, "q") && parse_number(std::string(parameter.second)) == 0.0;
    };
    return std::any_of(items.begin(), items.end(), [&](const auto& item) {
        return lower_case(std::string(item.first)) == word &&
               std::none_of(item.second.begin(), item.second.end(), is_refusal);
    });
}

HttpResponse text_response(unsigned status, std::string text, std::string type) {
    return {status, {{"Content-Type", std::move(type)}}, std::make_shared<const std::string>(std::move(text))};
}

std::optional<std::size_t> http_head_length(std::string_view bytes) {
    const std::size_t last_line_end = std::min(bytes.find("\n\r\n"), bytes.find("\n\n"));
    if (last_line_end == std::string_view::npos) {
        return std::nullopt;
    }
    return bytes.find('\n', last_line_end + 1) + 1;
}

std::optional<HttpRequest> parse_http_request(std::string_view head) {
    const std::string lines = with_carriage_returns(head);
    boost::beast::http::request_parser<boost::beast::http::empty_body> parser;
    parser.header_limit(2 * max_http_request_bytes);
    boost::beast::error_code error;
    parser.put(boost::asio::buffer(lines), error);
    if (error || !parser.is_header_done()) {
        return std::nullopt;
    }
    const auto& parsed = parser.get();
    HttpRequest request{.method = std::string(parsed.method_string()),
                        .path = std::string(parsed.target().substr(0, parsed.target().find('?'))),
                        .asks_for_websocket = boost::beast::websocket::is_upgrade(parsed)};
    for (const auto& field : parsed) {
        std::string& value = request.headers[lower_case(std::string(field.name_string()))];
        value += (value.empty() ? "" : ", ") + std::string(field.value());
    }
    return request;
}

std::string http_head_of(const HttpResponse& response) {
    boost::beast::http::response_header<> head;
    head.result(response.status);
    for (const auto& [name, value] : response.headers) {
        head.set(name, value);
    }
    if (response.body) {
        head.set("Content-Length", std::to_string(response.body->size()));
    }
    head.set("Connection", "close");
    std::ostringstream text;
    text << head;
    return text.str();
}

}  // namespace breakwater
