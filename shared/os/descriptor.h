#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "shared/math/time.h"

namespace breakwater {

/// Owns an open file, pipe or socket.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }

    /// Gives up ownership without closing the descriptor.
    void release() { number_ = -1; }

private:
    int number_ = -1;
};

constexpr int standard_input = 0;
constexpr int standard_output = 1;
constexpr int standard_error = 2;

/// Sleeps until one of `readers` has input or has ended, one of `writers` has room, or a signal comes. Returns
/// false if none is ready within `timeout`.
bool wait_until_ready(std::span<const int> readers, std::span<const int> writers, Seconds timeout);

/// Appends up to `max_bytes` of what has arrived, without waiting. Returns false once the input has ended.
bool read_available(int descriptor, std::string& bytes, std::size_t max_bytes);

/// Waits for as long as it takes. Returns false, with the cause in last_system_error(), if not all was written.
bool write_all(int descriptor, std::string_view bytes);

/// Why this thread's last system call failed, such as "Permission denied".
std::string last_system_error();

}  // namespace breakwater
