#pragma once

#include <string>
#include <string_view>

namespace breakwater::testing {

/// A path in the checkout.
std::string source_path(std::string_view relative);

/// A built program, such as "breakwater-server".
std::string program_path(std::string_view name);

/// A path in the optional folder of sample maps and tools beside the repo. Empty if absent: the test then skips.
std::string sample_path(std::string_view relative);

/// A new, empty folder that is removed with this object.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] std::string path(std::string_view name = "") const;

    /// Writes a file in the folder, and returns its path.
    std::string write(std::string_view name, std::string_view contents) const;

private:
    std::string path_;
};

}  // namespace breakwater::testing
