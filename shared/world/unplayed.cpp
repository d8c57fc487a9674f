// What a map asks for that this game does not do, and what happens instead.
#include <algorithm>

#include "shared/text/text.h"
#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

/// Spawnflags in Quake 1, 2 and 3.
using FlagsByGame = std::array<int, 3>;

/// A feature that this game lacks. It matches its class's entities by key or flag, or all if it names neither.
struct Shortfall {
    std::string_view class_name;  ///< Empty for every mover and trigger.
    std::string_view key;
    FlagsByGame flags;
    std::string_view instead;
};

constexpr auto shortfalls = std::to_array<Shortfall>({
    {"func_rotating", "", {}, "brushes do not turn in this game, so it is solid and stands still"},
    {"func_pendulum", "", {}, "brushes do not turn in this game, so it is solid and stands still"},
    {"func_object", "", {}, "it does not fall, but stays where it is drawn"},
    {"func_conveyor", "", {}, "its currents always run, at 96 units a second"},
    {"func_water", "targetname", {}, "it does not move when it is fired, but stays where it is drawn"},
    {"func_door", "", {8 | 16, 0, 0}, "there are no keys in this game, so it opens without one"},
    {"trigger_key", "", {}, "there are no keys in this game, so it fires without one"},
    {"trigger_teleport", "", {0, 0, 1}, "it is for spectators, so it is left out"},
    {"trigger_multiple", "", {0, 0, 1 | 2}, "it is for one team, but any player sets it off"},
    {"target_relay", "", {1 | 2, 1 | 2, 1 | 2}, "it is for one team, but fires for any player"},
    {"target_relay", "", {4, 4, 4}, "it fires all of its targets, and not one at random"},
    {"target_explosion", "", {}, "it fires its targets, but nothing explodes"},
    {"path_corner", "", {0, 1, 0}, "a train does not jump to it, but travels there"},
    {"info_notnull", "use", {}, "its use names a function of Quake, so it does nothing"},
    {"info_notnull", "touch", {}, "its touch names a function of Quake, so it does nothing"},
    {"info_notnull", "think", {}, "its think names a function of Quake, so it does nothing"},
    {"func_plat", "team", {}, "only doors move as a team, so it moves alone"},
    {"func_train", "team", {}, "only doors move as a team, so it moves alone"},
    {"func_button", "team", {}, "only doors move as a team, so it moves alone"},
    {"", "accel", {}, "accel is not used, so it moves at a steady speed"},
    {"", "decel", {}, "decel is not used, so it moves at a steady speed"},
    {"", "random", {}, "random is not used, so it always waits as long"},
    {"", "pausetime", {}, "pausetime is not used, so it starts at once"},
});

/// Spawnflags that are not unknown: those that work, are in a Shortfall, or only change looks, sounds and monsters.
constexpr auto known_flags = std::to_array<std::pair<std::string_view, FlagsByGame>>({
    {"func_door", {1 | 4 | 8 | 16 | 32, 1 | 4 | 8 | 16 | 32 | 64, 1 | 4 | 32}},
    {"func_door_secret", {31, 7, 31}},
    {"func_plat", {1, 1, 0}},
    {"func_train", {0, 7, 1 | 4}},
    {"func_bobbing", {3, 3, 3}},
    {"func_wall", {0, 31, 0}},
    {"trigger_once", {1, 7, 0}},
    {"trigger_secret", {1, 2, 0}},
    {"trigger_multiple", {1, 7, 3}},
    {"trigger_counter", {1, 1, 1}},
    {"trigger_push", {1, 1, 0}},
    {"trigger_teleport", {3, 0, 1}},
    {"trigger_hurt", {0, 31, 31}},
    {"func_timer", {1, 1, 1}},
    {"target_relay", {7, 7, 7}},
    {"target_push", {1, 1, 1}},
});

/// The spawnflags that choose the skill levels and modes in which an entity is present.
constexpr int presence_flags = 0x1F00;

/// Keys that are not unknown: those that work or are in a Shortfall, then those that only change looks and sounds.
constexpr std::string_view known_keys =
    "classname origin angle angles target targetname killtarget spawnflags delay wait speed lip height dmg health "
    "count team phase order t_width t_length gravity notfree notteam notsingle gametype accel decel random "
    "pausetime item "
    "message sounds noise music volume attenuation model model2 color light style alpha rendermode renderamt";

bool applies(const Shortfall& shortfall, const Source& source, const MapEntity& entity, EntityRole role) {
    if (shortfall.class_name.empty() ? role != EntityRole::device : shortfall.class_name != entity.class_name) {
        return false;
    }
    if (!shortfall.key.empty()) {
        return entity.has(shortfall.key) && parse_number(entity.value(shortfall.key)) != 0.0;
    }
    return shortfall.flags == FlagsByGame{} ||
           has_spawnflag(entity, shortfall.flags[static_cast<std::size_t>(source.game())]);
}

void warn_of_unknown_flags(Source& source, const MapEntity& entity) {
    int unknown = spawnflags_of(entity) & ~presence_flags;
    for (const auto& [name, flags] : known_flags) {
        unknown &= name == entity.class_name ? ~flags[static_cast<std::size_t>(source.game())] : ~0;
    }
    for (; unknown != 0; unknown &= unknown - 1) {
        source.warn(entity, "spawnflag " + std::to_string(unknown & -unknown) + " is not known, so it is ignored");
    }
}

void warn_of_unknown_keys(Source& source, const MapEntity& entity, std::span<const std::string_view> known) {
    for (const auto& [key, value] : entity.keys) {
        const bool is_for_a_tool = key.starts_with('_') || key.starts_with('@') || key.starts_with("zhlt_");
        if (!is_for_a_tool && entity.has(key) && std::ranges::count(known, key) == 0) {
            source.warn(entity, "the key " + printable(key, 40) + " is not known, so it is ignored");
        }
    }
}

}  // namespace

void warn_of_what_is_not_played(Source& source) {
    const std::vector<std::string_view> keys = split_words(known_keys);
    for (const MapEntity* entity : source.entities()) {
        const EntityRole role = class_info(*entity).role;
        bool is_named_whole = false;
        for (const Shortfall& shortfall : shortfalls) {
            if (applies(shortfall, source, *entity, role)) {
                source.warn(*entity, shortfall.instead);
                is_named_whole = is_named_whole || (shortfall.key.empty() && shortfall.flags == FlagsByGame{});
            }
        }
        if (!is_named_whole && (role == EntityRole::device || role == EntityRole::wall)) {
            warn_of_unknown_flags(source, *entity);
            warn_of_unknown_keys(source, *entity, keys);
        }
    }
}

}  // namespace breakwater::mapfile
