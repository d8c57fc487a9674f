// The one reader of the TOML files that users write. It forgives what editors and habits do to a file, and each of
// its errors names the file, the line and the key.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/math/vec3.h"

// toml++'s header is slow to compile, so only this folder includes it.
namespace toml::inline v3 {
class node;  // NOLINT(readability-identifier-naming): the name is toml++'s.
}

namespace breakwater {

constexpr std::size_t max_toml_bytes = 1U << 20U;
constexpr int max_toml_depth = 16;

/// A handle on one value in toml++'s tree of a file, which it keeps alive. Keys are in lower case. A getter throws
/// InputError if the value is of another kind or out of range.
class TomlValue {
public:
    enum class Kind : std::uint8_t { flag, number, text, list, table, date };

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] int line() const;

    /// Its name in its table.
    [[nodiscard]] const std::string& key() const { return key_; }

    /// Its name from the top of the file, such as "network.loss".
    [[nodiscard]] const std::string& path() const { return path_; }

    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(double lowest, double highest) const;
    [[nodiscard]] std::int64_t whole_number(std::int64_t lowest, std::int64_t highest) const;
    [[nodiscard]] const std::string& text() const;

    /// The index of this text in `words`, which must be in lower case.
    [[nodiscard]] std::size_t choice(const std::vector<std::string>& words) const;

    /// A list of three numbers, each at most `largest` from 0.
    [[nodiscard]] Vec3 vector(double largest) const;

    /// A list's elements, as of `[[client]]`.
    [[nodiscard]] std::vector<TomlValue> list() const;

    /// A list's elements, or the value itself if it is no list.
    [[nodiscard]] std::vector<TomlValue> one_or_more() const;

    /// A table's values, in the order of the file.
    [[nodiscard]] std::vector<TomlValue> table() const;

    /// A table's value for `key`, if it has one.
    [[nodiscard]] std::optional<TomlValue> find(std::string_view key) const;
    [[nodiscard]] TomlValue require(std::string_view key) const;

    /// For the keys that a table may leave out: a flag is then false, and a list is empty.
    [[nodiscard]] bool flag_at(std::string_view key) const;
    [[nodiscard]] std::vector<TomlValue> list_at(std::string_view key) const;

    /// Refuses any other key in this table, and suggests the nearest.
    void allow_only(const std::vector<std::string>& keys) const;

    /// Refuses a table whose `version` is over `newest`. A file without one is of version 1.
    void check_version(int newest) const;

    /// A flag, number, text or date as it would be typed on a command line.
    [[nodiscard]] std::string spelling() const;

    /// Throws InputError with this value's file and line.
    [[noreturn]] void fail(std::string_view problem) const;

private:
    friend TomlValue parse_toml(std::string_view bytes, std::string_view file_name);

    TomlValue(std::shared_ptr<const toml::node> node, std::string file, std::string key, std::string path);

    [[nodiscard]] TomlValue entry(std::string_view key, const toml::node& node) const;
    void expect(Kind kind, std::string_view wanted) const;
    [[noreturn]] void refuse(std::string_view wanted) const;

    std::shared_ptr<const toml::node> node_;  ///< It shares the ownership of the whole tree.
    std::string file_;
    std::string key_;
    std::string path_;
};

/// The top table of a file's bytes. Throws InputError.
TomlValue parse_toml(std::string_view bytes, std::string_view file_name);

/// Throws InputError.
TomlValue read_toml(const std::string& path);

/// Text as a TOML string, made printable first.
std::string toml_string(std::string_view text);

}  // namespace breakwater
