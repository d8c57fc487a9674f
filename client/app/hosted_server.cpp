#include "client/app/hosted_server.h"

#include <fmt/core.h>

#include <array>
#include <stdexcept>
#include <utility>

#include "shared/net/enet_transport.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::string_view server_program = "breakwater-server";

/// Each group of bots numbers itself from 1, so each has its own name.
constexpr std::array bot_names{"bot", "gull", "tern", "puffin", "skua", "petrel", "gannet", "auk"};

/// Removes the whole lines from `unread`, and returns them.
std::vector<std::string> take_lines(std::string& unread) {
    std::vector<std::string> lines;
    for (std::size_t end = unread.find('\n'); end != std::string::npos; end = unread.find('\n')) {
        lines.push_back(unread.substr(0, end));
        unread.erase(0, end + 1);
    }
    return lines;
}

/// A log line is "TIME LEVEL: MESSAGE", and a program's last is "PROGRAM: MESSAGE".
std::string message_of(const std::string& line) {
    const std::size_t colon = line.find(": ");
    return colon == std::string::npos ? line : line.substr(colon + 2);
}

std::vector<std::string> server_command(const request::Host& match, const std::string& host_name) {
    std::vector<std::string> arguments{sibling_program(server_program),
                                       "--name=" + host_name + "'s game",
                                       "--map=" + match.map,
                                       "--mode=" + match.mode,
                                       "--preset=" + match.rules.preset,
                                       "--bind=" + match.bind,
                                       fmt::format("--port={}", match.port.value_or(default_port))};
    if (!match.port) {
        arguments.emplace_back("--port-fallback");
    }
    if (!match.record.empty()) {
        arguments.push_back("--record=" + match.record);
    }
    for (const std::string& setting : match.rules.overrides) {
        arguments.push_back("--set=" + setting);
    }
    return arguments;
}

}  // namespace

std::vector<std::string> console_lines(const HostOrder& order) {
    if (const auto* kick = std::get_if<request::Kick>(&order)) {
        return {fmt::format("kick #{}", kick->player)};
    }
    std::vector<std::string> lines;
    if (const auto* next = std::get_if<request::ChangeMatch>(&order)) {
        if (next->plane) {
            lines.push_back(fmt::format("set game.plane {}", *next->plane));
        }
        lines.push_back(next->map.empty() ? "mode " + next->mode : fmt::format("map {} {}", next->map, next->mode));
    }
    return lines;
}

HostedServer::HostedServer(request::Host match, const std::string& host_name)
    : match_(std::move(match)),
      server_(server_command(match_, host_name), environment()),
      bots_fight_(match_.mode == "brawl") {}

HostedServer::~HostedServer() {
    // All are asked before any is waited for.
    remove_bots();
    server_.request_stop();
}

void HostedServer::update() {
    const std::optional<int> exit_code = server_.wait(0);
    read_log();
    if (exit_code) {
        const bool said_why = last_log_line_.starts_with(server_program);
        throw std::runtime_error(said_why ? message_of(last_log_line_)
                                          : fmt::format("the server stopped, with exit code {}", *exit_code));
    }
    unread_replies_ += server_.take_output();
    bots_.remove_if([](BotGroup& group) {
        const bool has_ended = group.process.wait(0).has_value();
        group.process.take_output();
        std::string errors = group.process.take_errors();
        for (const std::string& line : take_lines(errors)) {
            log_info("bots: " + message_of(line));
        }
        return has_ended;
    });
    status_.bots = 0;
    for (const BotGroup& group : bots_) {
        status_.bots += group.count;
    }
}

void HostedServer::read_log() {
    constexpr std::string_view ready = "listening on ";
    unread_log_ += server_.take_errors();
    for (const std::string& line : take_lines(unread_log_)) {
        last_log_line_ = line;
        const std::string message = message_of(line);
        if (!line.starts_with(server_program)) {
            log_info("server: " + message);
        }
        if (endpoint_ || !message.starts_with(ready)) {
            continue;
        }
        const Endpoint bound = resolve_endpoint(message.substr(ready.size()), default_port);
        endpoint_ = {bound.address == any_address ? loopback_address : bound.address, bound.port};
        for (const Endpoint& address : join_addresses(bound)) {
            if (!is_loopback(address.address)) {
                status_.addresses.push_back(to_string(address));
            }
        }
    }
}

void HostedServer::start_bots() {
    add_bots(std::exchange(match_.bots, 0));
}

void HostedServer::obey(const HostOrder& order) {
    for (const std::string& line : console_lines(order)) {
        command(line);
    }
    const auto* next = std::get_if<request::ChangeMatch>(&order);
    if (next != nullptr && bots_fight_ != (next->mode == "brawl")) {
        bots_fight_ = !bots_fight_;
        const int count = status_.bots;
        remove_bots();
        add_bots(count);
    } else if (std::holds_alternative<request::AddBot>(order)) {
        add_bots(1);
    } else if (std::holds_alternative<request::RemoveBots>(order)) {
        remove_bots();
    }
}

void HostedServer::add_bots(int count) {
    if (count == 0 || !endpoint_) {
        return;
    }
    const std::vector<std::string> arguments{
        sibling_program("breakwater-bots"),
        "--connect=" + to_string(*endpoint_),
        fmt::format("--count={}", count),
        bots_fight_ ? "--behaviour=fight" : "--behaviour=wander",
        fmt::format("--seed={}", groups_started_),
        fmt::format("--name={}", bot_names[groups_started_ % bot_names.size()])};
    ++groups_started_;
    try {
        bots_.emplace_back(arguments, environment(), count);
    } catch (const std::runtime_error& error) {
        unread_replies_ += printable(error.what()) + "\n";
    }
}

void HostedServer::remove_bots() {
    for (BotGroup& group : bots_) {
        group.process.request_stop();
        group.count = 0;
    }
}

std::vector<std::string> HostedServer::take_replies() {
    std::vector<std::string> replies;
    for (const std::string& line : take_lines(unread_replies_)) {
        replies.push_back(printable(line));
    }
    return replies;
}

void HostedServer::command(const std::string& line) {
    server_.write_input(line + "\n");
}

std::vector<std::string> HostedServer::environment() const {
    // A password on the command line would show in the list of processes.
    return {"BREAKWATER_PASSWORD=" + match_.seating.password};
}

}  // namespace breakwater
