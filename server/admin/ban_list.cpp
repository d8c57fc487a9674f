#include "server/admin/ban_list.h"

#include <fmt/core.h>

#include "server/admin/toml_text.h"
#include "shared/os/endpoint.h"
#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::size_t max_banned_name_bytes = 32;

bool has_lapsed(const Ban& ban, std::int64_t now) {
    return ban.until != 0 && ban.until <= now;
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
        ban.name = printable(name->text(), max_banned_name_bytes);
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
    return until == 0 ? why : fmt::format("{} ({} min left)", why, (until - now + 59) / 60);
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
                            toml_string(ban.address), toml_string(printable(ban.name, max_banned_name_bytes)),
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

void BanList::add(const Ban& ban, std::int64_t now) {
    edit(now, [&ban](std::vector<Ban>& bans) {
        std::erase_if(bans, [&ban](const Ban& old) { return old.address == ban.address; });
        if (bans.size() >= max_bans) {
            throw InputError(fmt::format("there may be {} bans at most; unban some first", max_bans));
        }
        bans.push_back(ban);
    });
}

std::size_t BanList::remove(std::string_view address_or_name, std::int64_t now) {
    std::size_t removed = 0;
    edit(now, [&](std::vector<Ban>& bans) {
        // An address never matches a name, which its player chose.
        const bool is_address = parse_address(address_or_name).has_value();
        removed = std::erase_if(bans, [&](const Ban& ban) {
            return lower_case(is_address ? ban.address : ban.name) == lower_case(address_or_name);
        });
    });
    return removed;
}

bool BanList::refresh() {
    const std::optional<FileStamp> stamp = file_stamp(path_);
    if (stamp == stamp_) {
        return false;
    }
    stamp_ = stamp;
    adopt(read());
    return true;
}

void BanList::edit(std::int64_t now, const std::function<void(std::vector<Ban>&)>& change) {
    constexpr Seconds lock_timeout = 1;
    const FileLock lock(path_ + ".lock", lock_timeout);
    std::vector<Ban> bans = read();  // Another server may have written since this one last looked.
    std::erase_if(bans, [now](const Ban& ban) { return has_lapsed(ban, now); });
    change(bans);
    write_file_atomically(path_, bans_to_toml(bans));
    adopt(std::move(bans));
}

std::vector<Ban> BanList::read() const {
    return file_exists(path_) ? parse_bans(read_file(path_, max_toml_bytes), path_) : std::vector<Ban>{};
}

void BanList::adopt(std::vector<Ban> bans) {
    const std::scoped_lock lock(mutex_);
    bans_.swap(bans);
}

}  // namespace breakwater
