#include "client/app/hosted_server.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "shared/net/enet_transport.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

/// The addresses at which other machines reach a socket, each with `prefix` in front.
std::vector<std::string> outside_addresses(const Endpoint& bound, const std::string& prefix) {
    std::vector<std::string> addresses;
    for (const Endpoint& address : join_addresses(bound)) {
        if (!is_loopback(address.address)) {
            addresses.push_back(prefix + to_string(address));
        }
    }
    return addresses;
}

}  // namespace

std::vector<std::string> server_command(const std::string& program, const request::Host& match,
                                        const std::string& host_name) {
    const std::string name(trimmed(match.name));
    std::vector<std::string> arguments{program,
                                       "--supervised",
                                       "--log-format=json",
                                       "--name=" + (name.empty() ? host_name + "'s game" : name),
                                       "--map=" + match.map,
                                       "--mode=" + match.mode,
                                       "--preset=" + match.rules.preset,
                                       "--bind=" + match.bind,
                                       fmt::format("--port={}", match.port.value_or(default_port)),
                                       fmt::format("--max-players={}", match.max_players),
                                       fmt::format("--bot-skill={}", name_of(match.bot_skill))};
    if (!match.port) {
        arguments.emplace_back("--port-fallback");
    }
    if (match.web_port) {
        arguments.push_back(fmt::format("--web-port={}", *match.web_port));
    }
    if (match.waits_for_people) {
        arguments.insert(arguments.end(), {"--ready-check", "--votes"});
    }
    if (!match.record.empty()) {
        arguments.push_back("--record=" + match.record);
    }
    for (const auto& [key, value] : match.match_rules) {
        std::string flag = key;
        std::ranges::replace(flag, '_', '-');
        arguments.push_back(fmt::format("--{}={}", flag, value));
    }
    for (const std::string& setting : match.rules.overrides) {
        arguments.push_back("--set=" + setting);
    }
    return arguments;
}

// The password goes in the environment, as a command line shows in the list of processes.
HostedServer::HostedServer(request::Host match, const std::string& host_name, const std::string& program)
    : match_(std::move(match)),
      server_(server_command(program, match_, host_name), {"BREAKWATER_PASSWORD=" + match_.seating.password}) {}

void HostedServer::update() {
    const std::optional<int> exit_code = server_.wait(0);
    read_events(unread_log_ += server_.take_errors());
    read_events(unread_output_ += server_.take_output());
    if (exit_code) {
        throw std::runtime_error(failure_.empty() ? fmt::format("the server stopped, with exit code {}", *exit_code)
                                                  : failure_);
    }
}

void HostedServer::read_events(std::string& unread) {
    for (std::size_t end = unread.find('\n'); end != std::string::npos; end = unread.find('\n')) {
        const std::string line = unread.substr(0, end);
        unread.erase(0, end + 1);
        // A line that is no event is a crash message, or was printed before the server read its flags.
        take(parse_event_line(line).value_or(server_event::Logged{LogLevel::warning, line}));
    }
}

void HostedServer::take(const ServerEvent& event) {
    if (const auto* ports = std::get_if<server_event::Listening>(&event)) {
        endpoint_ = {ports->game.address == any_address ? loopback_address : ports->game.address, ports->game.port};
        status_.addresses = outside_addresses(ports->game, "");
        status_.web_addresses = ports->web ? outside_addresses(*ports->web, "http://") : std::vector<std::string>{};
        status_.web_problem = printable(ports->web_problem);
    } else if (const auto* reply = std::get_if<server_event::Reply>(&event);
               reply != nullptr && reply->has_failed) {
        refusals_.push_back("The server could not do that: " + printable(trimmed(reply->text)));
    } else if (const auto* failure = std::get_if<server_event::Failure>(&event)) {
        failure_ = printable(failure->reason);
    } else if (const auto* logged = std::get_if<server_event::Logged>(&event)) {
        (logged->level >= LogLevel::warning ? log_warning : log_info)("server: " + logged->message);
    }
}

void HostedServer::start_bots() {
    if (match_.bots > 0) {
        obey({{fmt::format("bots add {}", std::exchange(match_.bots, 0))}});
    }
    if (match_.bots_fill > 0) {
        obey({{fmt::format("bots fill {}", std::exchange(match_.bots_fill, 0))}});
    }
}

void HostedServer::obey(const request::Order& order) {
    for (const std::string& line : order.lines) {
        server_.write_input(line + "\n");
    }
}

}  // namespace breakwater
