#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "shared/os/endpoint.h"

namespace breakwater {

/// Datagrams that leave a UDP socket in one system call.
class DatagramBatch {
public:
    /// Few enough that they are still in the cache when they go.
    static constexpr std::size_t capacity = 16;

    /// The datagram is a copy of `header` and then `payload`. The batch must not be full.
    void add(const Endpoint& to, std::span<const std::uint8_t> header, std::span<const std::uint8_t> payload);

    [[nodiscard]] bool is_full() const { return count_ == capacity; }

    /// Empties the batch, and returns the bytes that went. One that the system refuses is lost, and the rest go on.
    std::size_t send(int socket);

private:
    std::array<Endpoint, capacity> receivers_;
    std::array<std::size_t, capacity> sizes_{};
    std::size_t count_ = 0;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace breakwater
