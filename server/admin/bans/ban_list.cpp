#include "server/admin/bans/ban_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "shared/net/identity.h"
#include "shared/os/log.h"
#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

/// Adds `ban`, replacing any older ban of its address or key. Whatever else an older ban named stays banned.
void put_ban(std::vector<Ban>& bans, const Ban& ban) {
    for (Ban& old : bans) {
        if (old.address == ban.address) {
            old.address.clear();
        }
        if (old.key == ban.key) {
            old.key.clear();
        }
    }
    std::erase_if(bans, [](const Ban& old) { return old.address.empty() && old.key.empty(); });
    bans.push_back(ban);
}

void check_ban_count(std::size_t count) {
    if (count > max_bans) {
        throw InputError(fmt::format("there may be {} bans at most; unban some first", max_bans));
    }
}

/// Whether `who` means this ban. An address is never compared with names, as a player could take one as a name.
bool is_named_by(const Ban& ban, std::string_view who) {
    if (const std::optional<AddressRange> range = parse_address_range(who)) {
        return ban.address == to_string(*range);
    }
    const std::string typed = lower_case(who);
    return typed == lower_case(ban.name) ||
           (!ban.key.empty() && (typed == ban.key || typed == short_fingerprint(ban.key)));
}

}  // namespace

BanList::BanList(std::string path) : path_(std::move(path)) {
    refresh();
}

std::string BanList::reason_for(const std::string& address_or_key, std::int64_t now) const {
    const std::optional<std::uint32_t> address = parse_address(address_or_key);
    const auto end_of = [](const Ban& ban) { return ban.until == 0 ? INT64_MAX : ban.until; };
    const std::scoped_lock lock(mutex_);
    const Ban* longest = nullptr;
    for (const auto& [ban, range] : entries_) {
        const bool matches =
            address ? range && range->contains(*address) : !ban.key.empty() && ban.key == address_or_key;
        if (matches && !ban.has_lapsed(now) && (longest == nullptr || end_of(ban) > end_of(*longest))) {
            longest = &ban;
        }
    }
    return longest != nullptr ? longest->explanation(now) : "";
}

std::vector<Ban> BanList::in_force(std::int64_t now) const {
    std::vector<Ban> bans;
    for (const Entry& entry : entries_) {
        if (!entry.ban.has_lapsed(now)) {
            bans.push_back(entry.ban);
        }
    }
    return bans;
}

std::string BanList::add(const Ban& ban, std::int64_t now) {
    try {
        edit(now, [&ban](std::vector<Ban>& bans) { put_ban(bans, ban); });
        return "";
    } catch (const std::runtime_error& error) {
        std::vector<Ban> all = in_force(now);
        put_ban(all, ban);
        check_ban_count(all.size());
        put_ban(unsaved_, ban);
        publish();
        return error.what();
    }
}

std::size_t BanList::remove(std::string_view who, std::int64_t now) {
    const auto matches = [&](const Ban& ban) { return !ban.has_lapsed(now) && is_named_by(ban, who); };
    std::size_t removed = 0;
    if (std::ranges::any_of(read_or_recall(), matches)) {
        edit(now, [&](std::vector<Ban>& bans) { removed = std::erase_if(bans, matches); });
    } else {
        removed = std::erase_if(unsaved_, matches);
        publish();
    }
    return removed;
}

bool BanList::refresh() {
    const bool out_of_reach = is_out_of_reach(path_);
    if (out_of_reach && !was_out_of_reach_) {
        log_warning(path_ + ": cannot be reached, so only the bans that were read before hold");
    }
    was_out_of_reach_ = out_of_reach;
    const std::optional<FileStamp> stamp = file_stamp(path_);
    if (out_of_reach || stamp == stamp_) {
        return false;
    }
    stamp_ = stamp;
    BanFile file = read();
    std::ranges::for_each(file.warnings, log_warning);
    stored_ = std::move(file.bans);
    publish();
    return true;
}

void BanList::save_again(std::int64_t now) {
    if (unsaved_.empty()) {
        return;
    }
    try {
        edit(now, [](std::vector<Ban>& /*bans*/) {});
        log_info("saved the bans to " + path_);
    } catch (const std::runtime_error& error) {
        log_debug(error.what());
    }
}

void BanList::edit(std::int64_t now, const std::function<void(std::vector<Ban>&)>& change) {
    constexpr Seconds lock_timeout = 1;
    const FileLock lock(path_ + ".lock", lock_timeout);
    std::vector<Ban> bans = with_unsaved(read().bans);  // Another server may have written since the last look.
    std::erase_if(bans, [now](const Ban& ban) { return ban.has_lapsed(now); });
    change(bans);
    check_ban_count(bans.size());
    write_file_atomically(path_, bans_to_toml(bans));
    stored_ = std::move(bans);
    unsaved_.clear();
    publish();
}

BanFile BanList::read() const {
    if (is_out_of_reach(path_)) {
        throw std::runtime_error(path_ + ": cannot be reached");
    }
    return file_exists(path_) ? parse_ban_file(read_file(path_, max_toml_bytes), path_) : BanFile{};
}

/// The file's bans, or while it cannot be read, those that it last held.
std::vector<Ban> BanList::read_or_recall() const {
    try {
        return read().bans;
    } catch (const std::runtime_error&) {
        return stored_;
    }
}

std::vector<Ban> BanList::with_unsaved(std::vector<Ban> bans) const {
    for (const Ban& ban : unsaved_) {
        put_ban(bans, ban);
    }
    return bans;
}

void BanList::publish() {
    std::vector<Entry> entries;
    for (const Ban& ban : with_unsaved(stored_)) {
        entries.push_back({ban, parse_address_range(ban.address)});
    }
    const std::scoped_lock lock(mutex_);
    entries_.swap(entries);
}

}  // namespace breakwater
