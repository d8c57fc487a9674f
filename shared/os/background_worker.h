#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <thread>

#include "shared/math/time.h"

namespace breakwater {

/// Starts a thread that takes no signals, so that they always wake the main thread.
std::thread start_thread(std::function<void()> body);

/// Runs jobs in order on a thread of its own, so that a tick never waits for a disk or a pipe.
class BackgroundWorker {
public:
    /// The destructor waits at most `patience` for queued jobs. Limit it only if the jobs own everything they use.
    explicit BackgroundWorker(std::size_t max_jobs, Seconds patience = std::numeric_limits<Seconds>::infinity());
    ~BackgroundWorker();
    BackgroundWorker(const BackgroundWorker&) = delete;
    BackgroundWorker& operator=(const BackgroundWorker&) = delete;

    /// Returns false, and drops the job, if `max_jobs` are unfinished. What a job throws is logged as an error.
    bool post(std::function<void()> job);

    /// Returns false if jobs remain after `timeout`.
    bool wait_until_idle(Seconds timeout);

private:
    struct Queue;

    std::size_t max_jobs_;
    std::shared_ptr<Queue> queue_;
    Seconds patience_;
    std::thread thread_;
};

}  // namespace breakwater
