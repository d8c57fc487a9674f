#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/os/descriptor.h"

namespace breakwater {

/// Another program, with pipes to its three standard streams. It never outlives this object, and it gets SIGTERM if
/// the thread that started it dies.
class ChildProcess {
public:
    /// `arguments` starts with the program: a path, or a name on PATH. Each of `environment` is NAME=VALUE, on top
    /// of this process's own. Throws std::runtime_error if the program cannot be started.
    explicit ChildProcess(const std::vector<std::string>& arguments,
                          const std::vector<std::string>& environment = {});

    /// Asks the program to stop, and kills it if it is still running after 3 s.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// What the program has written since the last call. Neither waits.
    std::string take_output();
    std::string take_errors();

    /// Returns false if the program no longer reads, or has fallen far behind. Does not wait.
    bool write_input(std::string_view bytes);
    void close_input();

    /// Sends SIGTERM, or another signal.
    void request_stop();
    void send_signal(int signal);

    /// Its exit code, or 128 plus the signal that ended it. Nothing if it still runs after `timeout`, which may be
    /// 0. What it writes meanwhile is kept for take_output() and take_errors().
    std::optional<int> wait(Seconds timeout);

    [[nodiscard]] int id() const { return id_; }

private:
    struct Stream {
        Descriptor pipe;
        std::string unread;
    };

    static void drain(Stream& stream);

    int id_ = 0;
    std::optional<int> exit_code_;
    Descriptor input_;
    Stream output_;
    Stream errors_;
};

/// The path of a program on PATH, or empty if there is none.
std::string find_program(std::string_view name);

}  // namespace breakwater
