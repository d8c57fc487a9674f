#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace breakwater {

/// Bad usage or a bad file, which the user can mend. Programs exit 2 for this, and 1 for any other exception.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// Reads "FILE:LINE: PROBLEM".
    InputError(std::string_view file, int line, std::string_view problem)
        : std::runtime_error(std::string(file) + ":" + std::to_string(line) + ": " + std::string(problem)) {}
};

}  // namespace breakwater
