#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "shared/os/files.h"
#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

std::string too_deep() {
    return fmt::format("tables and lists nest more than {} deep", max_toml_depth);
}

// NOLINTBEGIN(misc-no-recursion): max_toml_depth bounds it.

/// Moves `value` into `table`. It joins a table that is there under `key`, and clashes with any other value.
void move_into(toml::table& table, std::string_view key, toml::node& value, const std::string& file,
               const std::string& prefix) {
    toml::node* present = table.get(key);
    const std::string path = prefix + std::string(key);
    if (present == nullptr) {
        table.insert(key, std::move(value));
    } else if (present->is_table() && value.is_table()) {
        for (const auto& [inner_key, inner] : *value.as_table()) {
            move_into(*present->as_table(), inner_key, inner, file, path + ".");
        }
    } else {
        const auto [first, second] = std::minmax(present->source().begin.line, value.source().begin.line);
        throw InputError(file, static_cast<int>(second),
                         fmt::format("{} is already set on line {}", in_quotes(path), first));
    }
}

/// Puts every key within `node` in lower case, and bounds their length and depth. `prefix` starts their paths.
void fold_keys(toml::node& node, const std::string& file, const std::string& prefix, int depth) {
    constexpr std::size_t longest_key = 128;
    if (depth > max_toml_depth) {
        throw InputError(file, static_cast<int>(node.source().begin.line), too_deep());
    }
    if (toml::array* array = node.as_array()) {
        for (toml::node& element : *array) {
            fold_keys(element, file, prefix, depth + 1);
        }
    } else if (toml::table* table = node.as_table()) {
        std::vector<std::pair<std::string, std::string>> renamed;
        for (const auto& [typed, value] : *table) {
            const std::string key = lower_case(trimmed(typed));
            if (key.size() > longest_key) {
                throw InputError(file, static_cast<int>(typed.source().begin.line),
                                 fmt::format("a key is over {} bytes long", longest_key));
            }
            fold_keys(value, file, prefix + key + ".", depth + 1);
            if (key != typed.str()) {
                renamed.emplace_back(typed.str(), key);
            }
        }
        for (const auto& [typed, key] : renamed) {
            move_into(*table, key, table->at(typed), file, prefix);
            table->erase(typed);
        }
    }
}

// NOLINTEND(misc-no-recursion)

/// The length of the comment or the string that `text` starts with, or 0.
std::size_t length_of_prose(std::string_view text) {
    const char quote = text.front();
    if (quote == '#') {
        return std::min(text.find('\n'), text.size());
    }
    if (quote != '"' && quote != '\'') {
        return 0;
    }
    const std::string triple(3, quote);
    const std::string_view closing = text.substr(0, text.starts_with(triple) ? 3 : 1);
    std::size_t end = closing.size();
    while (end < text.size() && !text.substr(end).starts_with(closing)) {
        end += quote == '"' && text[end] == '\\' ? 2 : 1;
    }
    // A long string may end in quotes of its own.
    return std::min(closing.size() == 3 ? text.find_first_not_of(quote, end) : end + 1, text.size());
}

/// toml++ does not bound dotted keys, and would overflow the stack on a long one, or on many that nest.
void check_nesting(std::string_view text, const std::string& file_name) {
    constexpr int most_dots = 128;
    int dots = 0;
    int brackets = 0;
    for (std::size_t place = 0; place < text.size();
         place += std::max<std::size_t>(length_of_prose(text.substr(place)), 1)) {
        const char byte = text[place];
        dots = byte == '\n' ? 0 : dots + static_cast<int>(byte == '.');
        brackets += static_cast<int>(byte == '[' || byte == '{') - static_cast<int>(byte == ']' || byte == '}');
        if (dots > most_dots || brackets > max_toml_depth) {
            throw InputError(file_name, 1 + static_cast<int>(std::ranges::count(text.substr(0, place), '\n')),
                             dots > most_dots
                                 ? fmt::format("a line has over {} dots outside quotes: split it", most_dots)
                                 : too_deep());
        }
    }
}

/// toml++'s message, or a hint to add quotes, since toml++ reports unquoted text as a bad boolean or the like.
std::string describe_error(const toml::parse_error& error, const std::string& text) {
    std::istringstream lines(text);
    std::string line;
    for (std::size_t number = 0; number < error.source().begin.line; ++number) {
        std::getline(lines, line);
    }
    const std::size_t equals = std::min(line.find('='), line.size());
    const std::string_view key = trimmed(std::string_view(line).substr(0, equals));
    const std::string_view rest = std::string_view(line).substr(std::min(equals + 1, line.size()));
    const std::string_view value = trimmed(rest.substr(0, rest.find('#')));
    const bool is_bare_text =
        !key.empty() && key.find_first_of("[{#") == std::string_view::npos && !value.empty() &&
        std::string_view("\"'[{").find(value.front()) == std::string_view::npos && !parse_number(value) &&
        lower_case(value) != "true" && lower_case(value) != "false" && error.source().begin.column > equals + 1 &&
        error.description().find("redefine") == std::string_view::npos;
    // The value is not repeated, as it may be a password.
    return is_bare_text
               ? fmt::format("the value of {} cannot be read: if it is text, put it in quotes, as in {} = \"...\"",
                             in_quotes(key), printable(key, 80))
               : printable(error.description());
}

}  // namespace

TomlValue parse_toml(std::string_view bytes, std::string_view file_name) {
    const std::string name = printable(file_name);
    if (bytes.size() > max_toml_bytes) {
        throw InputError(fmt::format("{}: the file is over {} bytes long", name, max_toml_bytes));
    }
    const std::string text = decoded_text(bytes);
    check_nesting(text, name);
    try {
        const auto top = std::make_shared<toml::table>(toml::parse(text));
        fold_keys(*top, name, "", 0);
        return {top, name, "", ""};
    } catch (const toml::parse_error& error) {
        throw InputError(name, static_cast<int>(error.source().begin.line), describe_error(error, text));
    }
}

TomlValue read_toml(const std::string& path) {
    return parse_toml(read_file(path, max_toml_bytes), path);
}

}  // namespace breakwater
