#include "server/modes/best_times.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "server/modes/ghost_file.h"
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
constexpr std::size_t max_unsaved_ghosts = 16;

/// A slower run is stored without its splits, so that a full table always fits in a file that can be read.
constexpr Tick longest_run_with_splits = 999'999;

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

/// Adds `ours` to a file, and returns all that it then holds. Throws for an unreadable file, and never replaces it.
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

using SharedGhost = std::shared_ptr<const RaceGhost>;

/// Prefers `older` on a tie. Either may be null.
SharedGhost faster_of(const SharedGhost& older, const SharedGhost& newer) {
    return newer && (!older || newer->milliseconds < older->milliseconds) ? newer : older;
}

/// As merge_into_file(), for a ghost.
SharedGhost merge_into_ghost_file(const std::string& path, const SharedGhost& ours) {
    std::optional<FileLock> lock;
    if (ours) {
        lock.emplace(path + ".lock", lock_patience);
    }
    SharedGhost stored;
    if (file_exists(path) || is_out_of_reach(path)) {
        stored = std::make_shared<RaceGhost>(parse_ghost(read_file(path, max_ghost_file_bytes), path));
    }
    SharedGhost best = faster_of(stored, ours);
    if (best != stored) {
        write_file_atomically(path, ghost_to_bytes(*best));
    }
    return best;
}

}  // namespace

/// Shared by the callers and the worker. Its mutex is never held over a call to the disk. A course is named by the
/// path of its files, without their endings.
struct BestTimes::Book {
    std::mutex mutex;
    std::string open_course;
    std::vector<BestTime> times;  ///< Of the open course.
    SharedGhost ghost;
    std::map<std::string, std::vector<BestTime>> unsaved;  ///< By course.
    std::map<std::string, SharedGhost> unsaved_ghosts;
    std::set<std::string> problems;  ///< Those of the worker's last turn.

    void merge_with_files() {
        std::unique_lock lock(mutex);
        auto courses = unsaved;
        auto ghosts = unsaved_ghosts;
        courses.try_emplace(open_course);
        ghosts.try_emplace(open_course);
        lock.unlock();
        const std::set<std::string> logged = std::exchange(problems, {});
        const auto attempt = [&](std::string_view what, const auto& merge) {
            try {
                merge();
            } catch (const std::runtime_error& error) {
                if (problems.insert(error.what()).second && !logged.contains(error.what())) {
                    log_error(
                        fmt::format("new {} are kept in memory until they can be saved: {}", what, error.what()));
                }
            }
        };
        for (const auto& entry : courses) {
            attempt("best times", [&] { merge_times(entry.first, entry.second); });
        }
        for (const auto& entry : ghosts) {
            attempt("ghosts", [&] { merge_ghost(entry.first, entry.second); });
        }
    }

    void merge_times(const std::string& course, const std::vector<BestTime>& ours) {
        const std::vector<BestTime> all = merge_into_file(course + ".toml", ours);
        const std::scoped_lock lock(mutex);
        if (course == open_course) {
            times = merged(all, times);
        }
        if (const auto found = unsaved.find(course); found != unsaved.end() && found->second == ours) {
            unsaved.erase(found);
        }
    }

    void merge_ghost(const std::string& course, const SharedGhost& ours) {
        const SharedGhost best = merge_into_ghost_file(course + ".ghost", ours);
        const std::scoped_lock lock(mutex);
        if (course == open_course) {
            ghost = faster_of(ghost, best);
        }
        if (const auto found = unsaved_ghosts.find(course);
            found != unsaved_ghosts.end() && found->second == ours) {
            unsaved_ghosts.erase(found);
        }
    }

    /// The best time of the key, or with no key, of the name among the times that have none. Null if there is none.
    [[nodiscard]] const BestTime* find(const std::string& name, const std::string& key) const {
        const auto found = std::ranges::find_if(
            times, [&](const BestTime& time) { return time.key == key && (!key.empty() || time.name == name); });
        return found == times.end() ? nullptr : &*found;
    }
};

// The worker holds two jobs at most: the second has not begun and will see every change, so no third is needed.
BestTimes::BestTimes(std::string folder)
    : folder_(std::move(folder)), book_(std::make_shared<Book>()), worker_(2, exit_patience) {}

BestTimes::~BestTimes() {
    save_again();
}

void BestTimes::open(std::uint64_t map_hash, std::uint64_t rules_hash) {
    const std::scoped_lock lock(book_->mutex);
    book_->open_course = fmt::format("{}/{:016x}-{:016x}", folder_, map_hash, rules_hash);
    const auto found = book_->unsaved.find(book_->open_course);
    book_->times = found == book_->unsaved.end() ? std::vector<BestTime>{} : found->second;
    const auto ghost = book_->unsaved_ghosts.find(book_->open_course);
    book_->ghost = ghost == book_->unsaved_ghosts.end() ? nullptr : ghost->second;
    merge_soon();
}

void BestTimes::add(const BestTime& time) {
    std::vector<BestTime> added{{printable(time.name, max_name_bytes), time.ticks, time.key, time.splits}};
    added.front().splits.resize(
        std::min(time.splits.size(), time.ticks > longest_run_with_splits ? 0 : max_splits));
    const std::scoped_lock lock(book_->mutex);
    book_->times = merged(book_->times, added);
    if (book_->unsaved.size() < max_unsaved_courses || book_->unsaved.contains(book_->open_course)) {
        std::vector<BestTime>& unsaved = book_->unsaved[book_->open_course];
        unsaved = merged(unsaved, added);
        merge_soon();
    }
}

void BestTimes::add_ghost(RaceGhost ghost) {
    const SharedGhost added = std::make_shared<RaceGhost>(std::move(ghost));
    const std::scoped_lock lock(book_->mutex);
    book_->ghost = faster_of(book_->ghost, added);
    auto& unsaved = book_->unsaved_ghosts;
    if (book_->ghost == added && (unsaved.size() < max_unsaved_ghosts || unsaved.contains(book_->open_course))) {
        unsaved[book_->open_course] = added;
        merge_soon();
    }
}

std::shared_ptr<const RaceGhost> BestTimes::ghost() const {
    const std::scoped_lock lock(book_->mutex);
    return book_->ghost;
}

std::optional<BestTime> BestTimes::record() const {
    const std::scoped_lock lock(book_->mutex);
    return book_->times.empty() ? std::nullopt : std::optional(book_->times.front());
}

std::optional<Tick> BestTimes::best_of(const std::string& name, const std::string& key) const {
    const std::scoped_lock lock(book_->mutex);
    const BestTime* best = book_->find(name, key);
    return best == nullptr ? std::nullopt : std::optional(best->ticks);
}

std::optional<BestTime> BestTimes::best_run_of(const std::string& name, const std::string& key) const {
    const std::scoped_lock lock(book_->mutex);
    const BestTime* best = book_->find(name, key);
    return best == nullptr ? std::nullopt : std::optional(*best);
}

void BestTimes::save_again() {
    if (const std::scoped_lock lock(book_->mutex); !book_->unsaved.empty() || !book_->unsaved_ghosts.empty()) {
        merge_soon();
    }
}

void BestTimes::merge_soon() {
    if (!folder_.empty()) {
        worker_.post([book = book_] { book->merge_with_files(); });
    }
}

}  // namespace breakwater
