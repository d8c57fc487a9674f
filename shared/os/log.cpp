#include "shared/os/log.h"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <array>
#include <atomic>
#include <cstdlib>

#include "shared/os/background_worker.h"
#include "shared/os/descriptor.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::size_t max_queued_lines = 4096;
constexpr std::size_t max_log_message_bytes = 2048;
constexpr Seconds log_patience = 0.3;

constexpr std::array spdlog_levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                   spdlog::level::err};

std::unique_ptr<spdlog::formatter> line_formatter(bool json) {
    const char* pattern =
        json ? R"({"time":"%Y-%m-%dT%T.%eZ","level":"%l","message":"%v"})" : "%Y-%m-%d %T.%e %l: %v";
    return std::make_unique<spdlog::pattern_formatter>(
        pattern, json ? spdlog::pattern_time_type::utc : spdlog::pattern_time_type::local);
}

/// Printable text has no control characters, which leaves two to escape.
std::string json_escaped(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            escaped += '\\';
        }
        escaped += letter;
    }
    return escaped;
}

/// Writes to the descriptor itself: a thread that is stuck inside stdio would hold a lock that exit() needs.
class StandardErrorSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit StandardErrorSink(bool json) : base_sink(line_formatter(json)) {}

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        write_all(standard_error, {line.data(), line.size()});
    }
    void flush_() override {}
};

/// spdlog's sink has no file after a rotation fails, and would crash on the next line. So this opens a new one.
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

/// A sink with its own thread, so that a stalled terminal does not stop the file.
class LogOutlet {
public:
    explicit LogOutlet(spdlog::sink_ptr sink) : sink_(std::move(sink)) {}

    void write(spdlog::level::level_enum level, const std::string& text) {
        if (const std::size_t lost = lost_lines_.exchange(0); lost > 0) {
            const std::string notice = fmt::format("{} log lines could not be written, and are lost", lost);
            lost_lines_ += post(spdlog::level::warn, notice) ? 0 : lost;
        }
        lost_lines_ += post(level, text) ? 0 : 1;
    }

    void write_bare(std::string line) {
        worker_.post([line = std::move(line)] { write_all(standard_error, line); });
    }

    void flush() { worker_.wait_until_idle(log_patience); }

private:
    bool post(spdlog::level::level_enum level, const std::string& text) {
        return worker_.post([sink = sink_, time = spdlog::log_clock::now(), level, text] {
            try {
                sink->log({time, {}, "", level, text});
            } catch (const spdlog::spdlog_ex& error) {
                // Logging this would fail in the same way, for ever.
                if (static std::atomic<bool> reported = false; !reported.exchange(true)) {
                    log_error(error.what());
                }
            }
        });
    }

    spdlog::sink_ptr sink_;
    std::atomic<std::size_t> lost_lines_ = 0;
    BackgroundWorker worker_{max_queued_lines, log_patience};
};

struct LogState {
    LogOptions options;
    std::unique_ptr<LogOutlet> terminal = std::make_unique<LogOutlet>(std::make_shared<StandardErrorSink>(false));
    std::unique_ptr<LogOutlet> file;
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
    const LogState& state = log_state();
    if (level < state.options.level) {
        return;
    }
    const std::string safe = printable(message, max_log_message_bytes);
    const std::string text = state.options.json ? json_escaped(safe) : safe;
    for (LogOutlet* outlet : {state.terminal.get(), state.file.get()}) {
        if (outlet != nullptr) {
            outlet->write(spdlog_levels.at(static_cast<std::size_t>(level)), text);
        }
    }
}

spdlog::sink_ptr open_log_file(const LogOptions& options) {
    try {
        return std::make_shared<LogFileSink>(options);
    } catch (const spdlog::spdlog_ex&) {
        const std::string cause = last_system_error();
        throw InputError(fmt::format("{}: cannot write the log: {}", options.file, cause));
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
    state.file = options.file.empty() ? nullptr : std::make_unique<LogOutlet>(open_log_file(options));
    state.terminal = std::make_unique<LogOutlet>(std::make_shared<StandardErrorSink>(options.json));
    state.options = options;
}

void flush_log() {
    const LogState& state = log_state();
    state.terminal->flush();
    if (state.file) {
        state.file->flush();
    }
}

void log_failure(std::string_view program, std::string_view message) {
    const LogState& state = log_state();
    if (state.options.json) {
        log_error(message);
        return;
    }
    const std::string text = printable(message, max_log_message_bytes);
    state.terminal->write_bare(fmt::format("{}: {}\n", program, text));
    if (state.file) {
        state.file->write(spdlog::level::err, text);
    }
}

}  // namespace breakwater
