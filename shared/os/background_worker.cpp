#include "shared/os/background_worker.h"

#include <algorithm>
#include <condition_variable>
#include <csignal>
#include <deque>
#include <mutex>

#include "shared/os/log.h"

namespace breakwater {

std::thread start_thread(std::function<void()> body) {
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    std::thread thread(std::move(body));
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return thread;
}

/// The thread shares it, as a thread that is stuck in a job outlives the worker.
struct BackgroundWorker::Queue {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::function<void()>> jobs;
    bool closed = false;

    void run_until_closed() {
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return closed || !jobs.empty(); });
            if (closed) {
                return;
            }
            // The job keeps its place until it is done, so that an empty queue means an idle worker.
            std::function<void()> job = std::move(jobs.front());
            lock.unlock();
            try {
                job();
            } catch (const std::exception& error) {
                log_error(error.what());
            }
            job = nullptr;
            lock.lock();
            jobs.pop_front();
            changed.notify_all();
        }
    }
};

BackgroundWorker::BackgroundWorker(std::size_t max_jobs, Seconds patience)
    : max_jobs_(max_jobs),
      queue_(std::make_shared<Queue>()),
      patience_(patience),
      thread_(start_thread([queue = queue_] { queue->run_until_closed(); })) {}

BackgroundWorker::~BackgroundWorker() {
    const bool idle = wait_until_idle(patience_);
    std::unique_lock lock(queue_->mutex);
    queue_->closed = true;
    queue_->changed.notify_all();
    lock.unlock();
    if (idle) {
        thread_.join();
    } else {
        thread_.detach();
    }
}

bool BackgroundWorker::post(std::function<void()> job) {
    const std::scoped_lock lock(queue_->mutex);
    if (queue_->jobs.size() >= max_jobs_) {
        return false;
    }
    queue_->jobs.push_back(std::move(job));
    queue_->changed.notify_all();
    return true;
}

bool BackgroundWorker::wait_until_idle(Seconds timeout) {
    constexpr Seconds one_year = 365 * 86'400;
    std::unique_lock lock(queue_->mutex);
    return queue_->changed.wait_for(lock, std::chrono::duration<double>(std::min(timeout, one_year)),
                                    [this] { return queue_->jobs.empty(); });
}

}  // namespace breakwater
