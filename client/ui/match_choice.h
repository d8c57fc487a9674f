#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/settings/catalogue.h"

namespace breakwater::ui {

/// A mode and a map, and whether the game is 3D or 2D. However it is stepped, they are a pair that works.
class MatchChoice {
public:
    /// It starts at the catalogue's first mode. `maps` has one at least that suits a mode for company.
    explicit MatchChoice(std::vector<MapCard> maps);

    /// Each step is -1 or 1. What is no longer possible after it gives way to the best that is.
    void step_mode(int step);
    void step_map(int step);
    void set_side_on(bool is_side_on);

    /// Goes to the mode, on its best map in the present game or else in the other.
    void set_mode(std::string_view mode);

    /// Goes to what is being played, whether or not the catalogue would offer it.
    void set_playing(const MapCard& map, std::string_view mode);

    [[nodiscard]] const ModeCard& mode() const { return *mode_; }
    [[nodiscard]] const MapCard& map() const { return map_; }
    [[nodiscard]] bool is_side_on() const { return map_.is_side_on; }

    /// Those that suit the mode in the present game.
    [[nodiscard]] std::vector<MapCard> maps() const { return maps_for(*mode_, is_side_on()); }

    /// Null for one that is not among its maps.
    [[nodiscard]] const MapCard* find_map(std::string_view name) const;

private:
    [[nodiscard]] std::vector<MapCard> maps_for(const ModeCard& mode, bool is_side_on) const;
    [[nodiscard]] std::vector<const ModeCard*> modes_for_company(bool is_side_on) const;

    /// Returns false, and changes nothing, if the mode has no map in that game.
    bool go_to(const ModeCard& mode, bool is_side_on);

    std::vector<MapCard> maps_;
    const ModeCard* mode_;
    MapCard map_;
};

/// How many players make a good match, counting the bots that fill it.
int usual_players(std::string_view mode, bool is_side_on);

}  // namespace breakwater::ui
