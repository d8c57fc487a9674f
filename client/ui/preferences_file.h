#pragma once

#include <string>

#include "client/ui/preferences.h"
#include "shared/os/background_worker.h"

namespace breakwater {

/// The defaults if there is no such file. Throws InputError for a bad one.
Preferences read_preferences(const std::string& path);

/// Keeps the preferences on disk. It never writes over a file that it could not read, nor over one that someone has
/// edited since into something that it cannot read.
class PreferencesFile {
public:
    /// A missing file gives the defaults. So does a bad one, with problem() set.
    explicit PreferencesFile(std::string path);

    [[nodiscard]] const Preferences& saved() const { return saved_; }

    /// One line that says what is wrong with the file, or empty.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    /// Writes on another thread, if anything has changed. The destructor waits for it.
    void save(const Preferences& preferences);

private:
    std::string path_;
    Preferences saved_;
    std::string problem_;
    BackgroundWorker writer_{64};
};

}  // namespace breakwater
