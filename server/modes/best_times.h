#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shared/math/time.h"
#include "shared/os/background_worker.h"

namespace breakwater {

constexpr std::size_t max_best_times = 1000;

struct BestTime {
    std::string name;
    Tick ticks = 0;

    bool operator==(const BestTime&) const = default;
};

/// Each name's best time on one course: a map with one set of rules. Another thread keeps it in step with its file,
/// which other servers may share, so no call waits for the disk.
class BestTimes {
public:
    /// An empty `folder` keeps nothing.
    explicit BestTimes(std::string folder);

    /// Turns to another course. Its stored times appear a moment later.
    void open(std::uint64_t map_hash, std::uint64_t rules_hash);

    void add(const BestTime& time);

    [[nodiscard]] std::optional<BestTime> record() const;
    [[nodiscard]] std::optional<Tick> best_of(const std::string& name) const;

    /// Returns false if the file is still not in step after `timeout`.
    bool wait_for_disk(Seconds timeout) { return worker_.wait_until_idle(timeout); }

private:
    class Course;

    void save_soon();

    std::string folder_;
    std::shared_ptr<Course> course_;
    BackgroundWorker worker_;
};

}  // namespace breakwater
