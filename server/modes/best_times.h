#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/modes/best_times_file.h"
#include "shared/net/match_status.h"
#include "shared/os/background_worker.h"

namespace breakwater {

/// Of those with a key, and as many again of those without, so that new times push out none of the old.
constexpr std::size_t max_best_times = 1000;

/// Each key's best time on the open course, and its ghost. A course is a map with one set of rules. Another thread
/// keeps it in step with its files, which other servers may share, so no call waits for the disk. Any thread may
/// call.
class BestTimes {
public:
    /// An empty `folder` keeps nothing.
    explicit BestTimes(std::string folder);

    /// Tries once more to save what is unsaved, for a second at most.
    ~BestTimes();
    BestTimes(const BestTimes&) = delete;
    BestTimes& operator=(const BestTimes&) = delete;

    /// Turns to another course. Its stored times appear a moment later.
    void open(std::uint64_t map_hash, std::uint64_t rules_hash);

    void add(const BestTime& time);

    /// It becomes the course's ghost if it is faster than the one that there is.
    void add_ghost(RaceGhost ghost);

    /// The fastest run whose path was kept, or null.
    [[nodiscard]] std::shared_ptr<const RaceGhost> ghost() const;

    [[nodiscard]] std::optional<BestTime> record() const;

    /// Of the key, whatever its name was. With no key, of the name among the times that have none.
    [[nodiscard]] std::optional<Tick> best_of(const std::string& name, const std::string& key = "") const;
    [[nodiscard]] std::optional<BestTime> best_run_of(const std::string& name, const std::string& key) const;

    /// Call it every few seconds. It does nothing unless a time is still to be saved, on any course.
    void save_again();

    /// Returns false if the disk is still busy after `timeout`.
    bool wait_for_disk(Seconds timeout) { return worker_.wait_until_idle(timeout); }

private:
    struct Book;

    void merge_soon();

    std::string folder_;
    std::shared_ptr<Book> book_;
    BackgroundWorker worker_;
};

}  // namespace breakwater
