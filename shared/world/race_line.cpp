// The way round a race course, which a mapper lays out for the bots.
#include <algorithm>
#include <ranges>

#include "shared/text/text.h"
#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

RaceHint::Technique read_race_action(Source& source, const MapEntity& entity) {
    constexpr auto names = std::to_array<std::string_view>({"run", "hop", "surf", "swim", "rail"});
    const std::string name = lower_case(entity.value("action"));
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) {
        return static_cast<RaceHint::Technique>(found - names.begin());
    }
    if (!name.empty()) {
        source.warn(entity, "the action " + in_quotes(name) + " is not run, hop, surf, swim or rail, so bots run");
    }
    return RaceHint::Technique::run;
}

}  // namespace

std::vector<RaceHint> read_race_line(Source& source) {
    std::multimap<double, RaceHint> ordered;
    for (const MapEntity* entity : source.entities()) {
        if (entity->class_name == "info_race_line") {
            const double order = source.number(*entity, "order", {-1e6, 1e6}).value_or(0);
            ordered.emplace(order, RaceHint{source.origin(*entity), read_race_action(source, *entity)});
            source.report().check_count(entity->line, ordered.size(), max_level_race_hints,
                                        "points of a race line");
        }
    }
    const auto line = std::views::values(ordered);
    return {line.begin(), line.end()};
}

}  // namespace breakwater::mapfile
