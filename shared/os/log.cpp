#include "shared/os/log.h"

#include <spdlog/async_logger.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <iomanip>
#include <sstream>

#include "shared/os/background_worker.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

using LogQueue = spdlog::details::thread_pool;

constexpr std::size_t max_queued_lines = 4096;
constexpr std::size_t max_log_message_bytes = 2048;
constexpr Seconds log_patience = 0.3;

constexpr std::array spdlog_levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                   spdlog::level::err};

/// Marks a line for standard error that is written as it is, with no time or level.
constexpr auto bare_line = spdlog::level::critical;

std::unique_ptr<spdlog::formatter> line_formatter(bool json) {
    const char* pattern =
        json ? R"({"time":"%Y-%m-%dT%T.%eZ","level":"%l","message":%v})" : "%Y-%m-%d %T.%e %l: %v";
    return std::make_unique<spdlog::pattern_formatter>(
        pattern, json ? spdlog::pattern_time_type::utc : spdlog::pattern_time_type::local);
}

/// Writes to the descriptor itself: a thread that is stuck inside stdio would hold a lock that exit() needs.
class StandardErrorSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit StandardErrorSink(bool json) : base_sink(line_formatter(json)) {}

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        const spdlog::string_view_t text =
            message.level == bare_line ? message.payload : spdlog::string_view_t(line.data(), line.size());
        write_all(standard_error, {text.data(), text.size()});
    }
    void flush_() override {}
};

/// Reopens the log file after a failure. spdlog's sink has no file once a rotation fails, and would then crash.
class LogFileSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit LogFileSink(LogOptions options) : options_(std::move(options)), file_(open()) {}

private:
    [[nodiscard]] spdlog::sink_ptr open() const {
        auto file = std::make_shared<spdlog::sinks::rotating_file_sink_st>(options_.file, options_.max_file_bytes,
                                                                           options_.old_files);
        file->set_formatter(line_formatter(options_.json));
        return file;
    }

    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::sink_ptr file = file_ ? std::move(file_) : open();
        file->log(message);
        file->flush();
        file_ = std::move(file);
    }

    void flush_() override {}

    LogOptions options_;
    spdlog::sink_ptr file_;  ///< Null after a failure.
};

/// A sink with its own queue and thread, so that a stalled terminal does not stop the file. A full queue drops its
/// oldest line.
class LogOutlet {
public:
    /// With no sink it closes. The thread is left running, as joining a stalled one would never end.
    void open(spdlog::sink_ptr sink, bool json) {
        if (!sink) {
            logger_ = nullptr;
            return;
        }
        json_ = json;
        if (!queue_) {
            // spdlog's thread inherits the blocked signals of the one that makes it.
            start_thread([this] { queue_ = std::make_shared<LogQueue>(max_queued_lines, 1); }).join();
        }
        logger_ = std::make_shared<spdlog::async_logger>("", std::move(sink), queue_,
                                                         spdlog::async_overflow_policy::overrun_oldest);
        logger_->set_level(spdlog::level::debug);
        logger_->set_error_handler([](const std::string& error) {
            // Report only the first failure, as logging it may fail in the same way, for ever.
            static std::atomic<bool> reported = false;
            const bool is_first = !reported.exchange(true);
            if (is_first) {
                log_error(error);
            }
        });
    }

    /// `text` is printable, which leaves only quotes and backslashes for JSON to escape.
    void write(spdlog::level::level_enum level, const std::string& text) {
        if (!logger_) {
            return;
        }
        const auto post = [this](spdlog::level::level_enum at, const std::string& line) {
            logger_->log(at, json_ ? (std::ostringstream() << std::quoted(line)).str() : line);
        };
        // Report lost lines only when there is room: in a full queue the notice would push out another line.
        if (queue_->queue_size() < max_queued_lines / 2) {
            const std::size_t lost = queue_->overrun_counter();
            const std::size_t told = told_lost_.exchange(lost);
            if (lost > told) {
                post(spdlog::level::warn,
                     fmt::format("{} log lines could not be written, and are lost", lost - told));
            }
        }
        post(level, text);
    }

    /// Waits a limited time, which spdlog's flush cannot. Each unwritten line holds a reference to the logger.
    void flush() const {
        const Seconds deadline = steady_now() + log_patience;
        while (logger_.use_count() > 1 && steady_now() < deadline) {
            sleep_until(steady_now() + 0.001);
        }
    }

private:
    bool json_ = false;
    std::shared_ptr<LogQueue> queue_;
    std::shared_ptr<spdlog::async_logger> logger_;  ///< Null while it is closed.
    std::atomic<std::size_t> told_lost_ = 0;
};

struct LogState {
    LogState() { terminal.open(std::make_shared<StandardErrorSink>(false), false); }

    LogOptions options;
    LogOutlet terminal;
    LogOutlet file;
};

LogState& log_state() {
    // Never destroyed, as other threads and destructors may log until the very end.
    static LogState* const state = [] {
        static_cast<void>(std::atexit(flush_log));
        return new LogState;
    }();
    return *state;
}

void write_log(LogLevel level, std::string_view message) {
    if (LogState& state = log_state(); level >= state.options.level) {
        const std::string text = printable(message, max_log_message_bytes);
        for (LogOutlet* outlet : {&state.terminal, &state.file}) {
            outlet->write(spdlog_levels.at(static_cast<std::size_t>(level)), text);
        }
    }
}

}  // namespace

void log_debug(std::string_view message) {
    write_log(LogLevel::debug, message);
}

void log_info(std::string_view message) {
    write_log(LogLevel::info, message);
}

void log_warning(std::string_view message) {
    write_log(LogLevel::warning, message);
}

void log_error(std::string_view message) {
    write_log(LogLevel::error, message);
}

void configure_log(const LogOptions& options) {
    LogState& state = log_state();
    flush_log();
    try {
        state.file.open(options.file.empty() ? nullptr : std::make_shared<LogFileSink>(options), options.json);
    } catch (const spdlog::spdlog_ex&) {
        throw InputError(file_failure(options.file, "write the log"));
    }
    state.terminal.open(std::make_shared<StandardErrorSink>(options.json), options.json);
    state.options = options;
}

void flush_log() {
    log_state().terminal.flush();
    log_state().file.flush();
}

void log_failure(std::string_view program, std::string_view message) {
    LogState& state = log_state();
    if (state.options.json) {
        log_error(message);
        return;
    }
    const std::string text = printable(message, max_log_message_bytes);
    state.terminal.write(bare_line, fmt::format("{}: {}\n", program, text));
    state.file.write(spdlog::level::err, text);
}

}  // namespace breakwater
