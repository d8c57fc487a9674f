#include "shared/os/child_process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>

#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/program.h"

namespace breakwater {
namespace {

constexpr int exit_code_of_signals = 128;
constexpr int exit_code_not_started = 127;

struct PipeEnds {
    Descriptor reader;
    Descriptor writer;
};

/// A pipe that this process writes to is a socket, which can be written to without risking SIGPIPE.
PipeEnds make_pipe(int child_stream) {
    std::array<int, 2> ends{};
    if ((child_stream == standard_input ? ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                                        : ::pipe2(ends.data(), O_CLOEXEC)) != 0) {
        throw std::runtime_error("cannot make a pipe: " + last_system_error());
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<char*> c_strings(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1, nullptr);
    std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

std::vector<std::string> with_own_environment(const std::vector<std::string>& changes) {
    std::vector<std::string> all = changes;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view inherited = *entry;
        const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
        if (std::ranges::none_of(changes, [name](const std::string& change) { return change.starts_with(name); })) {
            all.emplace_back(inherited);
        }
    }
    return all;
}

bool is_runnable(const std::string& path) {
    return ::access(path.c_str(), X_OK) == 0 && !is_folder(path);
}

/// Runs between fork and exec, where other threads may have held locks: so it only makes system calls.
[[noreturn]] void become_program(pid_t parent, const std::array<int, 3>& streams, char** words, char** variables) {
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    for (const int signal : {SIGTERM, SIGINT, SIGPIPE}) {
        static_cast<void>(::signal(signal, SIG_DFL));
    }
    sigset_t none;
    ::sigemptyset(&none);
    ::pthread_sigmask(SIG_SETMASK, &none, nullptr);
    for (const int stream : {standard_input, standard_output, standard_error}) {
        ::dup2(streams[stream], stream);
    }
    ::closefrom(standard_error + 1);  // Libraries open sockets without close-on-exec.
    if (::getppid() == parent) {
        ::execve(words[0], words, variables);
    }
    ::_exit(exit_code_not_started);
}

}  // namespace

std::string find_program(std::string_view name) {
    const std::string folders = environment_variable("PATH").value_or("/usr/bin:/bin") + ":";
    for (std::size_t start = 0; start < folders.size();) {
        const std::size_t end = folders.find(':', start);
        if (std::string path = folders.substr(start, end - start).append("/").append(name); is_runnable(path)) {
            return path;
        }
        start = end + 1;
    }
    return "";
}

ChildProcess::ChildProcess(const std::vector<std::string>& arguments, const std::vector<std::string>& environment) {
    std::vector<std::string> words = arguments;
    if (words.at(0).find('/') == std::string::npos) {
        words[0] = find_program(words[0]);
    }
    if (!is_runnable(words[0])) {
        throw std::runtime_error("cannot start " + arguments[0] + ": there is no such program");
    }
    std::vector<std::string> variables = with_own_environment(environment);
    std::vector<char*> word_pointers = c_strings(words);
    std::vector<char*> variable_pointers = c_strings(variables);
    PipeEnds input = make_pipe(standard_input);
    PipeEnds output = make_pipe(standard_output);
    PipeEnds errors = make_pipe(standard_error);

    const pid_t parent = ::getpid();
    id_ = ::fork();
    if (id_ < 0) {
        throw std::runtime_error("cannot start " + arguments[0] + ": " + last_system_error());
    }
    if (id_ == 0) {
        become_program(parent, {input.reader.number(), output.writer.number(), errors.writer.number()},
                       word_pointers.data(), variable_pointers.data());
    }
    input_ = std::move(input.writer);
    output_.pipe = std::move(output.reader);
    errors_.pipe = std::move(errors.reader);
}

ChildProcess::~ChildProcess() {
    constexpr Seconds patience = 3;
    request_stop();
    if (!wait(patience)) {
        send_signal(SIGKILL);
        wait(patience);
    }
}

void ChildProcess::drain(Stream& stream) {
    constexpr std::size_t pipe_capacity = 65'536;
    if (stream.pipe.is_open() && !read_available(stream.pipe.number(), stream.unread, pipe_capacity)) {
        stream.pipe = {};
    }
}

std::string ChildProcess::take_output() {
    drain(output_);
    return std::exchange(output_.unread, {});
}

std::string ChildProcess::take_errors() {
    drain(errors_);
    return std::exchange(errors_.unread, {});
}

bool ChildProcess::write_input(std::string_view bytes) {
    return ::send(input_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT) == std::ssize(bytes);
}

void ChildProcess::close_input() {
    input_ = {};
}

void ChildProcess::request_stop() {
    send_signal(SIGTERM);
}

void ChildProcess::send_signal(int signal) {
    if (!wait(0)) {  // Once it has been waited for, its id may be another process's.
        ::kill(id_, signal);
    }
}

std::optional<int> ChildProcess::wait(Seconds timeout) {
    constexpr Seconds check_interval = 0.005;
    const Seconds deadline = steady_now() + timeout;
    while (!exit_code_) {
        if (int status = 0; ::waitpid(id_, &status, WNOHANG) == id_) {
            exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : exit_code_of_signals + WTERMSIG(status);
        } else if (steady_now() >= deadline) {
            break;
        } else {
            wait_until_ready(std::array{output_.pipe.number(), errors_.pipe.number()}, {}, check_interval);
        }
        drain(output_);
        drain(errors_);
    }
    return exit_code_;
}

}  // namespace breakwater
