#pragma once

#include <string>

#include "shared/os/files.h"
#include "shared/settings/toml_file.h"
#include "tests/support/paths.h"

namespace breakwater::testing {

/// The path of a file from the first release. It stands for files that people kept, so is never edited or remade.
inline std::string kept_path(const std::string& name) {
    return source_path("tests/compatibility/0.1.0/" + name);
}

inline std::string kept_text(const std::string& name) {
    return read_file(kept_path(name), max_toml_bytes);
}

/// The same for release 0.2.0.
inline std::string second_release_path(const std::string& name) {
    return source_path("tests/compatibility/0.2.0/" + name);
}

/// The file as the next version of its format might have it.
inline std::string newer_text(const std::string& name) {
    const std::string line = "version = 1\n";
    std::string text = kept_text(name);
    return text.replace(text.find(line), line.size(), "novelty = true\nversion = 999\n");
}

}  // namespace breakwater::testing
