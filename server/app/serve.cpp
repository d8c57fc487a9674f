#include "server/app/serve.h"

#include <fmt/core.h>

#include <algorithm>

#include "server/admin/config/config_file.h"
#include "server/app/administration.h"
#include "server/app/tick_loop.h"
#include "server/web/both_transports.h"
#include "server/web/web_port.h"
#include "shared/net/key_file.h"
#include "shared/os/clock.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/query/lan_search.h"
#include "shared/query/server_events.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::string_view ban_file = "bans.toml";
constexpr std::string_view key_file = "server.key";

LogOptions log_options(const Config& config) {
    const auto level = std::ranges::find(log_level_names, config.log_level) - log_level_names.begin();
    return {.level = static_cast<LogLevel>(level),
            .json = config.log_format == "json",
            .file = config.log_file,
            .max_file_bytes = static_cast<std::size_t>(config.log_megabytes) << 20U,
            .old_files = static_cast<std::size_t>(config.log_old_files)};
}

/// Listens on `first_port`. With `may_fall_back`, if that is taken it tries the next few, and then any free port.
template <class Listen>
auto listen_from(int first_port, bool may_fall_back, const Listen& listen_on) {
    if (!may_fall_back) {
        return listen_on(first_port);
    }
    const int last_port = std::min(first_port + last_lan_port - first_lan_port, 0xFFFF);
    for (int port = first_port; port <= last_port; ++port) {
        try {
            return listen_on(port);
        } catch (const std::runtime_error& error) {
            log_debug(error.what());
        }
    }
    return listen_on(0);
}

std::unique_ptr<EnetTransport> open_game_port(const Config& config) {
    return listen_from(config.port, config.port_fallback, [&config](int port) {
        return EnetTransport::listen(endpoint_at(config.bind, port), config.max_players + config.max_spectators);
    });
}

/// Null unless the host asked for it.
std::unique_ptr<WebPort> open_web_port(const Config& config) {
    if (!config.web_port) {
        return nullptr;
    }
    // Each browser guest needs a socket of its own, whereas native clients all share one.
    raise_open_file_limit();
    const WebPage page(WebPage::installed_folder());
    const auto listen_on = [&](int port) {
        return std::make_unique<WebPort>(endpoint_at(config.bind, port), page, parse_address(config.web_proxy),
                                         config.max_players + config.max_spectators);
    };
    return listen_from(*config.web_port, config.port_fallback, listen_on);
}

/// A supervised server goes on without its web port, as its host has no other way to start it. `problem` says why.
std::unique_ptr<WebPort> open_web_port_if_possible(const Config& config, std::string& problem) {
    try {
        return open_web_port(config);
    } catch (const std::runtime_error& error) {
        if (!config.supervised) {
            throw;
        }
        // The host reads `problem` in a menu and typed no flag, so the flag and the path go only to the log.
        const bool lacks_page = dynamic_cast<const MissingWebPage*>(&error) != nullptr;
        problem = lacks_page ? "this build has no web page. To add it, run scripts/build --web." : error.what();
        log_warning(error.what());
        return nullptr;
    }
}

void log_ways_to_join(const Endpoint& game, const WebPort* web) {
    for (const Endpoint& address : join_addresses(game)) {
        log_info("to join: breakwater --connect " + to_string(address));
    }
    if (web != nullptr) {
        for (const Endpoint& address : join_addresses(web->local_endpoint())) {
            log_info("to join from a browser: http://" + to_string(address));
        }
        log_info("web on http://" + to_string(web->local_endpoint()));
    }
    // Scripts wait for this line, so it comes last.
    log_info("listening on " + to_string(game));
}

ServerOptions server_options(const Config& config, const BanList& bans, const Identity& identity) {
    const auto ban_reason = [&bans](const std::string& who) { return bans.reason_for(who, unix_time()); };
    return {.name = printable(config.name),
            .max_players = config.max_players,
            .max_spectators = config.max_spectators,
            .password = config.password,
            .seed = static_cast<std::uint64_t>(config.seed),
            .ban_reason = ban_reason,
            .neighbours = config.neighbours,
            .identity = identity,
            .sealed_only = config.sealed_only,
            .admins = config.admins,
            .key_ban_reason = ban_reason,
            .max_per_address = config.max_per_address,
            .idle_seconds = config.idle_seconds};
}

