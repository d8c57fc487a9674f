#include "server/modes/best_times_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "shared/net/identity.h"
#include "shared/net/roster.h"
#include "shared/settings/figure.h"
#include "shared/settings/game_setup.h"
#include "shared/settings/toml_file.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

/// Callers add these up, so that the order of the keys does not matter.
std::uint64_t hash_of_pair(std::string_view key, std::string_view value) {
    return map_hash(fmt::format("{}={}", key, value));
}

std::uint64_t hash_of_changed_settings(Tuning tuning) {
    Tuning built_in;
    const std::vector<Figure> usual = figures_of(built_in);
    std::uint64_t sum = 0;
    for (std::size_t index = 0; const Figure& figure : figures_of(tuning)) {
        const bool is_changed = figure.value() != usual[index++].value();
        if (is_changed && !std::string_view(figure.setting.key).starts_with("ball.")) {
            sum += hash_of_pair(figure.setting.key, fmt::format("{}", figure.value()));
        }
    }
    return sum;
}

bool bears_on_a_race(const TomlValue& value) {
    return value.key() != "description" && value.key() != "version" && value.key() != "shot";
}

/// Throws are left out of the hash: one needs a second player, and release 0.1.0 had none.
bool is_a_throw(const TomlValue& move) {
    return move.kind() == TomlValue::Kind::table && move.find("grab");
}

// NOLINTNEXTLINE(misc-no-recursion): max_toml_depth bounds it.
std::uint64_t hash_of_moves(const TomlValue& value, const std::string& place) {
    std::uint64_t sum = 0;
    if (value.kind() == TomlValue::Kind::table) {
        for (const TomlValue& inner : value.table()) {
            sum += bears_on_a_race(inner) ? hash_of_moves(inner, place + "." + inner.key()) : 0;
        }
    } else if (value.kind() == TomlValue::Kind::list) {
        for (int index = 0; const TomlValue& inner : value.list()) {
            sum += is_a_throw(inner) ? 0 : hash_of_moves(inner, fmt::format("{}.{}", place, index++));
        }
    } else {
        sum = hash_of_pair(place, value.spelling());
    }
    return sum;
}

BestTime read_best_time(const TomlValue& table, std::string_view file) {
    BestTime time{printable(table.require("name").text(), max_name_bytes),
                  table.require("ticks").whole_number(1, INT64_MAX)};
    if (const auto key = table.find("key")) {
        time.key = require_fingerprint(key->text(), fmt::format("{}:{}: 'key'", file, key->line()));
    }
    for (const TomlValue& split : table.list_at("splits")) {
        time.splits.push_back(split.whole_number(0, INT64_MAX));
    }
    time.splits.resize(std::min(time.splits.size(), max_splits));
    return time;
}

}  // namespace

std::vector<BestTime> parse_best_times(std::string_view bytes, std::string_view file) {
    const TomlValue top = parse_toml(bytes, file);
    top.check_version(best_times_version);
    top.allow_only({"version", "time"});
    std::vector<BestTime> times;
    for (const TomlValue& time : top.list_at("time")) {
        times.push_back(read_best_time(time, file));
    }
    return times;
}

std::string best_times_to_toml(const std::vector<BestTime>& times) {
    std::string text = fmt::format("version = {}\n", best_times_version);
    for (const BestTime& time : times) {
        text += fmt::format("\n[[time]]\nname = {}\nticks = {}\n", toml_string(time.name), time.ticks);
        text += time.key.empty() ? "" : fmt::format("key = {}\n", toml_string(time.key));
        text += time.splits.empty() ? "" : fmt::format("splits = [{}]\n", fmt::join(time.splits, ", "));
    }
    return text;
}

std::uint64_t hash_of_rules(const Rules& rules) {
    return hash_of_changed_settings(rules.tuning) + hash_of_moves(parse_toml(rules.moves.source, "moves"), "moves");
}

}  // namespace breakwater
