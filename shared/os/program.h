// What the four programs share: logging to standard error, exit codes, and stopping on a signal.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace breakwater {

/// Runs a program's body. An exception becomes one line on standard error, and exit 2 for an InputError or else 1.
int run_program(std::string_view name, const std::function<int()>& body);

/// From now on SIGINT, SIGTERM and SIGHUP set stop_requested() rather than ending the process. Nor is it ended or
/// paused by a closed pipe, or by using the terminal from the background: those calls fail instead.
void catch_stop_signals();
bool stop_requested();

/// Lets the process open as many files as the system allows it.
void raise_open_file_limit();

/// Gives the system back the memory that has been freed, which the allocator would otherwise keep.
void release_free_memory();

/// Nothing if it is unset or empty.
std::optional<std::string> environment_variable(const char* name);

/// The path of a program that is installed beside this one, such as "breakwater-server".
std::string sibling_program(std::string_view name);

/// Empty if the user has none.
std::string login_name();

/// The current folder if the user has none.
std::string home_folder();

int process_id();

/// Whether the descriptor is a terminal that belongs to another job for now, as after `&`.
bool is_in_background_of(int descriptor);

bool is_terminal(int descriptor);

}  // namespace breakwater
