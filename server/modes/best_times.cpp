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

using SharedGhost = std::shared_ptr<const RaceGhost>;

/// The faster, or `older` on a tie. Either may be null.
SharedGhost merged(const SharedGhost& older, const SharedGhost& newer) {
    return newer && (!older || newer->milliseconds < older->milliseconds) ? newer : older;
}

std::vector<BestTime> read_times(const std::string& path) {
    return merged(parse_best_times(read_file(path, max_toml_bytes), path), {});
}

SharedGhost read_ghost(const std::string& path) {
    return std::make_shared<RaceGhost>(parse_ghost(read_file(path, max_ghost_file_bytes), path));
}

}  // namespace

/// One kind of file, and what is known of it for each course. A course is named by the path of its files, without
/// their endings.
template <class Value>
struct Shelf {
    const char* noun;
    const char* ending;
    std::size_t max_unsaved;
    Value (*read)(const std::string& path);
    std::string (*to_bytes)(const Value&);

    Value open;                            ///< Of the open course.
    std::map<std::string, Value> unsaved;  ///< By course.

    void turn_to(const std::string& course) { open = unsaved.contains(course) ? unsaved[course] : Value(); }

    /// Returns false if too many other courses are unsaved.
    bool keep_for_saving(const std::string& course, const Value& added) {
        if (unsaved.size() >= max_unsaved && !unsaved.contains(course)) {
            return false;
        }
        unsaved[course] = merged(unsaved[course], added);
        return true;
    }

    /// Adds `ours` to a file, and returns all that it then holds. Throws for an unreadable file, and never replaces
    /// it.
    [[nodiscard]] Value merge_into_file(const std::string& path, const Value& ours) const {
        // Reading needs no lock, since the file is only ever replaced whole.
        std::optional<FileLock> lock;
        if (ours != Value()) {
            lock.emplace(path + ".lock", lock_patience);
        }
        const Value stored = file_exists(path) || is_out_of_reach(path) ? read(path) : Value();
        Value all = merged(stored, ours);
        if (all != stored) {
            write_file_atomically(path, to_bytes(all));
        }
        return all;
    }
};

/// Shared by the callers and the worker. Its mutex is never held over a call to the disk.
struct BestTimes::Book {
    std::mutex mutex;
    std::string open_course;
    Shelf<std::vector<BestTime>> times{"best times", ".toml", max_unsaved_courses, read_times, best_times_to_toml};
    Shelf<SharedGhost> ghosts{"ghosts", ".ghost", max_unsaved_ghosts, read_ghost,
                              [](const SharedGhost& ghost) { return ghost_to_bytes(*ghost); }};
    std::set<std::string> problems;  ///< Those of the worker's last turn.

    void merge_with_files() {
        const std::set<std::string> logged = std::exchange(problems, {});
        merge_shelf(times, logged, [this](const auto& stored) { times.open = merged(stored, times.open); });
        // On a tie the ghost in memory stays, or clients would be sent it again.
        merge_shelf(ghosts, logged, [this](const auto& stored) { ghosts.open = merged(ghosts.open, stored); });
    }

    /// Calls `show` with what the open course's file holds.
    template <class Value, class Show>
    void merge_shelf(Shelf<Value>& shelf, const std::set<std::string>& logged, Show show) {
        std::unique_lock copying(mutex);
        std::map<std::string, Value> courses = shelf.unsaved;
        courses.try_emplace(open_course);
        copying.unlock();
        for (const auto& [course, ours] : courses) {
            try {
                const Value stored = shelf.merge_into_file(course + shelf.ending, ours);
                const std::scoped_lock lock(mutex);
                if (course == open_course) {
                    show(stored);
                }
                if (shelf.unsaved.contains(course) && shelf.unsaved[course] == ours) {
                    shelf.unsaved.erase(course);
                }
            } catch (const std::runtime_error& error) {
                if (problems.insert(error.what()).second && !logged.contains(error.what())) {
                    log_error(fmt::format("new {} are kept in memory until they can be saved: {}", shelf.noun,
                                          error.what()));
                }
            }
        }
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
    book_->times.turn_to(book_->open_course);
    book_->ghosts.turn_to(book_->open_course);
    merge_soon();
}

void BestTimes::add(const BestTime& time) {
    std::vector<BestTime> added{{printable(time.name, max_name_bytes), time.ticks, time.key, time.splits}};
    added.front().splits.resize(
        std::min(time.splits.size(), time.ticks > longest_run_with_splits ? 0 : max_splits));
    const std::scoped_lock lock(book_->mutex);
    book_->times.open = merged(book_->times.open, added);
    if (book_->times.keep_for_saving(book_->open_course, added)) {
        merge_soon();
    }
}

void BestTimes::add_ghost(RaceGhost ghost) {
    const SharedGhost added = std::make_shared<RaceGhost>(std::move(ghost));
    const std::scoped_lock lock(book_->mutex);
    book_->ghosts.open = merged(book_->ghosts.open, added);
    if (book_->ghosts.open == added && book_->ghosts.keep_for_saving(book_->open_course, added)) {
        merge_soon();
    }
}

std::shared_ptr<const RaceGhost> BestTimes::ghost() const {
    const std::scoped_lock lock(book_->mutex);
    return book_->ghosts.open;
}

std::optional<BestTime> BestTimes::record() const {
    const std::scoped_lock lock(book_->mutex);
    return book_->times.open.empty() ? std::nullopt : std::optional(book_->times.open.front());
}

std::optional<Tick> BestTimes::best_of(const std::string& name, const std::string& key) const {
    const std::optional<BestTime> best = best_run_of(name, key);
    return best ? std::optional(best->ticks) : std::nullopt;
}

std::optional<BestTime> BestTimes::best_run_of(const std::string& name, const std::string& key) const {
    const std::scoped_lock lock(book_->mutex);
    const auto best = std::ranges::find_if(book_->times.open, [&](const BestTime& time) {
        return time.key == key && (!key.empty() || time.name == name);
    });
    return best == book_->times.open.end() ? std::nullopt : std::optional(*best);
}

void BestTimes::save_again() {
    if (const std::scoped_lock lock(book_->mutex);
        !book_->times.unsaved.empty() || !book_->ghosts.unsaved.empty()) {
        merge_soon();
    }
}

void BestTimes::merge_soon() {
    if (!folder_.empty()) {
        worker_.post([book = book_] { book->merge_with_files(); });
    }
}

}  // namespace breakwater
