#include "shared/text/text.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <system_error>
#include <utility>

#include "shared/text/character.h"
#include "shared/text/from_chars.h"

namespace breakwater {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool is_blank(char byte) {
    return static_cast<unsigned char>(byte) <= ' ';
}

/// Whether a character is unsafe to show. The joiners U+200C and U+200D pass, as Persian and emoji need them.
bool is_control(char32_t code) {
    constexpr std::array<std::pair<char32_t, char32_t>, 9> ranges{{
        {0x00, 0x1F},
        {0x7F, 0x9F},
        {0x061C, 0x061C},  // Arabic's mark of direction.
        {0x200B, 0x200B},  // A space with no width, which would let one name pass for another.
        {0x200E, 0x200F},  // Marks of direction.
        {0x2028, 0x202E},  // Line breaks, and overrides of direction.
        {0x2060, 0x206F},  // Invisible operators, and isolates of direction.
        {0xFEFF, 0xFEFF},  // The byte order mark.
        {0xFFFE, 0xFFFF},  // XML forbids these.
    }};
    return std::ranges::any_of(ranges,
                               [code](const auto& range) { return code >= range.first && code <= range.second; });
}

/// Converts UTF-16. Half a surrogate pair becomes U+FFFD, so that one damaged name does not cost the whole file.
std::string utf8_from(const char* utf16_encoding, std::string bytes) {
    constexpr std::string_view replacement = "\xEF\xBF\xBD";
    std::string text(2 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv_t converter = ::iconv_open("UTF-8", utf16_encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(), "cannot read UTF-16");
    }
    for (; ::iconv(converter, &from, &unread, &to, &room) != 0 && unread >= 2; from += 2, unread -= 2) {
        to += replacement.copy(to, room);
        room -= replacement.size();
    }
    ::iconv_close(converter);
    text.resize(text.size() - room);
    return text;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) {
        return {lead, 1};
    }
    const std::size_t bytes = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) {
        return {};
    }
    char32_t code = lead & (0x7FU >> bytes);
    for (const char byte : text.substr(1, bytes - 1)) {
        const auto next = static_cast<unsigned char>(byte);
        if ((next & 0xC0U) != 0x80) {
            return {};
        }
        code = code << 6U | (next & 0x3FU);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest[bytes] || code > 0x10FFFF || is_surrogate ? Character{} : Character{code, bytes};
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower) {
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        words.emplace_back(text.begin(), std::ranges::find_if(text, is_blank));
        text.remove_prefix(words.back().size());
    }
    return words;
}

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [end, error] = from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::string decoded_text(std::string_view bytes) {
    std::string text(bytes);
    if (text.starts_with("\xFE\xFF") || text.starts_with("\xFF\xFE")) {
        text = utf8_from(text[0] == '\xFE' ? "UTF-16BE" : "UTF-16LE", text);
    }
    std::size_t kept = 0;
    for (std::size_t at = text.starts_with(utf8_mark) ? utf8_mark.size() : 0; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[kept++] = text[at];
        } else if (text[at + 1] != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
    return text;
}

std::string printable(std::string_view text, std::size_t max_bytes) {
    std::string safe;
    while (!text.empty()) {
        const Character next = first_character(text);
        const std::string_view shown = is_control(next.code) ? "?" : text.substr(0, next.bytes);
        if (safe.size() + shown.size() > max_bytes) {
            break;
        }
        safe += shown;
        text.remove_prefix(next.bytes);
    }
    return safe;
}

std::string in_quotes(std::string_view word) {
    constexpr std::size_t longest = 80;
    return std::string("'").append(printable(word, longest)).append(word.size() > longest ? "...'" : "'");
}

std::string comma_separated(std::span<const std::string> words) {
    std::string list;
    for (const std::string& word : words) {
        list += list.empty() ? word : ", " + word;
    }
    return list;
}

std::string suggestion(std::string_view word, std::span<const std::string> known) {
    const std::string typed = lower_case(word.substr(0, 80));
    std::size_t best_distance = std::min<std::size_t>(typed.size() / 3 + 2, 5);
    std::string hint;
    for (const std::string& candidate : known) {
        if (const std::size_t distance = edit_distance(typed, candidate); distance < best_distance) {
            best_distance = distance;
            hint = " (did you mean " + in_quotes(candidate) + "?)";
        }
    }
    return hint;
}

}  // namespace breakwater
