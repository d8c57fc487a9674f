#include "client/app/hosted_server.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "client/app/console_lines.h"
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

std::vector<std::string> command_of(const std::string& program, std::vector<std::string> flags) {
    flags.insert(flags.begin(), program);
    return flags;
}

}  // namespace

std::vector<std::string> server_flags(const request::Host& match, const std::string& host_name) {
    const std::string name(trimmed(match.name));
    std::vector<std::string> arguments{"--supervised",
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
      server_(command_of(program, server_flags(match_, host_name)),
              {"BREAKWATER_PASSWORD=" + match_.seating.password}) {}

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
        const ServerEvent event = parse_event_line(line).value_or(server_event::Logged{LogLevel::warning, line});
        std::visit([this](const auto& kind) { this->take(kind); }, event);
    }
}

void HostedServer::take(const server_event::Listening& event) {
    endpoint_ = {event.game.address == any_address ? loopback_address : event.game.address, event.game.port};
    status_.addresses = outside_addresses(event.game, "");
    status_.web_addresses = event.web ? outside_addresses(*event.web, "http://") : std::vector<std::string>{};
    status_.web_problem = printable(event.web_problem);
}

void HostedServer::take(const server_event::Reply& event) {
    if (event.has_failed) {
        refusals_.push_back("The server could not do that: " + printable(trimmed(event.text)));
    }
}

void HostedServer::take(const server_event::Failure& event) {
    failure_ = printable(event.reason);
}

void HostedServer::take(const server_event::Logged& event) {
    (event.level >= LogLevel::warning ? log_warning : log_info)("server: " + event.message);
}

void HostedServer::start_bots() {
    if (match_.bots > 0) {
        obey(request::AddBots{match_.bots});
        match_.bots = 0;
    }
    if (match_.bots_fill > 0) {
        obey(request::FillWithBots{match_.bots_fill});
        match_.bots_fill = 0;
    }
}

void HostedServer::obey(const HostOrder& order) {
    for (const std::string& line : console_lines(order)) {
        server_.write_input(line + "\n");
    }
}

std::vector<std::string> HostedServer::take_refusals() {
    return std::exchange(refusals_, {});
}

}  // namespace breakwater
