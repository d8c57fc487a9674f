#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/os/files.h"

namespace breakwater {

constexpr int ban_file_version = 1;
// A full list, with every character escaped, still fits in max_toml_bytes.
constexpr std::size_t max_bans = 2000;
constexpr std::size_t max_ban_reason_bytes = 160;

struct Ban {
    std::string address;
    std::string name;  ///< Who had the address, if anyone.
    std::string reason;
    std::int64_t until = 0;  ///< Seconds since 1970, or 0 for ever.

    bool operator==(const Ban&) const = default;

    /// Such as "griefing (30 min left)". Never empty.
    [[nodiscard]] std::string explanation(std::int64_t now) const;
};

/// Throws InputError with the file and line.
std::vector<Ban> parse_bans(std::string_view bytes, std::string_view file);
std::string bans_to_toml(const std::vector<Ban>& bans);

/// The bans in a file, which several servers may share. Only reason_for() may be called from a second thread.
class BanList {
public:
    /// A missing file has no bans. Throws InputError for a broken one.
    explicit BanList(std::string path);

    /// Why the address is banned, or empty if it is not. It touches no file.
    [[nodiscard]] std::string reason_for(const std::string& address, std::int64_t now) const;

    [[nodiscard]] std::vector<Ban> in_force(std::int64_t now) const;

    /// Returns why the file could not be written, or nothing. The ban holds either way, and save_again() keeps
    /// trying. Throws InputError, and changes nothing, if the file is broken or the list is full.
    std::string add(const Ban& ban, std::int64_t now);

    /// Throws if a saved ban matches, and the file cannot be read or written.
    std::size_t remove(std::string_view address_or_name, std::int64_t now);

    /// Reads the file again if it has changed, and says whether it had. Throws InputError once for a broken file.
    bool refresh();

    /// Call it every few seconds. It does nothing unless a ban is still to be saved.
    void save_again(std::int64_t now);

private:
    void edit(std::int64_t now, const std::function<void(std::vector<Ban>&)>& change);
    [[nodiscard]] std::vector<Ban> read() const;
    void adopt(std::vector<Ban> stored, std::vector<Ban> unsaved);

    std::string path_;
    std::optional<FileStamp> stamp_;
    bool was_out_of_reach_ = false;
    std::vector<Ban> stored_;
    std::vector<Ban> unsaved_;
    mutable std::mutex mutex_;
    std::vector<Ban> bans_;  ///< Both of those, for the second thread.
};

}  // namespace breakwater