/// A bad path stops the server, as the host can correct it. A full disk is only logged.
void start_recording(Recording& recording, const std::string& path) {
    try {
        recording.start(path);
    } catch (const InputError&) {
        throw;
    } catch (const std::runtime_error& error) {
        log_error(fmt::format("not recording: {}", error.what()));
    }
}

/// The JSON for --stats. It covers everyone who played, whether or not they are still here.
std::string final_stats(const LiveGame::Held& game) {
    std::vector<PlayerReport> players = game.server.departed_players();
    std::ranges::copy(game.server.players(), std::back_inserter(players));
    std::ranges::copy(game.server.bots(), std::back_inserter(players));
    std::erase_if(players, [](const PlayerReport& each) { return !each.has_had_id; });
    return stats_json(game.times, players, match_figures(game.server));
}

void dismiss_players(const LiveGame::Held& game) {
    constexpr Seconds farewell_timeout = 0.5;
    game.server.stop("the server is shutting down");
    game.transport.linger(farewell_timeout);
}

}  // namespace

std::string check_config(const Config& config) {
    MatchDirector director(config);
    director.first_match(0);
    const BanList bans(config.data_path(ban_file));
    if (config.web_port) {
        const WebPage page(WebPage::installed_folder());
    }
    std::ranges::for_each(config.warnings, log_warning);
    return describe_config(config, director.common_tuning());
}

void serve(const Config& config) {
    catch_stop_signals();
    configure_log(log_options(config));
    if (!config.stats.empty()) {
        check_writable(config.stats);
    }
    MatchDirector director(config);
    MatchSetup match = director.first_match(steady_now());
    BanList bans(config.data_path(ban_file));

    const std::unique_ptr<EnetTransport> transport = open_game_port(config);
    const Endpoint endpoint = transport->local_endpoint();
    std::string web_problem;
    const std::unique_ptr<WebPort> web = open_web_port_if_possible(config, web_problem);
    const auto both = web ? std::make_unique<BothTransports>(*transport, web->transport()) : nullptr;
    const auto board = std::make_shared<StatusBoard>();
    const LoadedIdentity key = load_identity(config.data_path(key_file));
    LiveGame game(both ? static_cast<Transport&>(*both) : *transport, server_options(config, bans, key.identity),
                  std::move(match),
                  {.fill = config.bots, .extra = config.extra_bots, .skill = skill_named(config.bot_skill)});
    Recording recording(game, config.data_path("replays"),
                        static_cast<std::uint64_t>(config.record_megabytes) << 20U,
                        static_cast<std::uint64_t>(config.record_folder_megabytes) << 20U);
    std::atomic<bool> quit = false;
    Administration administration(
        config, *transport, {game, director, bans, recording, [&quit] { quit = true; }, config.supervised}, board);
    if (!config.record.empty()) {
        start_recording(recording, config.record);
    }
    board->note_tick(steady_now());
    // Warnings wait until the start has succeeded, so that a failed start prints only its error.
    std::ranges::for_each(config.warnings, log_warning);
    if (!key.warning.empty()) {
        log_warning(key.warning);
    }
    log_info("the server's key is " + key.identity.fingerprint());
    log_ways_to_join(endpoint, web.get());
    if (config.supervised) {
        const std::optional<Endpoint> web_endpoint = web ? std::optional(web->local_endpoint()) : std::nullopt;
        write_all(standard_output, event_line(server_event::Listening{endpoint, web_endpoint, web_problem}));
    }
    administration.start();

    tick_until_stopped(game, *transport, *board, config.duration, quit);

    log_info("stopping");
    const std::string stats = final_stats(game.hold());
    dismiss_players(game.hold());
    administration.stop();
    if (!config.stats.empty()) {
        write_file_atomically(config.stats, stats);
    }
}

}  // namespace breakwater
