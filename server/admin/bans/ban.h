// One ban, and the file that holds them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace breakwater {

constexpr int ban_file_version = 1;
// A full list, with every character escaped, still fits in max_toml_bytes.
constexpr std::size_t max_bans = 2000;
constexpr std::size_t max_ban_reason_bytes = 160;

/// A ban names an address, a key or both, and keeps out whoever matches either.
struct Ban {
    std::string address;  ///< Or a range, such as "10.0.0.0/8".
    std::string name;     ///< Who was banned, if anyone.
    std::string reason;
    std::int64_t until = 0;  ///< Seconds since 1970, or 0 for ever.
    std::string key;         ///< A fingerprint.

    bool operator==(const Ban&) const = default;

    /// Whether `until` looks like a year or a date (20301231), not seconds. Such a ban holds until it is corrected.
    [[nodiscard]] bool has_unclear_end() const;
    [[nodiscard]] bool has_lapsed(std::int64_t now) const;

    /// The address, or else the key.
    [[nodiscard]] std::string subject() const;

    /// Such as "griefing (30 min left, until 2030-01-31 18:00 UTC)" or "griefing (for good)".
    [[nodiscard]] std::string explanation(std::int64_t now) const;
};

struct BanFile {
    std::vector<Ban> bans;
    std::vector<std::string> warnings;  ///< With the file and line.
};

/// These throw InputError with the file and line.
BanFile parse_ban_file(std::string_view bytes, std::string_view file);

std::string bans_to_toml(const std::vector<Ban>& bans);

}  // namespace breakwater
