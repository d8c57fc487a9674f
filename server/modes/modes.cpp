#include "server/modes/modes.h"

#include "server/modes/makers.h"
#include "shared/text/named.h"

namespace breakwater {
namespace {

constexpr auto mode_makers = std::to_array<Named<decltype(&make_sandbox)>>({
    {"sandbox", make_sandbox},
    {"brawl", make_brawl},
    {"race", make_race},
});

}  // namespace

std::vector<std::string> mode_names() {
    return names_in(mode_makers);
}

std::unique_ptr<Mode> make_mode(std::string_view name, const ModeOptions& options) {
    return pick_named(mode_makers, name, "mode")(options);
}

}  // namespace breakwater
