#include "client/ui/preferences_file.h"

#include <utility>

#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"

namespace breakwater {

Preferences read_preferences(const std::string& path) {
    return file_exists(path) ? parse_preferences(read_file(path, max_toml_bytes), path) : Preferences{};
}

PreferencesFile::PreferencesFile(std::string path) : path_(std::move(path)) {
    try {
        saved_ = read_preferences(path_);
        written_ = saved_;
    } catch (const InputError& error) {
        set_problem(std::string(error.what()) +
                    ". The defaults apply, and nothing is saved until the file is mended");
    }
}

std::string PreferencesFile::problem() const {
    const std::scoped_lock lock(problem_mutex_);
    return problem_;
}

void PreferencesFile::set_problem(std::string problem) {
    if (!problem.empty()) {
        log_warning(problem);
    }
    const std::scoped_lock lock(problem_mutex_);
    problem_ = std::move(problem);
}

void PreferencesFile::save(const Preferences& preferences) {
    if ((preferences != saved_ || has_failed_) && writer_.post([this, preferences] { write(preferences); })) {
        saved_ = preferences;
    }
}

void PreferencesFile::write(const Preferences& preferences) {
    try {
        write_file_atomically(path_, to_toml(with_changes(read_preferences(path_), written_, preferences)));
        written_ = preferences;
        has_failed_ = false;
        set_problem("");
    } catch (const std::runtime_error& error) {
        const bool had_failed = has_failed_.exchange(true);
        if (!had_failed) {
            set_problem(std::string("The settings are not saved yet: ") + error.what());
        }
    }
}

}  // namespace breakwater
