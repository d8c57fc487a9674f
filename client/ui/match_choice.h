#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/settings/catalogue.h"

namespace breakwater::ui {

/// A mode, a map, and 2D or 3D. Every change leaves a combination that can be played.
class MatchChoice {
public:
    /// Starts at the catalogue's first mode. At least one of `maps` must suit a multiplayer mode.
    explicit MatchChoice(std::vector<MapCard> maps);

    /// Each step is -1 or 1. If the other choices no longer fit, they change to the best that do.
    void step_mode(int step);
    void step_map(int step);
    void set_side_on(bool is_side_on);

    /// Selects the mode and its best map, keeping to 2D or 3D if the mode has such a map.
    void set_mode(std::string_view mode);

    /// Selects the match that is being played, even if the catalogue would not offer it.
    void set_playing(const MapCard& map, std::string_view mode);

    [[nodiscard]] const ModeCard& mode() const { return *mode_; }
    [[nodiscard]] const MapCard& map() const { return map_; }
    [[nodiscard]] bool is_side_on() const { return map_.is_side_on; }

    /// The maps that suit the mode and the choice of 2D or 3D.
    [[nodiscard]] std::vector<MapCard> maps() const { return maps_for(*mode_, is_side_on()); }

    /// Null for an unknown name.
    [[nodiscard]] const MapCard* find_map(std::string_view name) const;

private:
    [[nodiscard]] std::vector<MapCard> maps_for(const ModeCard& mode, bool is_side_on) const;
    [[nodiscard]] std::vector<const ModeCard*> modes_for_company(bool is_side_on) const;

    /// Returns false, and changes nothing, if the mode has no map of that kind, 2D or 3D.
    bool go_to(const ModeCard& mode, bool is_side_on);

    std::vector<MapCard> maps_;
    const ModeCard* mode_;
    MapCard map_;
};

/// How many players make a good match, counting the bots that fill it.
int usual_players(std::string_view mode, bool is_side_on);

}  // namespace breakwater::ui
