#include "server/admin/ban_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "shared/net/roster.h"
#include "shared/os/endpoint.h"
#include "shared/os/log.h"
#include "shared/settings/toml_file.h"
#include "shared/settings/toml_text.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

bool has_lapsed(const Ban& ban, std::int64_t now) {
    return ban.until != 0 && ban.until <= now;
}

/// Rounded up, so that nobody comes back too soon.
std::string rough_length(std::int64_t seconds) {
    const std::int64_t minutes = (seconds + 59) / 60;
    const std::int64_t hours = (minutes + 59) / 60;
    if (minutes <= 120) {
        return fmt::format("{} min", minutes);
    }
    return hours <= 48 ? fmt::format("{} hours", hours) : fmt::format("{} days", (hours + 23) / 24);
}

/// Each address has one ban, the latest.
void put_ban(std::vector<Ban>& bans, const Ban& ban) {
    std::erase_if(bans, [&ban](const Ban& old) { return old.address == ban.address; });
    bans.push_back(ban);
}

void check_ban_count(std::size_t count) {
    if (count > max_bans) {
        throw InputError(fmt::format("there may be {} bans at most; unban some first", max_bans));
    }
}

Ban read_ban(const TomlValue& table) {
    constexpr std::int64_t latest_time = std::int64_t{1} << 40U;
    table.allow_only({"address", "name", "reason", "until"});
    const TomlValue& address = table.require("address");
    Ban ban{.address = std::string(trimmed(address.text()))};
    if (!parse_address(ban.address)) {
        address.fail(in_quotes(ban.address) + " is not an IPv4 address, such as 192.0.2.7");
    }
    if (const TomlValue* name = table.find("name")) {
        ban.name = printable(name->text(), max_name_bytes);
    }
    if (const TomlValue* reason = table.find("reason")) {
        ban.reason = printable(reason->text(), max_ban_reason_bytes);
    }
    if (const TomlValue* until = table.find("until")) {
        ban.until = until->whole_number(0, latest_time);
    }
    return ban;
}

}  // namespace

std::string Ban::explanation(std::int64_t now) const {
    const std::string why = reason.empty() ? "no reason given" : reason;
    return until == 0 ? why : fmt::format("{} ({} left)", why, rough_length(until - now));
}

std::vector<Ban> parse_bans(std::string_view bytes, std::string_view file) {
    const TomlValue top = parse_toml(bytes, file);
    top.check_version(ban_file_version);
    top.allow_only({"version", "ban"});
    std::vector<Ban> bans;
    if (const TomlValue* list = top.find("ban")) {
        if (list->list().size() > max_bans) {
            list->fail(fmt::format("there may be {} bans at most", max_bans));
        }
        for (const TomlValue& table : list->list()) {
            bans.push_back(read_ban(table));
        }
    }
    return bans;
}

std::string bans_to_toml(const std::vector<Ban>& bans) {
    std::string text = fmt::format("version = {}\n", ban_file_version);
    for (const Ban& ban : bans) {
        text += fmt::format("\n[[ban]]\naddress = {}\nname = {}\nreason = {}\nuntil = {}\n",
                            toml_string(ban.address), toml_string(printable(ban.name, max_name_bytes)),
                            toml_string(printable(ban.reason, max_ban_reason_bytes)), ban.until);
    }
    return text;
}

BanList::BanList(std::string path) : path_(std::move(path)) {
    refresh();
}

std::string BanList::reason_for(const std::string& address, std::int64_t now) const {
    const std::scoped_lock lock(mutex_);
    for (const Ban& ban : bans_) {
        if (ban.address == address && !has_lapsed(ban, now)) {
            return ban.explanation(now);
        }
    }
    return "";
}

std::vector<Ban> BanList::in_force(std::int64_t now) const {
    std::vector<Ban> bans = bans_;
    std::erase_if(bans, [now](const Ban& ban) { return has_lapsed(ban, now); });
    return bans;
}

std::string BanList::add(const Ban& ban, std::int64_t now) {
    try {
        edit(now, [&ban](std::vector<Ban>& bans) { put_ban(bans, ban); });
        return "";
    } catch (const InputError&) {
        throw;
    } catch (const std::runtime_error& error) {
        check_ban_count(in_force(now).size() + 1);
        std::vector<Ban> unsaved = unsaved_;
        put_ban(unsaved, ban);
        adopt(stored_, std::move(unsaved));
        return error.what();
    }
}

std::size_t BanList::remove(std::string_view address_or_name, std::int64_t now) {
    // An address never matches a name, which its player chose.
    const bool is_address = parse_address(address_or_name).has_value();
    const auto matches = [&](const Ban& ban) {
        return !has_lapsed(ban, now) &&
               lower_case(is_address ? ban.address : ban.name) == lower_case(address_or_name);
    };
    std::size_t removed = 0;
    if (std::ranges::any_of(is_out_of_reach(path_) ? stored_ : read(), matches)) {
        edit(now, [&](std::vector<Ban>& bans) { removed = std::erase_if(bans, matches); });
    } else {
        std::vector<Ban> unsaved = unsaved_;
        removed = std::erase_if(unsaved, matches);
        adopt(stored_, std::move(unsaved));
    }
    return removed;
}

bool BanList::refresh() {
    const bool out_of_reach = is_out_of_reach(path_);
    if (!std::exchange(was_out_of_reach_, out_of_reach) && out_of_reach) {
        log_warning(path_ + ": cannot be reached, so only the bans that were read before hold");
    }
    const std::optional<FileStamp> stamp = file_stamp(path_);
    if (out_of_reach || stamp == stamp_) {
        return false;
    }
    stamp_ = stamp;
    adopt(read(), unsaved_);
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
    std::vector<Ban> bans = read();  // Another server may have written since this one last looked.
    for (const Ban& ban : unsaved_) {
        put_ban(bans, ban);
    }
    std::erase_if(bans, [now](const Ban& ban) { return has_lapsed(ban, now); });
    change(bans);
    check_ban_count(bans.size());
    write_file_atomically(path_, bans_to_toml(bans));
    adopt(std::move(bans), {});
}

std::vector<Ban> BanList::read() const {
    if (is_out_of_reach(path_)) {
        throw std::runtime_error(path_ + ": cannot be reached");
    }
    return file_exists(path_) ? parse_bans(read_file(path_, max_toml_bytes), path_) : std::vector<Ban>{};
}

void BanList::adopt(std::vector<Ban> stored, std::vector<Ban> unsaved) {
    stored_ = std::move(stored);
    unsaved_ = std::move(unsaved);
    std::vector<Ban> bans = stored_;
    for (const Ban& ban : unsaved_) {
        put_ban(bans, ban);
    }
    const std::scoped_lock lock(mutex_);
    bans_.swap(bans);
}

}  // namespace breakwater
