#include "shared/query/server_events.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace breakwater {
namespace {

using nlohmann::json;

json json_of(const Endpoint& endpoint) {
    return {{"address", address_text(endpoint.address)}, {"port", endpoint.port}};
}

json json_of(const server_event::Listening& event) {
    return {{"event", "listening"},
            {"game", json_of(event.game)},
            {"web", event.web ? json_of(*event.web) : json()},
            {"web_problem", event.web_problem}};
}

json json_of(const server_event::Reply& event) {
    return {{"event", "reply"}, {"failed", event.has_failed}, {"text", event.text}};
}

json json_of(const server_event::Failure& event) {
    return {{"event", "failure"}, {"reason", event.reason}};
}

json json_of(const server_event::Logged& event) {
    return {{"level", log_level_names.at(static_cast<std::size_t>(event.level))}, {"message", event.message}};
}

Endpoint endpoint_in(const json& object) {
    // get() would cast any number, which is undefined for a large fraction. This throws for all but a whole one.
    const auto port = object.at("port").get_ref<const json::number_unsigned_t&>();
    return {parse_address(object.at("address").get<std::string>()).value_or(any_address),
            static_cast<std::uint16_t>(port)};
}

/// Throws json::exception for a field that is missing or of the wrong kind.
std::optional<ServerEvent> event_in(const json& object) {
    const std::string kind = object.value("event", "");
    if (kind == "listening") {
        const json& web = object.at("web");
        return server_event::Listening{endpoint_in(object.at("game")),
                                       web.is_null() ? std::nullopt : std::optional(endpoint_in(web)),
                                       object.at("web_problem").get<std::string>()};
    }
    if (kind == "reply") {
        return server_event::Reply{object.at("failed").get<bool>(), object.at("text").get<std::string>()};
    }
    if (kind == "failure") {
        return server_event::Failure{object.at("reason").get<std::string>()};
    }
    const auto level = std::ranges::find(log_level_names, object.value("level", "")) - log_level_names.begin();
    if (level == std::ssize(log_level_names)) {
        return std::nullopt;
    }
    return server_event::Logged{static_cast<LogLevel>(level), object.at("message").get<std::string>()};
}

}  // namespace

std::string event_line(const ServerEvent& event) {
    const json object = std::visit([](const auto& kind) { return json_of(kind); }, event);
    return object.dump(-1, ' ', false, json::error_handler_t::replace) + "\n";
}

std::optional<ServerEvent> parse_event_line(std::string_view line) {
    try {
        return event_in(json::parse(line));
    } catch (const json::exception&) {
        return std::nullopt;
    }
}

}  // namespace breakwater
