// The only file that includes toml++, which is slow to compile.
#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>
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

}  // namespace

/// Copies toml++'s tree into TomlValues.
class TomlConverter {
public:
    explicit TomlConverter(std::string_view file_name)
        : file_(std::make_shared<const std::string>(printable(file_name))) {}

    // NOLINTBEGIN(misc-no-recursion): max_toml_depth bounds it.
    [[nodiscard]] TomlValue convert(const toml::node& node, std::string key, std::string path, int depth) const {
        TomlValue value;
        value.file_ = file_;
        value.line_ = std::max(static_cast<int>(node.source().begin.line), 1);
        value.key_ = std::move(key);
        value.path_ = std::move(path);
        if (depth > max_toml_depth) {
            value.fail(too_deep());
        }
        if (const toml::table* table = node.as_table()) {
            add_entries(value, *table, depth + 1);
        } else if (const toml::array* array = node.as_array()) {
            value.kind_ = TomlValue::Kind::list;
            for (const toml::node& element : *array) {
                value.children_.push_back(convert(element, value.key_, value.path_, depth + 1));
            }
        } else {
            set_scalar(value, node);
        }
        return value;
    }

private:
    static constexpr std::size_t longest_key = 128;

    void add_entries(TomlValue& value, const toml::table& table, int depth) const {
        for (const auto& [name, node] : table) {
            const std::string key = lower_case(trimmed(name.str()));
            if (key.size() > longest_key) {
                throw InputError(*file_, static_cast<int>(name.source().begin.line),
                                 fmt::format("a key is over {} bytes long", longest_key));
            }
            value.children_.push_back(
                convert(node, key, value.path_.empty() ? key : value.path_ + "." + key, depth));
        }
        merge_spellings(value);
    }

    /// Joins tables whose names differ only in case, and puts the values in the order of the file.
    static void merge_spellings(TomlValue& table) {
        std::multimap<int, TomlValue*> by_line;
        std::vector<TomlValue> values = std::move(table.children_);
        for (TomlValue& value : values) {
            by_line.emplace(value.line_, &value);
        }
        table.children_.clear();
        std::map<std::string, std::size_t> places;
        for (const auto& [line, value] : by_line) {
            const auto [place, is_new] = places.emplace(value->key_, table.children_.size());
            if (is_new) {
                table.children_.push_back(std::move(*value));
            } else {
                merge(table.children_[place->second], *value);
            }
        }
    }

    static void merge(TomlValue& first, TomlValue& second) {
        if (first.kind_ != TomlValue::Kind::table || second.kind_ != TomlValue::Kind::table) {
            second.fail(fmt::format("{} is already set on line {}", in_quotes(second.path_), first.line_));
        }
        std::ranges::move(second.children_, std::back_inserter(first.children_));
        merge_spellings(first);
    }
    // NOLINTEND(misc-no-recursion)

    static void set_scalar(TomlValue& value, const toml::node& node) {
        value.kind_ = TomlValue::Kind::number;
        if (const auto* whole = node.as_integer()) {
            value.text_ = std::to_string(whole->get());
        } else if (const auto* real = node.as_floating_point()) {
            value.text_ = fmt::format("{}", real->get());
        } else if (const auto* flag = node.as_boolean()) {
            value.kind_ = TomlValue::Kind::flag;
            value.text_ = flag->get() ? "true" : "false";
        } else if (const auto* text = node.as_string()) {
            value.kind_ = TomlValue::Kind::text;
            value.text_ = text->get();
        } else {
            std::ostringstream spelling;
            spelling << toml::toml_formatter(node);
            value.kind_ = TomlValue::Kind::date;
            value.text_ = spelling.str();
        }
    }

    std::shared_ptr<const std::string> file_;
};

namespace {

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

/// For a value with no quotes, toml++ speaks of whatever its first letter might have begun, such as a boolean.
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
        return TomlConverter(name).convert(toml::parse(text), "", "", 0);
    } catch (const toml::parse_error& error) {
        throw InputError(name, static_cast<int>(error.source().begin.line), describe_error(error, text));
    }
}

TomlValue read_toml(const std::string& path) {
    return parse_toml(read_file(path, max_toml_bytes), path);
}

}  // namespace breakwater
