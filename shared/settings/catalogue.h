// What there is to play, for menus and votes: the modes, the maps, and which of them go together.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace breakwater {

struct GameMap;
struct Level;

struct ModeCard {
    std::string_view name;  ///< As --mode takes it.
    std::string_view title;
    std::string_view line;
    std::string_view home;  ///< The bundled map that shows it best.
    bool is_solo = false;   ///< It is practice for one player, so no vote offers it.

    /// A JPEG file under the bundled assets, for asset_path().
    [[nodiscard]] std::string picture() const;
};

/// Every mode, in the order of a menu.
std::span<const ModeCard> mode_cards();

/// Null for an unknown name.
const ModeCard* find_mode_card(std::string_view name);

struct MapCard {
    std::string name;  ///< As --map takes it.
    std::string title;
    std::string line;                ///< Printable, and may be empty.
    std::string picture;             ///< A JPEG for asset_path(). Empty if the catalogue lacks the map.
    bool is_side_on = false;         ///< It is built for the 2D game, and so for `game.plane`.
    std::vector<std::string> modes;  ///< Those to offer on it, the best first.
    bool defaults_to_2d = false;     ///< `game.plane` is true on it unless the host sets it.

    bool operator==(const MapCard&) const = default;

    [[nodiscard]] bool suits(std::string_view mode) const;
};

/// The maps of assets/catalogue.toml, in the order of a menu. It opens no map. Throws InputError.
std::vector<MapCard> listed_map_cards();
std::vector<MapCard> parse_catalogue(std::string_view bytes, std::string_view file_name);

/// MapCard::defaults_to_2d for a map's name or path. False for a map that is not listed. Throws InputError.
bool defaults_to_2d(const std::string& map);

/// The listed maps, and then any other map in the bundled folder that loads. Throws InputError.
std::vector<MapCard> map_cards();

/// What the map itself tells: its title and description, its shape, and each mode that it has the parts for.
MapCard derive_map_card(const GameMap& map);

/// What `mode` needs and `level` lacks, such as "a ball (item_ball)". Nothing if it can be played there.
std::optional<std::string> lack_for_mode(std::string_view mode, const Level& level);

}  // namespace breakwater
