#include "server/admin/running/candidates.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "shared/net/messages.h"
#include "shared/settings/catalogue.h"

namespace breakwater {
namespace {

PollOption option_for(const RotationEntry& entry, std::string_view map_title = "") {
    const std::string map = plain_map_name(std::filesystem::path(entry.map).stem().string());
    const ModeCard* mode = find_mode_card(entry.mode);
    return {fmt::format("{} on {}", mode != nullptr ? mode->title : std::string_view(entry.mode),
                        map_title.empty() ? std::string_view(map) : map_title),
            map, entry.mode};
}

Candidate rematch_of(const RotationEntry& current) {
    Candidate rematch{option_for(current), current};
    rematch.option.label = "Rematch";
    return rematch;
}

/// Adds `candidate` unless the poll is full, or already offers the same match.
void offer(std::vector<Candidate>& candidates, Candidate candidate) {
    const auto is_same = [&](const Candidate& other) {
        return other.entry.map == candidate.entry.map && other.entry.mode == candidate.entry.mode &&
               other.entry.settings == candidate.entry.settings;
    };
    if (candidates.size() < max_poll_options && std::ranges::none_of(candidates, is_same)) {
        candidates.push_back(std::move(candidate));
    }
}

}  // namespace

std::vector<Candidate> rotation_candidates(const RotationEntry& current, std::span<const RotationEntry> rotation,
                                           std::size_t position) {
    std::vector<Candidate> candidates{rematch_of(current)};
    for (std::size_t step = 1; step <= rotation.size(); ++step) {
        const std::size_t next = (position + step) % rotation.size();
        offer(candidates, {.option = option_for(rotation[next]), .entry = rotation[next], .position = next});
    }
    return candidates;
}

std::vector<Candidate> catalogue_candidates(const RotationEntry& current, std::size_t matches_played) {
    std::vector<MapCard> maps = listed_map_cards();
    // Offer only matches that end, or there would be no next vote. For that, a race gets one start for everyone.
    std::erase_if(maps, [](const MapCard& map) {
        return map.modes.empty() || !has_winner(map.modes.front(), {.race_together = true});
    });
    std::vector<Candidate> candidates{rematch_of(current)};
    for (std::size_t step = 0; step < maps.size(); ++step) {
        const MapCard& map = maps[(matches_played * (max_poll_options - 1) + step) % maps.size()];
        const RotationEntry entry{
            .map = map.name, .mode = map.modes.front(), .race_together = true, .voted_plane = map.is_side_on};
        offer(candidates, {.option = option_for(entry, map.title), .entry = entry});
    }
    return candidates;
}

}  // namespace breakwater
