#include "shared/os/program.h"

#include <fcntl.h>
#include <malloc.h>
#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "shared/os/descriptor.h"
#include "shared/os/log.h"
#include "shared/text/input_error.h"

namespace breakwater {
namespace {

std::atomic<bool>& stop_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

void set_signal_handler(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    ::sigaction(signal, &action, nullptr);
}

bool is_signal_ignored(int signal) {
    struct sigaction action{};
    return ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

/// Opens /dev/null for each closed standard stream, or the next socket or file would become that stream.
void fill_closed_standard_streams() {
    for (const int stream : {standard_input, standard_output, standard_error}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/dev/null", O_RDWR);
        }
    }
}

std::optional<std::string> account_field(char* passwd::* field) {
    passwd account{};
    passwd* found = nullptr;
    std::array<char, 4096> storage{};
    ::getpwuid_r(::getuid(), &account, storage.data(), storage.size(), &found);
    return found != nullptr ? std::optional<std::string>(account.*field) : std::nullopt;
}

}  // namespace

int run_program(std::string_view name, const std::function<int()>& body) {
    fill_closed_standard_streams();
    set_signal_handler(SIGXFSZ, SIG_IGN);  // A file at its size limit is then a failed write, as a full disk is.
    try {
        return body();
    } catch (const InputError& error) {
        log_failure(name, error.what());
        return 2;
    } catch (const std::exception& error) {
        log_failure(name, error.what());
        return 1;
    }
}

void catch_stop_signals() {
    const auto request_stop = [](int) { stop_flag() = true; };
    set_signal_handler(SIGINT, request_stop);
    set_signal_handler(SIGTERM, request_stop);
    if (!is_signal_ignored(SIGHUP)) {  // nohup ignores SIGHUP, and that must hold.
        set_signal_handler(SIGHUP, request_stop);
    }
    for (const int signal : {SIGPIPE, SIGTTIN, SIGTTOU}) {
        set_signal_handler(signal, SIG_IGN);
    }
}

bool stop_requested() {
    return stop_flag();
}

void raise_open_file_limit() {
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

std::string sibling_program(std::string_view name) {
    // Asked once, as the link changes if an upgrade replaces the running program.
    static const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    return folder / name;
}

std::string login_name() {
    return environment_variable("USER").value_or(account_field(&passwd::pw_name).value_or(""));
}

std::string home_folder() {
    return environment_variable("HOME").value_or(account_field(&passwd::pw_dir).value_or("."));
}

void release_free_memory() {
    ::malloc_trim(0);
}

int process_id() {
    return ::getpid();
}

bool is_in_background_of(int descriptor) {
    const pid_t foreground = ::tcgetpgrp(descriptor);
    return foreground > 0 && foreground != ::getpgrp();
}

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) != 0;
}

}  // namespace breakwater
