#include "client/app/server_list.h"

#include <fmt/core.h>

namespace breakwater {

std::string server_table(std::span<const FoundServer> servers) {
    constexpr const char* row = "{:<21} {:<16} {:<8} {:<9} {:<8} {:<8} {}\n";
    std::string table = fmt::format(row, "ADDRESS", "MAP", "MODE", "PLAYERS", "PING", "PASSWORD", "NAME");
    for (const auto& [endpoint, info, ping_ms, heard_at] : servers) {
        table += fmt::format(row, to_string(endpoint), info.map, info.mode,
                             fmt::format("{}/{}", info.players, info.max_players),
                             fmt::format("{:.0f} ms", ping_ms), info.password ? "yes" : "no", info.name);
    }
    return table;
}

}  // namespace breakwater
