#include "shared/settings/catalogue.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "shared/os/files.h"
#include "shared/settings/game_setup.h"
#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr int catalogue_version = 1;
constexpr std::size_t max_card_text_bytes = 128;

constexpr auto every_mode_card = std::to_array<ModeCard>({
    {"polo", "Water polo", "Two teams and one ball. Swim, leap and raise waves to score.", "lido"},
    {"brawl", "Brawl", "Knock the others out, or throw them out of the ring.", "rafts"},
    {"race", "Race", "Hop, surf, swim and ride through the gates, against the clock.", "skerries"},
    {"sandbox", "Free play", "No clock and no winner. Dive, drop crates and make waves.", "harbour"},
    {"training", "Training", "Practise on a dummy that stands, blocks or fights back.", "school", true},
    {"tutorial", "Tutorial", "Learn to hop, strafe, swim, block and throw a wave.", "school", true},
});

std::optional<std::string> lack_for_polo(const Level& level) {
    if (!level.ball) {
        return "a ball (item_ball)";
    }
    for (const int team : {1, 2}) {
        if (std::ranges::none_of(level.goals, [team](const Goal& goal) { return goal.team == team; })) {
            return "a goal for team " + std::to_string(team) + " (trigger_goal)";
        }
    }
    return std::nullopt;
}

/// A map for the 2D game has all its spawns in one lane, and walls that keep the players to it.
bool is_built_side_on(const Level& level) {
    constexpr float widest_lane = 8;
    const auto is_walled = [&](const Spawn& spawn) {
        const Vec3 head = spawn.feet + Vec3{0, 0, 2};
        return std::ranges::all_of(std::array{-widest_lane / 2, widest_lane / 2}, [&](float across) {
            return level.brushes.sweep({head, head}, {0, across, 0}, blocks_players).hit();
        });
    };
    return level.spawns.size() > 1 && level.lane_spawns.size() == level.spawns.size() &&
           std::ranges::all_of(level.spawns, is_walled);
}

MapCard read_map_card(const TomlValue& entry) {
    entry.allow_only({"name", "title", "line", "side_on", "defaults_to_2d", "modes"});
    MapCard card{.name = entry.require("name").text(),
                 .title = printable(entry.require("title").text(), max_card_text_bytes),
                 .line = printable(entry.require("line").text(), max_card_text_bytes),
                 .is_side_on = entry.flag_at("side_on"),
                 .defaults_to_2d = entry.flag_at("defaults_to_2d")};
    card.picture = "pictures/maps/" + card.name + ".jpg";
    std::vector<std::string> known(every_mode_card.size());
    std::ranges::transform(every_mode_card, known.begin(), &ModeCard::name);
    for (const TomlValue& mode : entry.require("modes").list()) {
        card.modes.push_back(known[mode.choice(known)]);
    }
    return card;
}

}  // namespace

std::string ModeCard::picture() const {
    return "pictures/modes/" + std::string(name) + ".jpg";
}

std::span<const ModeCard> mode_cards() {
    return every_mode_card;
}

const ModeCard* find_mode_card(std::string_view name) {
    const auto card = std::ranges::find(every_mode_card, name, &ModeCard::name);
    return card != every_mode_card.end() ? &*card : nullptr;
}

bool MapCard::suits(std::string_view mode) const {
    return std::ranges::find(modes, mode) != modes.end();
}

std::vector<MapCard> listed_map_cards() {
    const std::string path = asset_path("catalogue.toml");
    return parse_catalogue(read_file(path, max_toml_bytes), path);
}

std::vector<MapCard> parse_catalogue(std::string_view bytes, std::string_view file_name) {
    const TomlValue file = parse_toml(bytes, file_name);
    file.check_version(catalogue_version);
    file.allow_only({"version", "map"});
    std::vector<MapCard> cards;
    for (const TomlValue& entry : file.require("map").list()) {
        cards.push_back(read_map_card(entry));
    }
    return cards;
}

bool defaults_to_2d(const std::string& map) {
    const std::string name = lower_case(std::filesystem::path(map).stem().string());
    // Only a bundled map has a card, so a server with files of its own needs no catalogue.
    return std::ranges::count(bundled_maps(), name) > 0 &&
           std::ranges::any_of(listed_map_cards(),
                               [&name](const MapCard& card) { return card.name == name && card.defaults_to_2d; });
}

std::vector<MapCard> map_cards() {
    const std::vector<std::string> present = bundled_maps();
    std::vector<MapCard> cards = listed_map_cards();
    std::erase_if(cards, [&](const MapCard& card) { return std::ranges::count(present, card.name) == 0; });
    for (const std::string& name : present) {
        if (std::ranges::count(cards, name, &MapCard::name) > 0) {
            continue;
        }
        try {
            cards.push_back(derive_map_card(*load_game_map(name)));
        } catch (const InputError&) {
            // One bad map must not empty the menu. Loading it by name still reports what is wrong.
            continue;
        }
    }
    return cards;
}

MapCard derive_map_card(const GameMap& map) {
    MapCard card{.name = map.name,
                 .title = map.level.title.empty() ? printable(map.name, max_card_text_bytes) : map.level.title,
                 .line = map.level.description,
                 .is_side_on = is_built_side_on(map.level)};
    for (const ModeCard& mode : every_mode_card) {
        if (!lack_for_mode(mode.name, map.level)) {
            card.modes.emplace_back(mode.name);
        }
    }
    return card;
}

std::optional<std::string> lack_for_mode(std::string_view mode, const Level& level) {
    if (mode == "polo") {
        return lack_for_polo(level);
    }
    if (mode == "race" && level.checkpoints.size() < 2) {
        return "a start and a finish (two of trigger_checkpoint)";
    }
    if (mode == "tutorial" && std::ranges::count(level.liquids, LiquidKind::water, &Liquid::kind) == 0) {
        return "water to swim in";
    }
    return std::nullopt;
}

}  // namespace breakwater
