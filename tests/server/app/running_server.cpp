#include "tests/server/app/running_server.h"

#include "shared/os/clock.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {

Finished run_to_end(const Words& words, const Words& environment, std::string_view input) {
    ChildProcess child(words, environment);
    child.write_input(input);
    child.close_input();
    const std::optional<int> exit_code = child.wait(patience);
    return {exit_code, child.take_output(), child.take_errors()};
}

Words own_environment(const Words& environment) {
    Words variables = environment;
    for (const std::string name :
         {"BREAKWATER_PASSWORD=", "BREAKWATER_RCON_PASSWORD=", "NOTIFY_SOCKET=", "AGONES_SDK_HTTP_PORT="}) {
        if (std::ranges::none_of(environment, [&name](const auto& given) { return given.starts_with(name); })) {
            variables.push_back(name);
        }
    }
    return variables;
}

std::string yard_map(Vec3 spawn) {
    return MapText().floor().spawn(spawn).text();
}

Visitor::Visitor(const Endpoint& server, ClientOptions options)
    : transport(EnetTransport::connect(server)), client(*transport, *this, std::move(options)) {}

WorldView Visitor::view() {
    WorldView world;
    client.view(steady_now(), world);
    return world;
}

bool Visitor::is_playing_on(std::string_view map) {
    return client.phase() == ClientPhase::playing && view().map->name == map;
}

Words RunningServer::command_line(const Words& flags) const {
    Words words{program_path("breakwater-server"), "--bind=127.0.0.1", "--port=0", "--data-dir=" + folder.path()};
    if (std::ranges::find(flags, "--config") == flags.end()) {
        words.push_back("--map=" + map_file);
    }
    words.insert(words.end(), flags.begin(), flags.end());
    words.insert(words.begin(), launcher.begin(), launcher.end());
    return words;
}

void RunningServer::start(const Words& flags, const Words& environment, const std::string& redirections) {
    Words words = command_line(flags);
    words.insert(words.begin(), {"sh", "-c", "exec \"$@\" " + redirections, "sh"});
    process.emplace(words, own_environment(environment));
    log.clear();
    if (!eventually_logs("listening on ")) {
        throw std::runtime_error("the server did not start: " + log);
    }
    endpoint = logged_endpoint("listening on ");
}

bool RunningServer::eventually(const std::function<bool()>& condition, Seconds timeout) {
    for (const Seconds deadline = steady_now() + timeout; steady_now() < deadline;
         sleep_until(steady_now() + 0.002)) {
        log += process->take_errors();
        for (Visitor& visitor : visitors) {
            visitor.client.update(steady_now());
        }
        if (condition()) {
            return true;
        }
    }
    return false;
}

bool RunningServer::eventually_logs(std::string_view text) {
    return eventually([&] { return log.find(text) != std::string::npos; });
}

Visitor& RunningServer::join(ClientOptions options) {
    Visitor& visitor = visitors.emplace_back(endpoint, std::move(options));
    EXPECT_TRUE(eventually([&] { return visitor.client.phase() >= ClientPhase::playing; })) << log;
    return visitor;
}

std::string RunningServer::command(const std::string& line) {
    process->write_input(line + "\n");
    std::string reply;
    EXPECT_TRUE(eventually([&] { return (reply += process->take_output()).ends_with('\n'); })) << line;
    return reply;
}

Endpoint RunningServer::logged_endpoint(std::string_view text) const {
    const std::size_t start = log.find(text) + text.size();
    return resolve_endpoint(log.substr(start, log.find_first_not_of("0123456789.:", start) - start), 0);
}

}  // namespace breakwater::testing
