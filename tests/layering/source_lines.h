#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "tests/support/paths.h"

namespace breakwater::testing {

/// Calls `visit(file, line)` for each line of the C++ under `folders`, which are named from the project's root.
template <class Visit>
void for_each_source_line(const std::vector<std::string>& folders, const Visit& visit) {
    for (const std::string& folder : folders) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
            const std::string path = entry.path().string();
            if (path.ends_with(".h") || path.ends_with(".cpp") || path.ends_with("_state.fbs")) {
                std::ifstream file(path);
                for (std::string line; std::getline(file, line);) {
                    visit(path, line);
                }
            }
        }
    }
}

}  // namespace breakwater::testing
