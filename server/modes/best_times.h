#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/modes/best_times_file.h"
#include "shared/net/match_status.h"
#include "shared/os/background_worker.h"

namespace breakwater {

/// The limit holds apart for times with a key and times without, so that new times push out none from 0.1.0.
constexpr std::size_t max_best_times = 1000;

/// Each key's best time on the open course, and its ghost. A course is a map with one set of rules. Another thread
/// keeps it in step with its files, which other servers may share, so no call waits for the disk. Any thread may
/// call.
class BestTimes {
public:
    /// With an empty `folder`, times are kept only in memory.
    explicit BestTimes(std::string folder);

    /// Tries once more to save what is unsaved, for a second at most.
    ~BestTimes();
    BestTimes(const BestTimes&) = delete;
    BestTimes& operator=(const BestTimes&) = delete;

    /// Turns to another course. Its stored times appear a moment later.
    void open(std::uint64_t map_hash, std::uint64_t rules_hash);

    void add(const BestTime& time);

    /// The run becomes the course's ghost if it is faster than the present one.
    void add_ghost(RaceGhost ghost);

    /// The fastest run whose path was kept, or null.
    [[nodiscard]] std::shared_ptr<const RaceGhost> ghost() const;

    [[nodiscard]] std::optional<BestTime> record() const;

    /// The best time of the key, under any name. With no key, that of the name among the times that have no key.
    [[nodiscard]] std::optional<Tick> best_of(const std::string& name, const std::string& key = "") const;
    [[nodiscard]] std::optional<BestTime> best_run_of(const std::string& name, const std::string& key) const;

    /// Retries any save that failed, on any course. Call it every few seconds.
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
