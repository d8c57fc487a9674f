#include "client/bots/swarm.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <ostream>
#include <set>

#include "client/bots/bot_report.h"
#include "client/prediction/client.h"
#include "client/prediction/map_cache.h"
#include "shared/brains/brains.h"
#include "shared/http/websocket_transport.h"
#include "shared/net/enet_transport.h"
#include "shared/net/key_file.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/script/script.h"

namespace breakwater {
namespace {

/// Fewer than the connections that a server lets wait from one address.
constexpr int most_joining = 64;

/// A few bots read their sockets this often, as the game does. A crowd reads them only on its ticks.
constexpr Seconds poll_interval = 0.002;
constexpr int most_polling_bots = 32;

constexpr Seconds shortest_sleep = 0.001;

struct SwarmBot {
    SwarmBot(std::unique_ptr<Transport> link, std::unique_ptr<Controller> brain, ClientOptions options)
        : transport(std::move(link)),
          controller(std::move(brain)),
          client(*transport, *controller, std::move(options)) {}

    std::unique_ptr<Transport> transport;
    std::unique_ptr<Controller> controller;
    Client client;
    Seconds due_at = 0;
    Traffic traffic_before;
    bool was_reconnecting = false;
};

class Swarm {
public:
    explicit Swarm(const SwarmOptions& options)
        : options_(options), server_(resolve_endpoint(options.server, default_port)) {
        if (!options.script.empty()) {
            script_ = parse_script(read_file(options.script, max_script_bytes), options.script);
        }
        if (!options.identity_file.empty()) {
            const LoadedIdentity loaded = load_identity(options.identity_file);
            if (!loaded.warning.empty()) {
                log_warning(loaded.warning);
            }
            identity_ = loaded.identity;
        }
    }

    void join() {
        while (!stop_requested()) {
            int joining = count_in(ClientPhase::connecting) + count_in(ClientPhase::loading);
            // Once every bot so far has been turned away, no more are tried.
            const bool is_hopeless = !bots_.empty() && count_in(ClientPhase::ended) == std::ssize(bots_);
            for (; joining < most_joining && std::ssize(bots_) < options_.count && !is_hopeless; ++joining) {
                add_bot();
            }
            if (joining == 0) {
                return;
            }
            run_round();
        }
    }

    /// Returns how long it played.
    Seconds play() {
        const Seconds start = steady_now();
        for (const auto& bot : bots_) {
            bot->traffic_before = bot->transport->traffic();
            // A bot that has only just joined is not reset, so that its first tick counts.
            if (bot->client.stats().ticks > 1) {
                bot->client.reset_stats();
            }
        }
        if (!bots_.empty() && bots_.front()->client.is_password_unused()) {
            log_warning("the server has no password, so yours does not show that it is the right one");
        }
        if (const int playing = count_in(ClientPhase::playing); playing > 0) {
            log_info(fmt::format("{} of {} joined {}", playing, options_.count, to_string(server_)));
        }
        while (!stop_requested() && count_in(ClientPhase::ended) < std::ssize(bots_) &&
               steady_now() - start < options_.duration.value_or(INFINITY)) {
            run_round();
        }
        return steady_now() - start;
    }

    std::vector<BotReport> leave(Seconds played) {
        std::vector<BotReport> reports;
        for (const auto& bot : bots_) {
            const Traffic total = bot->transport->traffic();
            reports.push_back({bot->client.name(),
                               bot->client.stats(),
                               {total.bytes_sent - bot->traffic_before.bytes_sent,
                                total.bytes_received - bot->traffic_before.bytes_received},
                               played});
            bot->client.leave();
        }
        const Seconds deadline = steady_now() + 0.5;
        for (const auto& bot : bots_) {
            bot->transport->linger(deadline - steady_now());
        }
        return reports;
    }

