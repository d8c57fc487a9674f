#include "server/modes/best_times.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "shared/net/roster.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/settings/toml_file.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr Seconds lock_patience = 5;
constexpr Seconds exit_patience = 1;
constexpr std::size_t max_unsaved_courses = 256;

/// The fastest first, with one for each owner. Of equal times, the one in `older` ranks higher.
std::vector<BestTime> merged(std::vector<BestTime> older, const std::vector<BestTime>& newer) {
    older.insert(older.end(), newer.begin(), newer.end());
    std::ranges::stable_sort(older, {}, &BestTime::ticks);
    std::vector<BestTime> best;
    std::set<std::string_view> keys;
    std::set<std::string_view> names;
    for (const BestTime& time : older) {
        std::set<std::string_view>& owners = time.key.empty() ? names : keys;
        if (owners.size() < max_best_times && owners.insert(time.key.empty() ? time.name : time.key).second) {
            best.push_back(time);
        }
    }
    return best;
}

/// Adds `ours` to a file, and returns all that it then holds. One that cannot be read throws, and is never
/// replaced.
std::vector<BestTime> merge_into_file(const std::string& path, const std::vector<BestTime>& ours) {
    // Reading needs no lock, since the file is only ever replaced whole.
    std::optional<FileLock> lock;
    if (!ours.empty()) {
        lock.emplace(path + ".lock", lock_patience);
    }
    const bool is_new = !file_exists(path) && !is_out_of_reach(path);
    const std::vector<BestTime> stored =
        is_new ? std::vector<BestTime>{} : merged(parse_best_times(read_file(path, max_toml_bytes), path), {});
    std::vector<BestTime> all = merged(stored, ours);
    if (all != stored) {
        write_file_atomically(path, best_times_to_toml(all));
    }
    return all;
}

}  // namespace

/// Shared by the callers and the worker. Its mutex is never held over a call to the disk.
struct BestTimes::Book {
    std::mutex mutex;
    std::string open_path;
    std::vector<BestTime> times;                           ///< Of the open course.
    std::map<std::string, std::vector<BestTime>> unsaved;  ///< By path.
    std::set<std::string> problems;                        ///< Those of the worker's last turn.

    void merge_with_files() {
        std::unique_lock lock(mutex);
        auto courses = unsaved;
        courses.try_emplace(open_path);
        lock.unlock();
        const std::set<std::string> logged = std::exchange(problems, {});
        for (const auto& [path, ours] : courses) {
            try {
                note_merged(path, ours, merge_into_file(path, ours));
            } catch (const std::runtime_error& error) {
                if (problems.insert(error.what()).second && !logged.contains(error.what())) {
                    log_error(
                        fmt::format("new best times are kept in memory until they can be saved: {}", error.what()));
                }
            }
        }
    }

    void note_merged(const std::string& path, const std::vector<BestTime>& saved,
                     const std::vector<BestTime>& all) {
        const std::scoped_lock lock(mutex);
        if (path == open_path) {
            times = merged(all, times);
        }
        if (const auto found = unsaved.find(path); found != unsaved.end() && found->second == saved) {
            unsaved.erase(found);
        }
    }
};

// A second job in the queue has not begun, and will see every change, so a third is never needed.
BestTimes::BestTimes(std::string folder)
    : folder_(std::move(folder)), book_(std::make_shared<Book>()), worker_(2, exit_patience) {}

BestTimes::~BestTimes() {
    save_again();
}

void BestTimes::open(std::uint64_t map_hash, std::uint64_t rules_hash) {
    const std::scoped_lock lock(book_->mutex);
    book_->open_path = fmt::format("{}/{:016x}-{:016x}.toml", folder_, map_hash, rules_hash);
    const auto found = book_->unsaved.find(book_->open_path);
    book_->times = found == book_->unsaved.end() ? std::vector<BestTime>{} : found->second;
    merge_soon();
}

void BestTimes::add(const BestTime& time) {
    const std::vector<BestTime> added{{printable(time.name, max_name_bytes), time.ticks, time.key}};
    const std::scoped_lock lock(book_->mutex);
    book_->times = merged(book_->times, added);
    if (book_->unsaved.size() < max_unsaved_courses || book_->unsaved.contains(book_->open_path)) {
        std::vector<BestTime>& unsaved = book_->unsaved[book_->open_path];
        unsaved = merged(unsaved, added);
        merge_soon();
    }
}

std::optional<BestTime> BestTimes::record() const {
    const std::scoped_lock lock(book_->mutex);
    return book_->times.empty() ? std::nullopt : std::optional(book_->times.front());
}

std::optional<Tick> BestTimes::best_of(const std::string& name, const std::string& key) const {
    const std::scoped_lock lock(book_->mutex);
    const auto found = std::ranges::find_if(
        book_->times, [&](const BestTime& time) { return time.key == key && (!key.empty() || time.name == name); });
    return found == book_->times.end() ? std::nullopt : std::optional(found->ticks);
}

void BestTimes::save_again() {
    if (const std::scoped_lock lock(book_->mutex); !book_->unsaved.empty()) {
        merge_soon();
    }
}

void BestTimes::merge_soon() {
    if (!folder_.empty()) {
        worker_.post([book = book_] { book->merge_with_files(); });
    }
}

}  // namespace breakwater
