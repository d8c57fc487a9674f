#include "server/app/administration.h"

#include <fmt/core.h>

#include "shared/os/clock.h"
#include "shared/os/log.h"
#include "shared/query/server_events.h"

namespace breakwater {
namespace {

constexpr Seconds housekeeping_interval = 0.25;
constexpr Seconds save_retry_interval = 5;

server_event::Reply reply_event(const std::string& reply) {
    constexpr std::string_view failure_mark = "error: ";
    const bool has_failed = reply.starts_with(failure_mark);
    return {has_failed, reply.substr(has_failed ? failure_mark.size() : 0)};
}

}  // namespace

Administration::Administration(const Config& config, EnetTransport& transport, CommandTarget target,
                               std::shared_ptr<StatusBoard> board)
    : target_(std::move(target)),
      board_(std::move(board)),
      is_supervised_(config.supervised),
      exit_when_empty_(config.exit_when_empty),
      last_occupied_(steady_now()),
      queries_(transport, board_) {
    publish_status();
    if (!config.rcon_password.empty()) {
        // RCON takes the game's port number, unless the system picked that, as it may be in use for TCP.
        const int port = config.rcon_port.value_or(config.port == 0 ? 0 : transport.local_endpoint().port);
        rcon_.emplace(endpoint_at(config.rcon_bind, port), config.rcon_password,
                      [this](std::string_view line, const std::string& who) { return execute(line, who); });
    }
    if (config.metrics_port) {
        metrics_ = serve_metrics(endpoint_at(config.metrics_bind, *config.metrics_port), board_);
    }
    if (const std::optional<std::uint16_t> port = agones_port()) {
        agones_.emplace(*port);
    }
    if (rcon_) {
        log_info("RCON is at TCP " + to_string(rcon_->local_endpoint()));
    } else if (config.rcon_port) {
        log_warning("RCON is off, as it has no password; set BREAKWATER_RCON_PASSWORD");
    }
    if (metrics_) {
        log_info(fmt::format("metrics are at http://{}/metrics", to_string(metrics_->local_endpoint())));
    }
}

Administration::~Administration() {
    stop();
}

void Administration::start() {
    systemd_.ready();
    thread_ = start_thread([this] { work_until_stopped(); });
}

void Administration::work_until_stopped() {
    while (!stopping_) {
        try {
            wait_for_work();
            take_requests();
            keep_house(steady_now());
        } catch (const std::exception& error) {
            log_error(error.what());
        }
    }
}

void Administration::stop() {
    if (thread_.joinable()) {
        systemd_.stopping();
        stopping_ = true;
        thread_.join();
        metrics_.reset();
        save_again();
    }
}

void Administration::wait_for_work() const {
    std::vector<int> readers;
    std::vector<int> writers;
    console_.list_descriptors(readers);
    queries_.list_descriptors(readers);
    if (rcon_) {
        rcon_->list_descriptors(readers, writers);
    }
    wait_until_ready(readers, writers, next_housekeeping_ - steady_now());
}

void Administration::take_requests() {
    for (const std::string& line : console_.take_lines()) {
        std::string reply = execute(line, "console");
        console_.print(is_supervised_ ? event_line(reply_event(reply)) : std::move(reply));
    }
    if (rcon_) {
        rcon_->poll(steady_now());
    }
    const std::vector<ChatLine> admin_lines = target_.game.hold().server.take_admin_lines();
    for (const ChatLine& line : admin_lines) {
        run_admin_line(target_, line);
    }
    queries_.poll();
}

std::string Administration::execute(std::string_view line, const std::string& who) {
    if (stopping_) {
        return "error: the server is stopping\n";
    }
    std::string reply = run_command(target_, line, who);
    publish_status();  // So that a query which follows the reply sees what the command did.
    return reply;
}

void Administration::keep_house(Seconds now) {
    if (now < next_housekeeping_) {
        return;
    }
    next_housekeeping_ = now + housekeeping_interval;
    publish_status();
    systemd_.update(*board_, now);
    if (agones_) {
        agones_->update(*board_, now);
    }
    quit_if_deserted(now);
    target_.director.update(target_.game, now);
    target_.recording.update(now);
    if (now >= next_save_) {
        next_save_ = now + save_retry_interval;
        save_again();
    }
    if (target_.bans.refresh()) {
        enforce_bans(target_.game, target_.bans);
    }
}

void Administration::save_again() {
    target_.bans.save_again(unix_time());
    target_.director.save_again();
}

void Administration::quit_if_deserted(Seconds now) {
    const std::shared_ptr<const Status> status = board_->latest();
    if (!status->players.empty() || status->counters.joins == 0) {
        last_occupied_ = now;
    } else if (exit_when_empty_ > 0 && now - last_occupied_ >= exit_when_empty_) {
        target_.quit();
    }
}

void Administration::publish_status() {
    board_->publish(status_of(target_.game.hold(), steady_now()));
}

}  // namespace breakwater
