#include "shared/world/materials.h"

#include <algorithm>

namespace breakwater::mapfile {
namespace {

// Quake 2's contents, and its surface flags.
constexpr int contents_solid = 0x1 | 0x2;
constexpr int contents_lava = 0x8;
constexpr int contents_slime = 0x10;
constexpr int contents_liquid = contents_lava | contents_slime | 0x20;
constexpr int contents_mist = 0x4 | 0x40;
constexpr int contents_for_tools = 0x8000 | 0x20000;
constexpr int contents_player_clip = 0x10000;
constexpr int contents_first_current = 0x40000;
constexpr int contents_origin = 0x1000000;
constexpr int contents_ladder = 0x20000000;
constexpr int flag_slick = 0x2;
constexpr int flag_sky = 0x4;
constexpr int flag_no_draw = 0x80;
constexpr int flag_hint_or_skip = 0x100 | 0x200;

bool mentions(std::string_view name, std::string_view word) {
    return name.find(word) != std::string_view::npos;
}

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

/// Without its folder.
std::string_view last_part(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

bool is_wet(std::string_view name) {
    return mentions(name, "water") || mentions(name, "slime") || mentions(name, "lava");
}

bool is_tool(std::string_view name) {
    return name.starts_with("common/");
}

template <typename Test>
bool any_texture(const MapFile& map, const MapBrush& brush, Test test) {
    return std::ranges::any_of(brush.faces, [&](const MapFace& face) { return test(map.textures[face.texture]); });
}

/// Quake 2's bits, from whichever face has them.
int contents_of(const MapFile& map, const MapBrush& brush) {
    int contents = 0;
    for (const MapFace& face : brush.faces) {
        contents |= face.contents.value_or(0);
    }
    return map.dialect == Dialect::quake2 ? contents : 0;
}

Substance quake3_substance(std::string_view name) {
    const std::string_view tool = is_tool(name) ? last_part(name) : "";
    if (is_one_of(tool, {"clip", "metalclip"})) {
        return Substance::clip;
    }
    if (tool == "origin") {
        return Substance::origin;
    }
    const bool is_air =
        mentions(name, "fog") ||
        is_one_of(tool, {"hint", "hintskip", "skip", "areaportal", "clusterportal", "antiportal", "donotenter",
                         "botclip", "nodrop", "nodraw", "nodrawnonsolid", "lightgrid", "trigger"});
    return is_air ? Substance::nothing : Substance::solid;
}

/// The densest substance of any face wins, so that a grating's top outranks its hidden sides. A hint or fog face
/// makes the whole brush nothing.
Substance quake3_substance(const MapFile& map, const MapBrush& brush) {
    Substance densest = Substance::nothing;
    for (const MapFace& face : brush.faces) {
        const std::string_view name = map.textures[face.texture];
        if (name == "common/hint" || mentions(name, "fog")) {
            return Substance::nothing;
        }
        densest = std::min(densest, quake3_substance(name));
    }
    return densest;
}

Substance quake2_substance(const MapFace& face) {
    const int contents = face.contents.value_or(0);
    if ((contents & contents_origin) != 0) {
        return Substance::origin;
    }
    if ((contents & contents_player_clip) != 0) {
        return Substance::clip;
    }
    if ((face.flags & flag_hint_or_skip) != 0) {
        return Substance::nothing;
    }
    if ((contents & contents_solid) != 0 || (contents & (contents_mist | contents_for_tools)) == 0) {
        return Substance::solid;
    }
    return (contents & contents_mist) != 0 ? Substance::mist : Substance::nothing;
}

}  // namespace

bool is_liquid(const MapFile& map, const MapBrush& brush) {
    if (brush.faces.empty()) {
        return false;
    }
    if (map.dialect >= Dialect::quake3) {
        const auto is_dry = [](std::string_view name) { return !is_wet(name) && !is_tool(name); };
        return any_texture(map, brush, [](std::string_view name) { return mentions(name, "liquid"); }) ||
               (any_texture(map, brush, is_wet) && !any_texture(map, brush, is_dry));
    }
    const MapFace& first = brush.faces[0];
    const std::string_view name = map.textures[first.texture];
    if (map.dialect == Dialect::quake2) {
        return first.contents ? (*first.contents & contents_liquid) != 0 : is_wet(name);
    }
    return name.starts_with('*') || name.starts_with('!');
}

LiquidKind liquid_kind_of(const MapFile& map, const MapBrush& brush) {
    const MapFace& first = brush.faces.front();
    const auto is = [&](std::string_view word, int bit) {
        if (map.dialect >= Dialect::quake3) {
            return any_texture(map, brush, [&](std::string_view name) { return mentions(name, word); });
        }
        const std::string_view name = map.textures[first.texture];
        if (map.dialect == Dialect::quake2) {
            return first.contents ? (*first.contents & bit) != 0 : mentions(name, word);
        }
        return name.find(word) == 1;
    };
    if (is("lava", contents_lava)) {
        return LiquidKind::lava;
    }
    return is("slime", contents_slime) ? LiquidKind::slime : LiquidKind::water;
}

Substance substance_of(const MapFile& map, const MapBrush& brush) {
    if (brush.faces.empty()) {
        return Substance::nothing;
    }
    const std::string_view first = last_part(map.textures[brush.faces[0].texture]);
    if (is_liquid(map, brush)) {
        return first.starts_with("*tele") ? Substance::portal : Substance::liquid;
    }
    if (map.dialect >= Dialect::quake3) {
        return quake3_substance(map, brush);
    }
    if (any_texture(map, brush,
                    [](std::string_view name) { return is_one_of(last_part(name), {"hint", "hintskip"}); })) {
        return Substance::nothing;
    }
    if (is_one_of(first, {"clip", "origin"})) {
        return first == "clip" ? Substance::clip : Substance::origin;
    }
    return quake2_substance(brush.faces[0]);
}

Substance substance_of(const MapFile& map, const Patch& patch) {
    const std::string_view name = map.textures[patch.texture];
    return mentions(name, "liquid") ? Substance::mist : quake3_substance(name);
}

bool is_ladder(const MapFile& map, const MapBrush& brush) {
    return (contents_of(map, brush) & contents_ladder) != 0 || any_texture(map, brush, [](std::string_view name) {
               return is_one_of(last_part(name), {"ladder", "ladderclip"});
           });
}

bool is_slick(const MapFile& map, const MapFace& face) {
    return (map.dialect == Dialect::quake2 && (face.flags & flag_slick) != 0) ||
           last_part(map.textures[face.texture]) == "slick";
}

Vec3 flow_of(const MapFile& map, const MapBrush& brush) {
    constexpr std::array<Vec3, 6> ways{{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    const int contents = contents_of(map, brush);
    Vec3 flow;
    for (std::size_t i = 0; i < ways.size(); ++i) {
        flow += (contents & (contents_first_current << i)) != 0 ? ways[i] : Vec3{};
    }
    return normalized(flow);
}

Look look_of(const MapFile& map, const MapFace& face) {
    const std::string_view name = map.textures[face.texture];
    const int flags = map.dialect == Dialect::quake2 ? face.flags : 0;
    if (last_part(name).starts_with("sky") || name.starts_with("skies/") || (flags & flag_sky) != 0) {
        return Look::sky;
    }
    const bool unseen = is_tool(name) || name.ends_with("skip") ||
                        (flags & (flag_no_draw | flag_hint_or_skip)) != 0 ||
                        is_one_of(last_part(name), {"clip", "trigger", "null", "origin"});
    return unseen && name != "common/slick" ? Look::unseen : Look::plain;
}

}  // namespace breakwater::mapfile
