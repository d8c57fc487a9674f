#include "server/modes/best_times.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include "shared/net/roster.h"
#include "shared/os/files.h"
#include "shared/settings/toml_file.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr int best_times_version = 1;
constexpr Seconds lock_patience = 5;
constexpr Seconds exit_patience = 1;
constexpr std::size_t max_waiting_saves = 16;

/// The fastest first, with one for each name. Of equal times, the one in `older` ranks higher.
std::vector<BestTime> merged(std::vector<BestTime> older, const std::vector<BestTime>& newer) {
    older.insert(older.end(), newer.begin(), newer.end());
    std::ranges::stable_sort(older, {}, &BestTime::ticks);
    std::vector<BestTime> best;
    std::set<std::string_view> names;
    for (const BestTime& time : older) {
        if (best.size() < max_best_times && names.insert(time.name).second) {
            best.push_back(time);
        }
    }
    return best;
}

std::vector<BestTime> read_best_times(const std::string& path) {
    const TomlValue file = read_toml(path);
    file.check_version(best_times_version);
    file.allow_only({"version", "time"});
    std::vector<BestTime> times;
    if (const TomlValue* list = file.find("time")) {
        for (const TomlValue& time : list->list()) {
            times.push_back({printable(time.require("name").text(), max_name_bytes),
                             time.require("ticks").whole_number(1, INT64_MAX)});
        }
    }
    return times;
}

std::string best_times_text(const std::vector<BestTime>& times) {
    std::string text = fmt::format("version = {}\n", best_times_version);
    for (const BestTime& time : times) {
        std::string name;
        for (const char letter : time.name) {
            name += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
        }
        text += fmt::format("\n[[time]]\nname = \"{}\"\nticks = {}\n", name, time.ticks);
    }
    return text;
}

}  // namespace

/// Shared by the tick and the worker. Its mutex is never held over a call to the disk.
class BestTimes::Course {
public:
    explicit Course(std::string path) : path_(std::move(path)) {}

    [[nodiscard]] bool is_stored() const { return !path_.empty(); }

    template <class Read>
    auto with_times(const Read& read) {
        const std::scoped_lock lock(mutex_);
        return read(times_);
    }

    /// A file that cannot be read throws, and so is never replaced.
    void merge_with_file() {
        save_is_waiting = false;
        std::vector<BestTime> ours = with_times([](const auto& times) { return times; });
        // Reading needs no lock, since the file is only ever replaced whole.
        std::optional<FileLock> lock;
        if (!ours.empty()) {
            lock.emplace(path_ + ".lock", lock_patience);
        }
        const auto stored = merged(file_exists(path_) ? read_best_times(path_) : std::vector<BestTime>{}, {});
        with_times([&](auto& times) { times = merged(stored, times); });
        if (ours = merged(stored, ours); ours != stored) {
            write_file_atomically(path_, best_times_text(ours));
        }
    }

    std::atomic<bool> save_is_waiting = false;

private:
    std::string path_;
    std::mutex mutex_;
    std::vector<BestTime> times_;
};

BestTimes::BestTimes(std::string folder)
    : folder_(std::move(folder)),
      course_(std::make_shared<Course>("")),
      worker_(max_waiting_saves, exit_patience) {}

void BestTimes::open(std::uint64_t map_hash, std::uint64_t rules_hash) {
    course_ = std::make_shared<Course>(
        folder_.empty() ? "" : fmt::format("{}/{:016x}-{:016x}.toml", folder_, map_hash, rules_hash));
    save_soon();
}

void BestTimes::add(const BestTime& time) {
    course_->with_times(
        [&](auto& times) { times = merged(times, {{printable(time.name, max_name_bytes), time.ticks}}); });
    save_soon();
}

std::optional<BestTime> BestTimes::record() const {
    return course_->with_times(
        [](const auto& times) { return times.empty() ? std::nullopt : std::optional(times.front()); });
}

std::optional<Tick> BestTimes::best_of(const std::string& name) const {
    return course_->with_times([&](const auto& times) {
        const auto found = std::ranges::find(times, name, &BestTime::name);
        return found == times.end() ? std::nullopt : std::optional(found->ticks);
    });
}

void BestTimes::save_soon() {
    if (course_->is_stored() && !course_->save_is_waiting.exchange(true) &&
        !worker_.post([course = course_] { course->merge_with_file(); })) {
        course_->save_is_waiting = false;
    }
}

}  // namespace breakwater
