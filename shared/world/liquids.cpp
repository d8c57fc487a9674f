#include <algorithm>

#include "shared/world/level_parts.h"
#include "shared/world/touching.h"

namespace breakwater::mapfile {

std::vector<Liquid> merge_liquids(std::vector<LiquidBrush> brushes, Report& report) {
    const auto are_joined = [&](int a, int b) {
        return brushes[a].kind == brushes[b].kind && nearly_touch(brushes[a].brush.bounds, brushes[b].brush.bounds);
    };
    std::vector<Liquid> liquids;
    for (std::vector<int>& group : connected_groups(static_cast<int>(brushes.size()), are_joined)) {
        std::ranges::sort(group);
        Liquid liquid{.kind = brushes[group[0]].kind, .line = brushes[group[0]].line};
        std::vector<Brush> parts;
        for (const int index : group) {
            LiquidBrush& part = brushes[index];
            if (part.tide != 0 && liquid.tide == 0) {
                liquid.tide = part.tide;
                liquid.period = part.period;
            } else if (part.tide != 0 && (part.tide != liquid.tide || part.period != liquid.period)) {
                report.warn(part.line, "this water touches water with another tide, so it takes that one");
            }
            liquid.parts.push_back(part.brush.bounds);
            parts.push_back(std::move(part.brush));
        }
        liquid.brushes = BrushSet(parts);
        report.check_count(liquid.line, liquids.size() + 1, max_level_liquids, "separate bodies of liquid");
        liquids.push_back(std::move(liquid));
    }
    return liquids;
}

}  // namespace breakwater::mapfile
