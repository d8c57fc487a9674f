// The log, without spdlog's headers. Each message is made printable first, so users' text may be passed as it is.
// Other threads do the writing: a reader that stalls loses lines, and holds nobody up.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace breakwater {

void log_debug(std::string_view message);
void log_info(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

enum class LogLevel : std::uint8_t { debug, info, warning, error };
constexpr std::array<const char*, 4> log_level_names{"debug", "info", "warning", "error"};

struct LogOptions {
    LogLevel level = LogLevel::info;
    bool json = false;  ///< One object a line, with `time`, `level` and `message`.
    std::string file;   ///< Written as well as standard error. Empty for none.
    std::size_t max_file_bytes = std::size_t{10} << 20U;
    std::size_t old_files = 5;  ///< How many full files are kept.
};

/// Call it before other threads log. Throws InputError if the file cannot be opened.
void configure_log(const LogOptions& options);

/// Waits a moment at most for the lines logged so far to be written. This also happens at exit.
void flush_log();

/// A program's last line: "PROGRAM: MESSAGE" on standard error, or a log line if the log is JSON.
void log_failure(std::string_view program, std::string_view message);

}  // namespace breakwater
