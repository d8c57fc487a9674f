#include "server/core/tally.h"

#include <algorithm>
#include <tuple>

namespace breakwater {
namespace {

void add_up_to_limit(std::uint16_t& count, int more) {
    count = static_cast<std::uint16_t>(std::min(count + more, int{UINT16_MAX}));
}

}  // namespace

Tally::Entry Tally::take(const std::string& key, const std::string& name) {
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return entry.key == key && entry.row.name == name; });
    if (found == entries_.end()) {
        return {key, {name}};
    }
    Entry entry = std::move(*found);
    entries_.erase(found);
    return entry;
}

void Tally::add(const std::string& key, const std::string& name, bool has_won, Seconds now) {
    if (now - last_result_at_ > longest_pause) {
        entries_.clear();
    }
    last_result_at_ = now;
    Entry entry = take(key, name);
    add_up_to_limit(entry.row.matches, 1);
    add_up_to_limit(entry.row.wins, has_won ? 1 : 0);
    entries_.push_back(std::move(entry));
    if (entries_.size() > most_rows) {
        entries_.erase(entries_.begin());
    }
}

void Tally::rename(const std::string& key, const std::string& old_name, const std::string& new_name) {
    const TallyRow old_row = take(key, old_name).row;
    if (old_row.matches == 0) {
        return;
    }
    Entry entry = take(key, new_name);
    add_up_to_limit(entry.row.matches, old_row.matches);
    add_up_to_limit(entry.row.wins, old_row.wins);
    entries_.push_back(std::move(entry));
}

std::vector<TallyRow> Tally::leaders(Seconds now) const {
    if (now - last_result_at_ > longest_pause) {
        return {};
    }
    std::vector<TallyRow> rows(entries_.size());
    std::ranges::transform(entries_, rows.begin(), &Entry::row);
    std::ranges::sort(rows, [](const TallyRow& one, const TallyRow& other) {
        return std::tie(other.wins, one.matches, one.name) < std::tie(one.wins, other.matches, other.name);
    });
    rows.resize(std::min(rows.size(), max_listed_seats));
    return rows;
}

}  // namespace breakwater
