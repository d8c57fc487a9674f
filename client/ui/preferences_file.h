#pragma once

#include <atomic>
#include <mutex>
#include <string>

#include "client/game/preferences.h"
#include "shared/os/background_worker.h"

namespace breakwater {

/// The defaults if there is no such file. Throws InputError for a bad one.
Preferences read_preferences(const std::string& path);

/// Keeps the preferences on disk. It merges only its own changes into the file's current contents, so edits by hand
/// or by a second window are kept. It never overwrites a file that it cannot read.
class PreferencesFile {
public:
    /// A missing file gives the defaults. So does a bad one, with problem() set.
    explicit PreferencesFile(std::string path);

    [[nodiscard]] const Preferences& saved() const { return saved_; }

    /// Why the file could not be read or written, for the player. Empty again once a save has worked.
    [[nodiscard]] std::string problem() const;

    /// Writes on another thread, if anything has changed or the last write failed. The destructor waits for it.
    void save(const Preferences& preferences);

    /// Returns false if the disk is still busy after `timeout`.
    bool wait_for_disk(Seconds timeout) { return writer_.wait_until_idle(timeout); }

private:
    void write(const Preferences& preferences);
    void set_problem(std::string problem);

    std::string path_;
    Preferences saved_;
    mutable std::mutex problem_mutex_;
    std::string problem_;
    Preferences written_;  ///< Only the writing thread uses this.
    std::atomic<bool> has_failed_ = false;
    BackgroundWorker writer_{64};
};

}  // namespace breakwater
