#include "client/ui/match_choice.h"

#include <algorithm>
#include <utility>

#include "shared/math/whole_numbers.h"

namespace breakwater::ui {

MatchChoice::MatchChoice(std::vector<MapCard> maps) : maps_(std::move(maps)), mode_(&mode_cards().front()) {
    set_side_on(false);
}

std::vector<MapCard> MatchChoice::maps_for(const ModeCard& mode, bool is_side_on) const {
    std::vector<MapCard> maps = maps_;
    std::erase_if(maps, [&](const MapCard& map) { return !map.suits(mode.name) || map.is_side_on != is_side_on; });
    return maps;
}

std::vector<const ModeCard*> MatchChoice::modes_for_company(bool is_side_on) const {
    std::vector<const ModeCard*> modes;
    for (const ModeCard& mode : mode_cards()) {
        if (!mode.is_solo && !maps_for(mode, is_side_on).empty()) {
            modes.push_back(&mode);
        }
    }
    return modes;
}

bool MatchChoice::go_to(const ModeCard& mode, bool is_side_on) {
    const std::vector<MapCard> maps = maps_for(mode, is_side_on);
    if (maps.empty()) {
        return false;
    }
    const auto home = std::ranges::find(maps, mode.home, &MapCard::name);
    mode_ = &mode;
    map_ = home != maps.end() ? *home : maps.front();
    return true;
}

void MatchChoice::step_mode(int step) {
    const std::vector<const ModeCard*> modes = modes_for_company(is_side_on());
    if (!modes.empty()) {
        const auto place = static_cast<int>(std::ranges::find(modes, mode_) - modes.begin());
        go_to(*modes[wrapped(place + step, static_cast<int>(modes.size()))], is_side_on());
    }
}

void MatchChoice::step_map(int step) {
    const std::vector<MapCard> suited = maps();
    if (!suited.empty()) {
        const auto place = static_cast<int>(std::ranges::find(suited, map_.name, &MapCard::name) - suited.begin());
        map_ = suited[wrapped(place + step, static_cast<int>(suited.size()))];
    }
}

void MatchChoice::set_side_on(bool is_side_on) {
    const std::vector<const ModeCard*> modes = modes_for_company(is_side_on);
    if (!go_to(*mode_, is_side_on) && !modes.empty()) {
        go_to(*modes.front(), is_side_on);
    }
}

void MatchChoice::set_mode(std::string_view mode) {
    if (const ModeCard* card = find_mode_card(mode); card != nullptr && !go_to(*card, is_side_on())) {
        go_to(*card, !is_side_on());
    }
}

void MatchChoice::set_playing(const MapCard& map, std::string_view mode) {
    const ModeCard* card = find_mode_card(mode);
    mode_ = card != nullptr ? card : mode_;
    map_ = map;
}

const MapCard* MatchChoice::find_map(std::string_view name) const {
    const auto found = std::ranges::find(maps_, name, &MapCard::name);
    return found != maps_.end() ? &*found : nullptr;
}

int usual_players(std::string_view mode, bool is_side_on) {
    if (mode == "polo") {
        return is_side_on ? 4 : 6;
    }
    return is_side_on ? 2 : 4;
}

}  // namespace breakwater::ui
