#include "client/render/scene/materials.h"

#include <algorithm>

#include "shared/math/random.h"
#include "shared/text/text.h"

namespace breakwater::render {
namespace {

constexpr std::array<Pattern, 12> pattern_table{{
    {{1, 1, 0, 0}, {3, 3, 0.04F, 0}, {}},                 // plain
    {{3, 6, 0.5F, 0.035F}, {8, 8, 0.09F, 0.13F}, {}},     // stone
    {{2, 2, 0, 0.022F}, {4, 4, 0.06F, 0.06F}, {}},        // concrete
    {{7, 16, 0.5F, 0.022F}, {16, 16, 0.08F, 0.2F}, {}},   // brick
    {{8, 8, 0, 0.018F}, {4, 4, 0.02F, 0.07F}, {}},        // tile
    {{1, 10, 0.3F, 0.024F}, {2, 40, 0.16F, 0.2F}, {}},    // wood
    {{2, 4, 0.5F, 0.02F}, {2, 12, 0.05F, 0.08F}, {}},     // metal
    {{1, 1, 0, 0}, {8, 2, 0.004F, 0}, {12, 1.3F, 0, 0}},  // ribbed
    {{1, 1, 0, 0}, {6, 6, 0.06F, 0}, {8, 0.35F, 0, 0}},   // sand
    {{1, 1, 0, 0}, {5, 5, 0.22F, 0}, {}},                 // grass
    {{1, 1, 0, 0}, {5, 5, 0.12F, 0}, {0, 0, 0.6F, 0}},    // rock
    {{1, 1, 0, 0}, {3, 3, 0.04F, 0}, {0, 0, 0, 0.78F}},   // hazard
}};

struct MaterialWords {
    std::string_view words;
    Material material;
};

// The first row that has one of its words in the texture's name wins.
constexpr std::array<MaterialWords, 20> substances{{
    {"glass window", {rgb(0x3a7ca8).faded(0.55F), PatternKind::plain, 255}},
    {"hazard caution warn", {rgb(0xf5c02a), PatternKind::hazard, 20}},
    {"ladder", {rgb(0xe8b030), PatternKind::wood, 30}},
    {"slick", {rgb(0xbfe6f5), PatternKind::plain, 255}},
    {"lava", {rgb(0xe85a14), PatternKind::rock, 0, 200}},
    {"light lamp lite glow flame", {rgb(0xffe9b8), PatternKind::plain, 0, 220}},
    {"container corrugated roof", {rgb(0xb8553c), PatternKind::ribbed, 50}},
    {"paint plaster", {rgb(0xeeeae0), PatternKind::plain, 40}},
    {"sandstone", {rgb(0xd9bd8c), PatternKind::stone}},
    {"sand beach", {rgb(0xecdcb8), PatternKind::sand}},
    {"grass moss leaf leaves vine", {rgb(0x6faa48), PatternKind::grass}},
    {"brick brik", {rgb(0xb9684c), PatternKind::brick}},
    {"wood plank crate timber", {rgb(0xb98a58), PatternKind::wood, 10}},
    {"tile marble", {rgb(0xdcebe8), PatternKind::tile, 70}},
    {"rock cliff cave", {rgb(0x8f8c8a), PatternKind::rock}},
    {"dirt mud ground grnd", {rgb(0x97795a), PatternKind::grass}},
    {"rust cop", {rgb(0xa86e4a), PatternKind::metal, 40}},
    {"met iron steel tech comp door plat grate pipe", {rgb(0x8795a5), PatternKind::metal, 80}},
    {"concrete cement floor flr", {rgb(0xcfc8ba), PatternKind::concrete}},
    {"stone block wall", {rgb(0xc4b59c), PatternKind::stone}},
}};

struct Tint {
    std::string_view word;
    Colour colour;
};

constexpr std::array<Tint, 11> tints{{
    {"red", rgb(0xd9453a)},
    {"white", rgb(0xf4f1e8)},
    {"blue", rgb(0x3874c8)},
    {"yellow", rgb(0xf5c53a)},
    {"green", rgb(0x4c9e5c)},
    {"orange", rgb(0xf0873a)},
    {"teal", rgb(0x2fa8a4)},
    {"black", rgb(0x454b59)},
    {"pink", rgb(0xee9aa4)},
    {"grey", rgb(0x9298a0)},
    {"navy", rgb(0x2a3f6e)},
}};

/// Whether `word` stands in `name` with no letter on either side, so that "cratered" is not red.
bool has_whole_word(std::string_view name, std::string_view word) {
    const auto is_letter = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
    for (std::size_t at = name.find(word); at != std::string_view::npos; at = name.find(word, at + 1)) {
        if (!is_letter(at - 1) && !is_letter(at + word.size())) {
            return true;
        }
    }
    return false;
}

Random dice_for(std::string_view name) {
    std::uint64_t seed = 0;
    for (const char letter : name) {
        seed = scramble(seed + static_cast<unsigned char>(letter));
    }
    return Random(seed);
}

Colour quiet_colour(Random& dice) {
    constexpr std::array colours{rgb(0xdcc194), rgb(0x8fb0cc), rgb(0xcc8a66),
                                 rgb(0x8fb8a0), rgb(0xe6e0d2), rgb(0x7f8cae)};
    return colours.at(dice.below(colours.size()));
}

}  // namespace

std::span<const Pattern> patterns() {
    return pattern_table;
}

Material material_for(std::string_view texture) {
    // A folder such as "gothic_light/" says less than the file's name, so it is tried second.
    const std::string_view name = texture.substr(texture.rfind('/') + 1);
    const auto substance_in = [](std::string_view text) {
        return std::ranges::find_if(substances, [text](const MaterialWords& substance) {
            return std::ranges::any_of(split_words(substance.words),
                                       [text](auto word) { return text.find(word) != text.npos; });
        });
    };
    auto substance = substance_in(name);
    substance = substance != substances.end() ? substance : substance_in(texture);

    Random dice = dice_for(texture);
    const bool is_known = substance != substances.end();
    Material material = is_known ? substance->material
                                 : Material{{}, dice.chance(0.5) ? PatternKind::stone : PatternKind::concrete};
    const auto tint =
        std::ranges::find_if(tints, [name](const Tint& each) { return has_whole_word(name, each.word); });
    if (tint != tints.end()) {
        material.colour = material.colour.toward(tint->colour, 1);
    } else if (!is_known) {
        material.colour = quiet_colour(dice);
    } else if (!std::ranges::count(split_words(substance->words), texture)) {
        // Vary the colour by name, as a mapper means "metal1" and "metal2" to look different.
        material.colour = material.colour.toward(quiet_colour(dice), dice.between(0.3F, 0.7F));
    }
    return material;
}

LiquidLook look_of(LiquidKind kind) {
    switch (kind) {
        case LiquidKind::slime:
            return {{1.6F, 0.7F, 2.4F},
                    {0.07F, 0.24F, 0.01F},
                    0.35F,
                    {0.5F, 0.85F, 0.1F},
                    rgb(0xb4ee4a),
                    {rgb(0x5a9a20).faded(0.85F), PatternKind::sand, 100, 80}};
        case LiquidKind::lava:
            return {{9, 14, 20},         {0.2F, 0.012F, 0.004F}, 1,
                    {2.4F, 0.6F, 0.03F}, rgb(0xffa52e),          {rgb(0xd84410), PatternKind::rock, 0, 220}};
        case LiquidKind::water:
            break;
    }
    return {{0.62F, 0.105F, 0.06F}, {0.002F, 0.17F, 0.38F}, 0,
            {0.95F, 0.98F, 1},      rgb(0xf0fbff),          {rgb(0x1e9cc8).faded(0.6F), PatternKind::sand, 255}};
}

}  // namespace breakwater::render
