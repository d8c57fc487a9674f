#include "server/modes/modes.h"

#include <fmt/core.h>

#include "server/modes/makers.h"
#include "shared/settings/catalogue.h"
#include "shared/settings/game_setup.h"
#include "shared/text/named.h"

namespace breakwater {
namespace {

constexpr auto mode_makers = std::to_array<Named<decltype(&make_sandbox)>>({
    {"sandbox", make_sandbox},
    {"brawl", make_brawl},
    {"race", make_race},
    {"polo", make_polo},
    {"training", make_training},
    {"tutorial", make_tutorial},
});

}  // namespace

std::vector<std::string> mode_names() {
    return names_in(mode_makers);
}

std::unique_ptr<Mode> make_mode(std::string_view name, const ModeOptions& options) {
    return pick_named(mode_makers, name, "mode")(options);
}

void check_map_for_mode(std::string_view mode, const GameMap& map) {
    // Only polo is checked. Hosts' configs count on every other mode starting on any map.
    if (const std::optional<std::string> lack = mode == "polo" ? lack_for_mode(mode, map.level) : std::nullopt) {
        throw InputError(
            fmt::format("{} cannot be played on {}: the map lacks {}", mode, in_quotes(map.name), *lack));
    }
}

bool has_winner(std::string_view mode, const ModeOptions& options) {
    return mode == "brawl" || mode == "polo" || (mode == "race" && options.race_together);
}

}  // namespace breakwater
