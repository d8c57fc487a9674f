#include "server/core/name_look.h"

#include <algorithm>
#include <array>
#include <span>

#include "shared/text/character.h"

namespace breakwater {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

constexpr auto invisible = std::to_array<CodeRange>({
    {0xAD, 0xAD},        // The soft hyphen.
    {0x34F, 0x34F},      // The joiner of graphemes.
    {0x115F, 0x1160},    // Fillers of Hangul.
    {0x17B4, 0x17B5},    // Silent vowels of Khmer.
    {0x180B, 0x180F},    // Selectors of Mongolian.
    {0x200C, 0x200D},    // Joiners with no width.
    {0xFE00, 0xFE0F},    // Selectors of variants.
    {0xE0000, 0xE0FFF},  // Tags, and more selectors.
});

constexpr CodeRange combining_accents{0x300, 0x36F};
constexpr CodeRange spaces{0x2000, 0x200A};
constexpr CodeRange wide_ascii{0xFF01, 0xFF5E};

/// Each character of `odd` looks like the one at the same place in `plain`.
struct Twins {
    std::u32string_view odd;
    std::string_view plain;
};

constexpr auto twins = std::to_array<Twins>({
    {U"АВЕЅІЈКМНОРСТУХҮӀ", "ABESlJKMHOPCTYXYl"},            // Cyrillic
    {U"аеѕіјорсухһԁԛԝӏ", "aesijopcyxhdqwl"},                // Cyrillic
    {U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧϜϹϺονρϲϳ", "ABEZHlKMNOPTYXFCMovpcj"},  // Greek
    {U"I|ɑɡ", "llag"},
    {U"\u2010\u2011\u2012\u2013\u2212\u2018\u2019\u201A\u2024", "-----'',."},
    {U"\u00A0\u1680\u202F\u205F\u2800\u3000\u3164\uFFA0", "        "},
});

/// The same for letters with an accent, which may be typed as one character or as two.
constexpr auto accented = std::to_array<Twins>({
    {U"ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝЁЇΪΫŸ", "AAAAAACEEEEllllNOOOOOUUUUYEllYY"},
    {U"àáâãäåçèéêëìíîïñòóôõöùúûüýÿёїό", "aaaaaaceeeeiiiinooooouuuuyyeio"},
});

constexpr bool pairs_up(const Twins& table) {
    return table.odd.size() == table.plain.size();
}
static_assert(std::ranges::all_of(twins, pairs_up) && std::ranges::all_of(accented, pairs_up));

/// Stands for every accent in a look. No name holds it, as it is a control character.
constexpr char any_accent = '\1';

bool is_in(CodeRange range, char32_t code) {
    return code >= range.first && code <= range.last;
}

/// The plain character that `code` looks like, or 0.
char twin_in(std::span<const Twins> tables, char32_t code) {
    for (const Twins& table : tables) {
        if (const std::size_t place = table.odd.find(code); place != std::u32string_view::npos) {
            return table.plain[place];
        }
    }
    return 0;
}

std::string look_of_character(char32_t code, std::string_view bytes) {
    code = is_in(wide_ascii, code) ? code - wide_ascii.first + '!' : code;
    code = is_in(spaces, code) ? ' ' : code;
    if (std::ranges::any_of(invisible, [code](CodeRange range) { return is_in(range, code); })) {
        return "";
    }
    if (is_in(combining_accents, code)) {
        return {any_accent};
    }
    if (const char letter = twin_in(accented, code)) {
        return {letter, any_accent};
    }
    if (const char twin = twin_in(twins, code)) {
        return {twin};
    }
    return code < 0x80 ? std::string{static_cast<char>(code)} : std::string(bytes);
}

}  // namespace

std::string look_of(std::string_view name) {
    std::string look;
    while (!name.empty()) {
        const Character character = first_character(name);
        const std::string seen = look_of_character(character.code, name.substr(0, character.bytes));
        if (seen != " " || !(look.empty() || look.ends_with(' '))) {
            look += seen;
        }
        name.remove_prefix(character.bytes);
    }
    return look.ends_with(' ') ? look.substr(0, look.size() - 1) : look;
}

}  // namespace breakwater
