#include "server/admin/bans/ban.h"

#include <fmt/core.h>

#include <algorithm>

#include "shared/net/identity.h"
#include "shared/net/roster.h"
#include "shared/os/clock.h"
#include "shared/os/endpoint.h"
#include "shared/settings/toml_file.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::string_view how_to_write_an_end =
    "write a date, as in \"2030-12-31\" or \"2030-12-31 18:00:00+01:00\", or 0 for good";

/// Such as "3 hours". It is rounded up, so that nobody comes back before their ban ends.
std::string rough_length(std::int64_t seconds) {
    const std::int64_t minutes = (seconds + 59) / 60;
    const std::int64_t hours = (minutes + 59) / 60;
    if (minutes <= 120) {
        return fmt::format("{} min", minutes);
    }
    return hours <= 48 ? fmt::format("{} hours", hours) : fmt::format("{} days", (hours + 23) / 24);
}

std::int64_t read_end(const TomlValue& until) {
    constexpr std::int64_t latest_time = std::int64_t{1} << 40U;
    constexpr std::int64_t start_of_1980 = 315'532'800;
    if (until.kind() == TomlValue::Kind::number) {
        return until.whole_number(0, latest_time);
    }
    const std::optional<std::int64_t> date = parse_date(until.spelling());
    if (!date) {
        until.fail(fmt::format("'until' cannot be {}: {}", in_quotes(until.spelling()), how_to_write_an_end));
    }
    // A date before 1980 is over anyway, and its seconds could be misread as 0 (for ever) or as an unclear end.
    return std::max(*date, start_of_1980);
}

Ban read_ban(const TomlValue& table) {
    table.allow_only({"address", "key", "name", "reason", "until"});
    Ban ban;
    if (const auto key = table.find("key")) {
        ban.key = parse_fingerprint(key->text()).value_or("");
        if (ban.key.empty()) {
            key->fail(in_quotes(key->text()) + " is not a key's whole fingerprint, of 32 hexadecimal digits");
        }
    }
    if (ban.key.empty() || table.find("address")) {
        const TomlValue address = table.require("address");
        const std::optional<AddressRange> range = parse_address_range(trimmed(address.text()));
        if (!range) {
            address.fail(in_quotes(address.text()) +
                         " is not an IPv4 address, such as 192.0.2.7, or a range, such as 10.0.0.0/8");
        }
        ban.address = to_string(*range);
    }
    if (const auto name = table.find("name")) {
        ban.name = printable(name->text(), max_name_bytes);
    }
    if (const auto reason = table.find("reason")) {
        ban.reason = printable(reason->text(), max_ban_reason_bytes);
    }
    if (const auto until = table.find("until")) {
        ban.until = read_end(*until);
    }
    return ban;
}

}  // namespace

bool Ban::has_unclear_end() const {
    const bool is_year = until >= 2000 && until <= 2999;
    const bool has_eight_digits = until >= 10'000'000 && until <= 99'999'999;
    return is_year || has_eight_digits;
}

bool Ban::has_lapsed(std::int64_t now) const {
    return until != 0 && until <= now && !has_unclear_end();
}

std::string Ban::subject() const {
    return address.empty() ? "key " + short_fingerprint(key) : address;
}

std::string Ban::explanation(std::int64_t now) const {
    const std::string why = reason.empty() ? "no reason given" : reason;
    if (has_unclear_end()) {
        return fmt::format("{} (until the host mends its end, {})", why, until);
    }
    return until == 0 ? why + " (for good)"
                      : fmt::format("{} ({} left, until {})", why, rough_length(until - now), date_text(until));
}

BanFile parse_ban_file(std::string_view bytes, std::string_view file) {
    const TomlValue top = parse_toml(bytes, file);
    top.check_version(ban_file_version);
    top.allow_only({"version", "ban"});
    BanFile read;
    const std::vector<TomlValue> tables = top.list_at("ban");
    if (tables.size() > max_bans) {
        top.require("ban").fail(fmt::format("there may be {} bans at most", max_bans));
    }
    for (const TomlValue& table : tables) {
        if (const Ban& ban = read.bans.emplace_back(read_ban(table)); ban.has_unclear_end()) {
            read.warnings.push_back(
                fmt::format("{}:{}: until = {} is ambiguous, as a number counts seconds since 1970, so the ban of "
                            "{} holds until you mend it: {}",
                            file, table.require("until").line(), ban.until, ban.subject(), how_to_write_an_end));
        }
    }
    return read;
}

std::string bans_to_toml(const std::vector<Ban>& bans) {
    std::string text = fmt::format("version = {}\n", ban_file_version);
    for (const Ban& ban : bans) {
        text += "\n[[ban]]\n";
        text += ban.address.empty() ? "" : fmt::format("address = {}\n", toml_string(ban.address));
        text += ban.key.empty() ? "" : fmt::format("key = {}\n", toml_string(ban.key));
        text +=
            fmt::format("name = {}\nreason = {}\nuntil = {}\n", toml_string(printable(ban.name, max_name_bytes)),
                        toml_string(printable(ban.reason, max_ban_reason_bytes)), ban.until);
    }
    return text;
}

}  // namespace breakwater
