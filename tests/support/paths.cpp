#include "tests/support/paths.h"

#include <filesystem>
#include <fstream>
#include <random>

namespace breakwater::testing {

std::string source_path(std::string_view relative) {
    return std::filesystem::path(BREAKWATER_SOURCE_DIR) / relative;
}

std::string program_path(std::string_view name) {
    return std::filesystem::path(BREAKWATER_PROGRAM_DIR) / name;
}

std::string sample_path(std::string_view relative) {
    const auto path = std::filesystem::path(BREAKWATER_SOURCE_DIR).parent_path() / "shared" / relative;
    return std::filesystem::exists(path) ? path.string() : std::string();
}

TemporaryFolder::TemporaryFolder() {
    std::random_device random;
    while (path_.empty() || !std::filesystem::create_directory(path_)) {
        path_ = std::filesystem::temp_directory_path() / ("breakwater-test-" + std::to_string(random()));
    }
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::path(std::string_view name) const {
    return name.empty() ? path_ : path_ + "/" + std::string(name);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view contents) const {
    std::ofstream(path(name), std::ios::binary) << contents;
    return path(name);
}

}  // namespace breakwater::testing
