#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "server/admin/bans/ban.h"
#include "shared/os/endpoint.h"
#include "shared/os/files.h"

namespace breakwater {

/// The bans in a file, which several servers may share. Only reason_for() may be called from a second thread.
class BanList {
public:
    /// A missing file has no bans. Throws InputError for a broken one.
    explicit BanList(std::string path);

    /// Why an address or a key's fingerprint is banned, or empty if it is not. Reads no file.
    [[nodiscard]] std::string reason_for(const std::string& address_or_key, std::int64_t now) const;

    [[nodiscard]] std::vector<Ban> in_force(std::int64_t now) const;

    /// Returns why the ban could not be saved, as when the file is broken, or empty. The ban holds either way, and
    /// save_again() keeps trying. Throws InputError, and changes nothing, if the list is full.
    std::string add(const Ban& ban, std::int64_t now);

    /// Takes an address, a range, a name, or a key's whole or short fingerprint, and lifts each such ban whole.
    /// Throws if a saved ban matches, and the file cannot be read or written.
    std::size_t remove(std::string_view who, std::int64_t now);

    /// Reads the file again if it has changed, and says whether it had. Throws InputError once for a broken file.
    bool refresh();

    /// Retries saving the bans that add() could not save, if any. Call it every few seconds.
    void save_again(std::int64_t now);

private:
    struct Entry {
        Ban ban;
        std::optional<AddressRange> range;
    };

    void edit(std::int64_t now, const std::function<void(std::vector<Ban>&)>& change);
    [[nodiscard]] BanFile read() const;
    [[nodiscard]] std::vector<Ban> read_or_recall() const;
    [[nodiscard]] std::vector<Ban> with_unsaved(std::vector<Ban> bans) const;
    void publish();

    std::string path_;
    std::optional<FileStamp> stamp_;
    bool was_out_of_reach_ = false;
    std::vector<Ban> stored_;
    std::vector<Ban> unsaved_;
    mutable std::mutex mutex_;
    std::vector<Entry> entries_;  ///< The saved and unsaved bans, for the second thread.
};

}  // namespace breakwater
