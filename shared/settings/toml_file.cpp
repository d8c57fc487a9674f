#include "shared/settings/toml_file.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {

TomlValue::TomlValue(std::shared_ptr<const toml::node> node, std::string file, std::string key, std::string path)
    : node_(std::move(node)), file_(std::move(file)), key_(std::move(key)), path_(std::move(path)) {}

TomlValue TomlValue::entry(std::string_view key, const toml::node& node) const {
    return {{node_, &node}, file_, std::string(key), fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
}

TomlValue::Kind TomlValue::kind() const {
    switch (node_->type()) {
        case toml::node_type::boolean:
            return Kind::flag;
        case toml::node_type::string:
            return Kind::text;
        case toml::node_type::array:
            return Kind::list;
        case toml::node_type::table:
            return Kind::table;
        default:
            return node_->is_number() ? Kind::number : Kind::date;
    }
}

int TomlValue::line() const {
    return std::max(static_cast<int>(node_->source().begin.line), 1);
}

void TomlValue::fail(std::string_view problem) const {
    throw InputError(file_, line(), problem);
}

// NOLINTBEGIN(misc-no-recursion): spelling() refuses only a list or a table, and refuse() spells neither.
void TomlValue::refuse(std::string_view wanted) const {
    std::string found = node_->is_array() ? "a list" : "a table";
    if (node_->is_value()) {
        found = node_->is_string() ? "the text " + in_quotes(spelling()) : spelling();
    }
    fail(fmt::format("{} must be {}, not {}", in_quotes(path_), wanted, found));
}

std::string TomlValue::spelling() const {
    if (!node_->is_value()) {
        refuse("a single value");
    }
    if (const auto* text = node_->as_string()) {
        return text->get();
    }
    // Race records are keyed by a hash of these spellings, so a number always takes its shortest: 2.0 is 2.
    if (const auto* real = node_->as_floating_point()) {
        return fmt::format("{}", real->get());
    }
    std::ostringstream stream;
    stream << toml::toml_formatter(*node_, toml::format_flags::none);
    return stream.str();
}
// NOLINTEND(misc-no-recursion)

void TomlValue::expect(Kind kind, std::string_view wanted) const {
    if (this->kind() != kind) {
        refuse(wanted);
    }
}

bool TomlValue::flag() const {
    expect(Kind::flag, "true or false");
    return node_->as_boolean()->get();
}

double TomlValue::number(double lowest, double highest) const {
    const std::optional<double> number = node_->value<double>();
    if (!number || !std::isfinite(*number) || *number < lowest || *number > highest) {
        refuse(fmt::format("a number from {} to {}", lowest, highest));
    }
    return *number;
}

std::int64_t TomlValue::whole_number(std::int64_t lowest, std::int64_t highest) const {
    // toml++ would take a flag for a number, and overflow on a large float.
    const bool is_convertible = node_->is_integer() || std::abs(node_->value_or(HUGE_VAL)) < 1e16;
    const std::optional<std::int64_t> number = is_convertible ? node_->value<std::int64_t>() : std::nullopt;
    if (!number || *number < lowest || *number > highest) {
        refuse(fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return *number;
}

const std::string& TomlValue::text() const {
    expect(Kind::text, "text in quotes");
    return node_->as_string()->get();
}

std::size_t TomlValue::choice(const std::vector<std::string>& words) const {
    const auto found = std::ranges::find(words, lower_case(trimmed(text())));
    if (found == words.end()) {
        fail(fmt::format("{} must be one of {}, not {}{}", in_quotes(path_), comma_separated(words),
                         in_quotes(text()), suggestion(text(), words)));
    }
    return found - words.begin();
}

Vec3 TomlValue::vector(double largest) const {
    const std::vector<TomlValue> axes = one_or_more();
    if (axes.size() != 3) {
        fail(in_quotes(path_) + " must be three numbers, such as [0, 0, 1]");
    }
    const auto axis = [&](int index) { return static_cast<float>(axes[index].number(-largest, largest)); };
    return {axis(0), axis(1), axis(2)};
}

std::vector<TomlValue> TomlValue::list() const {
    expect(Kind::list, node_->is_table() ? "a list, with each table under [[double brackets]]" : "a list");
    std::vector<TomlValue> elements;
    for (const toml::node& element : *node_->as_array()) {
        elements.push_back({{node_, &element}, file_, key_, path_});
    }
    return elements;
}

std::vector<TomlValue> TomlValue::one_or_more() const {
    return node_->is_array() ? list() : std::vector{*this};
}

std::vector<TomlValue> TomlValue::table() const {
    expect(Kind::table, "a table");
    std::vector<TomlValue> values;
    for (const auto& [key, node] : *node_->as_table()) {
        values.push_back(entry(key, node));
    }
    std::ranges::stable_sort(values, {}, &TomlValue::line);
    return values;
}

std::optional<TomlValue> TomlValue::find(std::string_view key) const {
    expect(Kind::table, "a table");
    const toml::node* node = node_->as_table()->get(key);
    return node != nullptr ? std::optional(entry(key, *node)) : std::nullopt;
}

TomlValue TomlValue::require(std::string_view key) const {
    std::optional<TomlValue> value = find(key);
    if (!value) {
        fail(fmt::format("{} needs '{}'", path_.empty() ? "the file" : in_quotes(path_), key));
    }
    return *std::move(value);
}

bool TomlValue::flag_at(std::string_view key) const {
    const std::optional<TomlValue> value = find(key);
    return value && value->flag();
}

std::vector<TomlValue> TomlValue::list_at(std::string_view key) const {
    const std::optional<TomlValue> value = find(key);
    return value ? value->list() : std::vector<TomlValue>();
}

void TomlValue::allow_only(const std::vector<std::string>& keys) const {
    for (const TomlValue& value : table()) {
        if (std::ranges::find(keys, value.key_) == keys.end()) {
            const std::string hint = suggestion(value.key_, keys);
            value.fail(fmt::format("unknown key {}{}", in_quotes(value.path_),
                                   hint.empty() ? "; the keys here are " + comma_separated(keys) : hint));
        }
    }
}

void TomlValue::check_version(int newest) const {
    const auto version = find("version");
    if (version && version->whole_number(1, 1'000'000) > newest) {
        version->fail(fmt::format("this file is of version {}, and this release reads up to {}: update Breakwater",
                                  version->spelling(), newest));
    }
}

std::string toml_string(std::string_view text) {
    const toml::value<std::string> value(printable(text, text.size()));
    std::ostringstream stream;
    stream << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return stream.str();
}

}  // namespace breakwater
