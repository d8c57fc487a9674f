// What a host writes or types, and what the host's tools send.
#include <sstream>

#include "server/admin/commands/arguments.h"
#include "server/admin/commands/commands.h"
#include "server/admin/config/config_file.h"
#include "server/admin/consoles/rcon_protocol.h"
#include "server/admin/monitoring/metrics_server.h"
#include "server/modes/best_times_file.h"
#include "server/modes/ghost_file.h"
#include "server/web/guest.h"
#include "server/web/page.h"
#include "shared/query/a2s.h"
#include "shared/query/server_events.h"
#include "shared/text/text.h"
#include "tests/fuzz/targets/conversation.h"
#include "tests/fuzz/targets/small_game.h"

namespace breakwater::fuzz {
namespace {

bool take_config(const std::string& bytes) {
    const std::string described = describe_config(parse_config(bytes, "a.toml"), {});
    return !described.empty();
}

Seeds config_seeds() {
    return {describe_config({}, {}), read_file(testing::source_path("packaging/server.toml"), 1U << 20U),
            "name = 'Ours'\nrcon_port = 9\nbind = '127.0.0.1'\nset.move.gravity = 20\n"
            "[[rotation]]\nmap = 'pier'\nmode = 'race'\nminutes = 2\nset.swim.speed = 6\n"};
}

bool take_bans(const std::string& bytes) {
    const std::vector<Ban> bans = parse_ban_file(bytes, "a.toml").bans;
    for (const Ban& ban : bans) {
        insist(!ban.explanation(1'800'000'000).empty(), "a ban is explained");
    }
    insist(read_back([&] { return parse_ban_file(bans_to_toml(bans), "b.toml").bans; }) == bans,
           "bans read back the same");
    return true;
}

bool take_records(const std::string& bytes) {
    const std::vector<BestTime> times = parse_best_times(bytes, "a.toml");
    insist(read_back([&] { return parse_best_times(best_times_to_toml(times), "b.toml"); }) == times,
           "best times read back the same");
    return true;
}

bool take_ghost(const std::string& bytes) {
    const RaceGhost ghost = parse_ghost(bytes, "a.ghost");
    insist(read_back([&] { return parse_ghost(ghost_to_bytes(ghost), "b.ghost"); }) == ghost,
           "a ghost reads back the same");
    return true;
}

/// Whether a line is safe to run. `record` and `map` could write or read files anywhere, or load slow, large maps.
bool is_confined(const std::string& line) {
    static const std::vector<std::string> bundled = bundled_maps();
    Arguments arguments(line);
    const std::string command = lower_case(arguments.word());
    const std::string path = lower_case(arguments.word());
    const auto is_named = [&](const std::string& map) { return path.find(map) != std::string::npos; };
    return command == "record" ? path == "stop"
                               : command != "map" || (path.find('/') == std::string::npos &&
                                                      std::ranges::none_of(bundled, is_named));
}

/// Lines from the console or from RCON, on a server with two players.
bool take_commands(const std::string& bytes) {
    constexpr int most_lines = 4;
    const testing::TemporaryFolder& folder = scratch_folder();
    remove_file(folder.path("bans.toml"));
    Postbox postbox;
    LiveGame game(postbox, small_server_options(), small_match());
    seat_player(game.hold().server, postbox, 0, "Al");
    seat_player(game.hold().server, postbox, 1, "Al \"B\" #0");
    MatchDirector director(
        {.map = folder.path("small.map"), .moves = folder.path("small.toml"), .data_dir = folder.path()});
    BanList bans(folder.path("bans.toml"));
    Recording recording(game, folder.path(), 1U << 20U);

    bool all_worked = true;
    std::istringstream lines(bytes);
    std::string line;
    for (int count = 0; count < most_lines && std::getline(lines, line) && is_confined(line); ++count) {
        std::string reply = run_command({game, director, bans, recording, [] {}}, line, "console");
        all_worked = all_worked && !reply.starts_with("error");
        std::erase(reply, '\n');
        insist(printable(reply, reply.size()) == reply, "a reply is printable");
        game.hold().server.tick(count * tick_seconds);
    }
    insist(read_back([&] { return BanList(folder.path("bans.toml")).in_force(0); }) == bans.in_force(0),
           "the bans that were saved are those in force");
    return all_worked;
}

Seeds command_seeds() {
    return {"status\nsay hello\nhelp kick\nquit", "kick #1 too loud\nkick al",
            "ban Al 30m spam\nban 10.0.0.9\nbans\nunban \"Al\"",
            "set gravity\nset move.gravity = 9\nunset all\nkey Al", "map\nmode brawl\nnext"};
}

bool take_query(const std::string& bytes) {
    const std::vector<std::uint8_t> copy = exact_copy(bytes);
    const std::string_view datagram(reinterpret_cast<const char*>(copy.data()), copy.size());
    const std::optional<a2s::QueryRequest> request = a2s::decode_request(datagram);
    insist(!request || a2s::encode_challenge(0).size() <= datagram.size(), "a challenge amplifies nothing");
    return request || a2s::decode_challenge(datagram) || a2s::decode_info(datagram);
}

Seeds query_seeds() {
    return {a2s::encode_request({}), a2s::encode_request({a2s::Query::players, 7}), a2s::encode_challenge(7),
            a2s::encode_info({"name", "map", "mode", "1.0", 1, 8})};
}

bool take_rcon(const std::string& bytes) {
    std::string_view stream = bytes;
    for (rcon::Parsed parsed; (parsed = rcon::parse(stream)).result == rcon::Parsed::Result::complete;) {
        insist(parsed.bytes > 0 && parsed.bytes <= stream.size(), "a packet lies within the stream");
        insist(rcon::parse(rcon::encode(parsed.packet)).packet == parsed.packet, "a packet reads back the same");
        stream.remove_prefix(parsed.bytes);
    }
    return stream.empty();
}

bool take_http(const std::string& bytes) {
    static const StatusBoard board;
    const std::optional<std::size_t> length = http_head_length(bytes);
    insist(length.value_or(0) <= bytes.size(), "a request's head lies within the stream");
    const std::optional<HttpRequest> request = parse_http_request(bytes.substr(0, length.value_or(0)));
    if (!request) {
        return false;
    }
    constexpr std::uint32_t proxy = 1;
    constexpr std::uint32_t stranger = 2;
    insist(guest_of(*request, stranger, proxy) == WebGuest{stranger}, "only the proxy can name another address");
    insist(guest_of(*request, proxy, proxy).carrier != Carrier::direct, "a guest never passes for a direct client");
    insist(!is_from_own_page(*request) || !request->headers.contains("origin") ||
               request->header("origin").find("://") != std::string_view::npos,
           "an origin that passes has a scheme");
    insist(!request->lists("accept-encoding", "gzip") || request->header("accept-encoding").size() >= 4,
           "a list has only the words that were sent");
    static const WebPage page = [] {
        const testing::TemporaryFolder folder;
        folder.write("index.html.gz", "packed");
        folder.write("index.html", "plain");
        return WebPage(folder.path());
    }();
    insist(
        page.respond_to(*request).status != 200 || request->path == "/" || request->path.starts_with("/index.html"),
        "only the page's own files are served");
    return http_head_of(metrics_response(*request, board, 1)).ends_with("\r\n\r\n");
}

Seeds http_seeds() {
    return {"GET /metrics?a=b HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip;q=1, br\r\n\r\n",
            "HEAD /health HTTP/1.0\n\n", "GET / HTTP/1.1\r\nAccept-Encoding: gzip\r\nIf-None-Match: \"0\"\r\n\r\n",
            "GET /play HTTP/1.1\r\nHost: a\r\nOrigin: https://a\r\nX-Forwarded-For: 10.0.0.1, ::1\r\n"
            "Connection: upgrade\r\nUpgrade: websocket\r\n\r\n"};
}

bool take_server_event(const std::string& bytes) {
    const std::optional<ServerEvent> event = parse_event_line(bytes);
    insist(!event || parse_event_line(event_line(*event)) == event, "an event reads back the same");
    return event.has_value();
}

Seeds server_event_seeds() {
    const Endpoint local{loopback_address, 27015};
    return {event_line(server_event::Listening{local, local, "busy"}), event_line(server_event::Reply{true, "no"}),
            event_line(server_event::Failure{"why"}), event_line(server_event::Logged{LogLevel::warning, "slow"})};
}

}  // namespace

std::vector<Target> hosting_targets() {
    return {
        {"config", take_config, config_seeds},
        {"bans", take_bans,
         [] {
             return Seeds{bans_to_toml({{"10.0.0.1", "name", "why", 99, std::string(32, 'a')}}),
                          "[[ban]]\naddress = '10.0.0.0/8'\nuntil = '2030-01-01T18:00:00+01:00'\n"};
         }},
        {"records", take_records,
         [] { return Seeds{"version = 1\n[[time]]\nname = \"Al\"\nticks = 99\nsplits = [40]\n"}; }},
        {"ghost", take_ghost,
         [] { return Seeds{ghost_to_bytes({"Al", 100, {{{1, 2, 3}, 90}, {{2, 2, 3}, 80}}})}; }},
        {"commands", take_commands, command_seeds},
        {"http", take_http, http_seeds},
        {"server_event", take_server_event, server_event_seeds},
        {"a2s", take_query, query_seeds},
        {"rcon", take_rcon,
         [] {
             return Seeds{rcon::encode({1, rcon::login, "secret"}) + rcon::encode({2, rcon::command, "status"})};
         }},
    };
}

}  // namespace breakwater::fuzz
