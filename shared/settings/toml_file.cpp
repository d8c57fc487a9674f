#include "shared/settings/toml_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {

void TomlValue::fail(std::string_view problem) const {
    throw InputError(*file_, line_, problem);
}

void TomlValue::expect(Kind kind, std::string_view wanted) const {
    if (kind_ == kind) {
        return;
    }
    std::string found = kind_ == Kind::text ? "the text " + in_quotes(text_) : text_;
    if (kind_ == Kind::list || kind_ == Kind::table) {
        found = kind_ == Kind::list ? "a list" : "a table";
    }
    fail(fmt::format("{} must be {}, not {}", in_quotes(path_), wanted, found));
}

bool TomlValue::flag() const {
    expect(Kind::flag, "true or false");
    return text_ == "true";
}

double TomlValue::number(double lowest, double highest) const {
    const std::string wanted = fmt::format("a number from {} to {}", lowest, highest);
    expect(Kind::number, wanted);
    const std::optional<double> number = parse_number(text_);
    if (!number || *number < lowest || *number > highest) {
        fail(fmt::format("{} must be {}, not {}", in_quotes(path_), wanted, text_));
    }
    return *number;
}

std::int64_t TomlValue::whole_number(std::int64_t lowest, std::int64_t highest) const {
    const std::string wanted = fmt::format("a whole number from {} to {}", lowest, highest);
    expect(Kind::number, wanted);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text_.data(), text_.data() + text_.size(), number);
    if (error != std::errc() || end != text_.data() + text_.size() || number < lowest || number > highest) {
        fail(fmt::format("{} must be {}, not {}", in_quotes(path_), wanted, text_));
    }
    return number;
}

const std::string& TomlValue::text() const {
    expect(Kind::text, "text in quotes");
    return text_;
}

std::size_t TomlValue::choice(const std::vector<std::string>& words) const {
    const auto found = std::ranges::find(words, lower_case(trimmed(text())));
    if (found == words.end()) {
        fail(fmt::format("{} must be one of {}, not {}{}", in_quotes(path_), comma_separated(words),
                         in_quotes(text_), suggestion(text_, words)));
    }
    return found - words.begin();
}

Vec3 TomlValue::vector(double largest) const {
    if (kind_ != Kind::list || children_.size() != 3) {
        fail(in_quotes(path_) + " must be three numbers, such as [0, 0, 1]");
    }
    const auto axis = [&](int index) { return static_cast<float>(children_[index].number(-largest, largest)); };
    return {axis(0), axis(1), axis(2)};
}

std::span<const TomlValue> TomlValue::list() const {
    expect(Kind::list, kind_ == Kind::table ? "a list, with each table under [[double brackets]]" : "a list");
    return children_;
}

std::span<const TomlValue> TomlValue::table() const {
    expect(Kind::table, "a table");
    return children_;
}

const TomlValue* TomlValue::find(std::string_view key) const {
    const auto values = table();
    const auto found = std::ranges::find(values, key, &TomlValue::key_);
    return found == values.end() ? nullptr : &*found;
}

const TomlValue& TomlValue::require(std::string_view key) const {
    const TomlValue* value = find(key);
    if (value == nullptr) {
        fail(fmt::format("{} needs '{}'", path_.empty() ? "the file" : in_quotes(path_), key));
    }
    return *value;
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
    const TomlValue* version = find("version");
    if (version != nullptr && version->whole_number(1, 1'000'000) > newest) {
        version->fail(fmt::format("this file is of version {}, and this release reads up to {}: update Breakwater",
                                  version->text_, newest));
    }
}

std::string TomlValue::spelling() const {
    if (kind_ == Kind::list || kind_ == Kind::table) {
        expect(Kind::text, "a single value");
    }
    return text_;
}

}  // namespace breakwater
