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

class BackgroundWorker::Queue {
public:
    explicit Queue(std::size_t max_jobs) : max_jobs_(max_jobs) {}

    bool push(std::function<void()> job) {
        const std::scoped_lock lock(mutex_);
        if (jobs_.size() >= max_jobs_) {
            return false;
        }
        jobs_.push_back(std::move(job));
        changed_.notify_all();
        return true;
    }

    bool wait_until_empty(Seconds timeout) {
        constexpr Seconds one_year = 365 * 86'400;
        std::unique_lock lock(mutex_);
        return changed_.wait_for(lock, std::chrono::duration<double>(std::min(timeout, one_year)),
                                 [this] { return jobs_.empty(); });
    }

    void close() {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
        changed_.notify_all();
    }

    void run_until_closed() {
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [this] { return closed_ || !jobs_.empty(); });
            if (closed_) {
                return;
            }
            // The job keeps its place until it is done, so that an empty queue means an idle worker.
            std::function<void()> job = std::move(jobs_.front());
            lock.unlock();
            run_logging_errors(job);
            job = nullptr;
            lock.lock();
            jobs_.pop_front();
            changed_.notify_all();
        }
    }

private:
    static void run_logging_errors(const std::function<void()>& job) {
        try {
            job();
        } catch (const std::exception& error) {
            log_error(error.what());
        }
    }

    std::size_t max_jobs_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;
    bool closed_ = false;
};

BackgroundWorker::BackgroundWorker(std::size_t max_jobs, Seconds patience)
    : queue_(std::make_shared<Queue>(max_jobs)),
      patience_(patience),
      thread_(start_thread([queue = queue_] { queue->run_until_closed(); })) {}

BackgroundWorker::~BackgroundWorker() {
    const bool idle = wait_until_idle(patience_);
    queue_->close();
    if (idle) {
        thread_.join();
    } else {
        thread_.detach();
    }
}

bool BackgroundWorker::post(std::function<void()> job) {
    return queue_->push(std::move(job));
}

bool BackgroundWorker::wait_until_idle(Seconds timeout) {
    return queue_->wait_until_empty(timeout);
}

}  // namespace breakwater