    [[nodiscard]] bool has_failed() const { return !failures_.empty(); }

private:
    [[nodiscard]] std::unique_ptr<Transport> connect() const {
        if (options_.uses_websocket) {
            return WebSocketTransport::connect(server_);
        }
        return EnetTransport::connect(server_);
    }

    void add_bot() {
        const auto index = static_cast<int>(bots_.size());
        auto controller = script_ ? std::make_unique<ScriptController>(*script_)
                                  : make_brain(options_.behaviour, options_.seed, index);
        bots_.push_back(std::make_unique<SwarmBot>(
            connect(), std::move(controller),
            ClientOptions{.name = fmt::format("{}-{}", options_.name, index + 1),
                          .password = options_.password,
                          .server_label = to_string(server_),
                          .simulate = options_.predicts,
                          .maps = &maps_,
                          .input_delay = options_.input_delay,
                          .sealed = !options_.is_plain,
                          .identity = identity_ ? std::optional(identity_->relative(index)) : std::nullopt,
                          .server_key = options_.server_key,
                          .reconnect_for = options_.reconnect_for}));
    }

    /// Sleeps until a bot is due, and updates those that are.
    void run_round() {
        sleep_until(next_round_at_);
        const Seconds start = steady_now();
        const Seconds longest_wait = options_.count <= most_polling_bots ? poll_interval : 0.1;
        next_round_at_ = start + longest_wait;
        for (const auto& bot : bots_) {
            if (bot->due_at <= start + shortest_sleep / 2) {
                const Seconds now = std::max(steady_now(), bot->due_at);
                bot->client.update(now);
                bot->due_at = std::min(bot->client.next_tick_time(), now + longest_wait);
                note_failure(bot->client);
                note_reconnection(*bot);
            }
            next_round_at_ = std::min(next_round_at_, bot->due_at);
        }
        next_round_at_ = std::max(next_round_at_, start + shortest_sleep);
    }

    /// A thousand bots that fail for one reason say so once.
    void note_failure(const Client& client) {
        if (client.phase() == ClientPhase::ended && failures_.insert(client.end_reason()).second) {
            log_error(fmt::format("{}: {}", client.name(), client.end_reason()));
        }
    }

    static void note_reconnection(SwarmBot& bot) {
        const Client& client = bot.client;
        if (client.is_reconnecting() && !bot.was_reconnecting) {
            log_warning(fmt::format("{} is reconnecting: {}", client.name(), client.end_reason()));
        } else if (!client.is_reconnecting() && bot.was_reconnecting && client.phase() != ClientPhase::ended) {
            log_info(client.name() + " is back");
        }
        bot.was_reconnecting = client.is_reconnecting();
    }

    [[nodiscard]] int count_in(ClientPhase phase) const {
        return static_cast<int>(
            std::ranges::count(bots_, phase, [](const auto& bot) { return bot->client.phase(); }));
    }

    const SwarmOptions& options_;
    Endpoint server_;
    std::optional<Script> script_;
    std::optional<Identity> identity_;
    MapCache maps_;
    std::vector<std::unique_ptr<SwarmBot>> bots_;
    std::set<std::string> failures_;
    Seconds next_round_at_ = 0;
};

}  // namespace

int run_swarm(const SwarmOptions& options, std::ostream& out) {
    Swarm swarm(options);
    swarm.join();
    const std::vector<BotReport> reports = swarm.leave(swarm.play());
    auto clients = nlohmann::ordered_json::array();
    for (const BotReport& report : reports) {
        if (options.json) {
            clients.push_back(to_json(report));
        } else if (report.stats.snapshots > 0) {
            out << summary_of(report) << '\n';
        }
    }
    if (options.json) {
        out << nlohmann::ordered_json{{"clients", clients}}.dump(2, ' ', false,
                                                                 nlohmann::json::error_handler_t::replace)
            << '\n';
    }
    return swarm.has_failed() ? 1 : 0;
}

}  // namespace breakwater
