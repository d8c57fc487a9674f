// What the four programs share: logging to standard error, exit codes, and stopping on a signal.
#pragma once

#include <functional>
#include <string_view>

namespace breakwater {

/// Runs a program's body. An exception becomes one line on standard error, and exit 2 for an InputError or else 1.
int run_program(std::string_view name, const std::function<int()>& body);

/// From now on SIGINT and SIGTERM set stop_requested() rather than ending the process.
void catch_stop_signals();
bool stop_requested();

/// Lets the process open as many files as the system allows it.
void raise_open_file_limit();

}  // namespace breakwater
