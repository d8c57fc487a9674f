// Reading what people type, and showing it safely. Nothing here depends on the locale.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace breakwater {

/// Lower-cases ASCII letters, and leaves other bytes.
std::string lower_case(std::string_view text);

/// Without the spaces and control characters at either end.
std::string_view trimmed(std::string_view text);

/// The runs of bytes between spaces and control characters.
std::vector<std::string_view> split_words(std::string_view text);

/// The whole of `text` as a finite number, with or without a leading plus.
std::optional<double> parse_number(std::string_view text);

/// A file's bytes as an editor shows them: UTF-16 becomes UTF-8, a byte order mark goes, and lines end in LF.
std::string decoded_text(std::string_view bytes);

/// One line of valid UTF-8, cut to `max_bytes` between characters. Control characters, direction overrides and bad
/// bytes become '?', so the result is safe in a log, a terminal or another player's window.
std::string printable(std::string_view text, std::size_t max_bytes = 1024);

/// Someone's word inside a message: printable, short, and in single quotes.
std::string in_quotes(std::string_view word);

/// "a, b, c".
std::string comma_separated(std::span<const std::string> words);

/// " (did you mean 'X'?)" if one of `known` is a likely spelling of `word`, or else nothing.
std::string suggestion(std::string_view word, std::span<const std::string> known);

}  // namespace breakwater
