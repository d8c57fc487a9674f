// What a server that was started with --supervised tells the program that started it: one JSON object a line, on
// its standard output.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "shared/os/endpoint.h"
#include "shared/os/log.h"

namespace breakwater {
namespace server_event {

/// Sent once, when players can join.
struct Listening {
    Endpoint game;
    std::optional<Endpoint> web;
    std::string web_problem;  ///< Why there is no web port, if one was asked for.

    bool operator==(const Listening&) const = default;
};

/// The answer to a line on the console.
struct Reply {
    bool has_failed = false;
    std::string text;

    bool operator==(const Reply&) const = default;
};

/// Why the server is about to exit.
struct Failure {
    std::string reason;

    bool operator==(const Failure&) const = default;
};

/// A line of the log, which --log-format=json writes on standard error.
struct Logged {
    LogLevel level = LogLevel::info;
    std::string message;

    bool operator==(const Logged&) const = default;
};

}  // namespace server_event

using ServerEvent =
    std::variant<server_event::Listening, server_event::Reply, server_event::Failure, server_event::Logged>;

/// The event as one line of JSON, with its newline.
std::string event_line(const ServerEvent& event);

/// Nothing for a line that is not an event, or is a kind of event that only a later release knows.
std::optional<ServerEvent> parse_event_line(std::string_view line);

}  // namespace breakwater
