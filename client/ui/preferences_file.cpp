#include "client/ui/preferences_file.h"

#include <utility>

#include "shared/os/files.h"
#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"

namespace breakwater {

Preferences read_preferences(const std::string& path) {
    return file_exists(path) ? parse_preferences(read_file(path, max_toml_bytes), path) : Preferences{};
}

PreferencesFile::PreferencesFile(std::string path) : path_(std::move(path)) {
    try {
        saved_ = read_preferences(path_);
    } catch (const InputError& error) {
        problem_ = error.what();
    }
}

void PreferencesFile::save(const Preferences& preferences) {
    if (!problem_.empty() || preferences == saved_) {
        return;
    }
    const bool posted = writer_.post([path = path_, text = to_toml(preferences)] {
        read_preferences(path);  // It throws, and the worker logs why, if the file has since been spoilt.
        write_file_atomically(path, text);
    });
    if (posted) {
        saved_ = preferences;
    }
}

}  // namespace breakwater
