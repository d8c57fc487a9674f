#pragma once

#include <set>
#include <string>
#include <vector>

namespace breakwater::testing {

/// What a built program prints when it is given `input`. Fails the test unless the program exits with 0.
std::string output_of(const std::string& program, std::vector<std::string> arguments,
                      const std::string& input = "");

/// A built program's flags in Markdown, with a table for each of its groups and commands. They are read from what
/// it gives its man page. --help, --version and the flags in `left_out` get no row.
std::string flag_tables(const std::string& program, std::set<std::string> left_out = {});

}  // namespace breakwater::testing
