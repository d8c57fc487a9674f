#include "shared/os/descriptor.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <system_error>
#include <vector>

namespace breakwater {

Descriptor::~Descriptor() {
    if (is_open()) {
        ::close(number_);
    }
}

bool wait_until_ready(std::span<const int> readers, std::span<const int> writers, Seconds timeout) {
    constexpr Seconds longest_wait = 86'400;
    std::vector<pollfd> watched;
    for (const int reader : readers) {
        watched.push_back({.fd = reader, .events = POLLIN});
    }
    for (const int writer : writers) {
        watched.push_back({.fd = writer, .events = POLLOUT});
    }
    const auto milliseconds = static_cast<int>(std::ceil(std::clamp(timeout, 0.0, longest_wait) * 1000));
    return ::poll(watched.data(), watched.size(), milliseconds) > 0;
}

bool read_available(int descriptor, std::string& bytes, std::size_t max_bytes) {
    if (max_bytes == 0 || !wait_until_ready({&descriptor, 1}, {}, 0)) {
        return true;
    }
    const std::size_t old_size = bytes.size();
    bytes.resize(old_size + max_bytes);
    const ssize_t count = ::read(descriptor, bytes.data() + old_size, max_bytes);
    const bool try_later = count < 0 && (errno == EAGAIN || errno == EINTR);
    bytes.resize(old_size + std::max<ssize_t>(count, 0));
    return count > 0 || try_later;
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno == EAGAIN) {
            wait_until_ready({}, {&descriptor, 1}, 1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

std::string last_system_error() {
    return std::generic_category().message(errno);
}

}  // namespace breakwater
