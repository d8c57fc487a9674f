#include "client/app/known_servers.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "shared/net/identity.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/settings/toml_file.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::size_t most_known_servers = 1000;

struct KnownServer {
    std::string address;
    std::string key;
};

std::vector<KnownServer> read_known_servers(const std::string& path) {
    std::vector<KnownServer> servers;
    if (!file_exists(path)) {
        return servers;
    }
    const TomlValue top = read_toml(path);
    top.check_version(known_servers_version);
    top.allow_only({"version", "server"});
    if (const auto list = top.find("server")) {
        for (const TomlValue& server : list->list()) {
            const TomlValue key = server.require("key");
            servers.push_back({std::string(trimmed(server.require("address").text())),
                               require_fingerprint(key.text(), fmt::format("{}:{}: 'key'", path, key.line()))});
        }
    }
    return servers;
}

}  // namespace

std::string KnownServers::key_of(const std::string& server) const {
    try {
        const std::vector<KnownServer> servers = read_known_servers(path_);
        const auto found = std::ranges::find(servers, server, &KnownServer::address);
        return found != servers.end() ? found->key : "";
    } catch (const std::runtime_error& error) {
        log_warning(fmt::format("{} is taken on trust: {}", server, error.what()));
        return "";
    }
}

void KnownServers::remember(const std::string& server, const std::string& key) const {
    constexpr Seconds lock_timeout = 0.2;
    try {
        const FileLock lock(path_ + ".lock", lock_timeout);
        std::vector<KnownServer> servers = read_known_servers(path_);
        std::erase_if(servers, [&](const KnownServer& known) { return known.address == server; });
        servers.push_back({server, key});
        std::string text = fmt::format("version = {}\n", known_servers_version);
        for (const KnownServer& known : std::span(servers).last(std::min(servers.size(), most_known_servers))) {
            text +=
                fmt::format("\n[[server]]\naddress = {}\nkey = \"{}\"\n", toml_string(known.address), known.key);
        }
        write_file_atomically(path_, text);
    } catch (const std::runtime_error& error) {
        log_warning(fmt::format("the key of {} is not remembered: {}", server, error.what()));
    }
}

}  // namespace breakwater
