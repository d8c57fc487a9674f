#include "shared/os/datagram_batch.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include <cassert>

namespace breakwater {

void DatagramBatch::add(const Endpoint& to, std::span<const std::uint8_t> header,
                        std::span<const std::uint8_t> payload) {
    assert(!is_full());
    receivers_[count_] = to;
    sizes_[count_++] = header.size() + payload.size();
    bytes_.insert(bytes_.end(), header.begin(), header.end());
    bytes_.insert(bytes_.end(), payload.begin(), payload.end());
}

std::size_t DatagramBatch::send(int socket) {
    if (count_ == 0) {
        return 0;
    }
    std::array<sockaddr_in, capacity> addresses{};
    std::array<iovec, capacity> parts{};
    std::array<mmsghdr, capacity> messages{};
    for (std::size_t index = 0, offset = 0; index < count_; offset += sizes_[index++]) {
        addresses[index] = {AF_INET, htons(receivers_[index].port), {htonl(receivers_[index].address)}};
        parts[index] = {&bytes_[offset], sizes_[index]};
        messages[index].msg_hdr = {&addresses[index], sizeof(sockaddr_in), &parts[index], 1};
    }
    // sendmmsg() stops at a datagram that fails, and returns -1 if that is the first. That one is then skipped.
    for (std::size_t next = 0; next < count_;) {
        next +=
            std::max(::sendmmsg(socket, &messages[next], static_cast<unsigned>(count_ - next), MSG_NOSIGNAL), 1);
    }
    std::size_t sent_bytes = 0;
    for (const mmsghdr& message : messages) {
        sent_bytes += message.msg_len;
    }
    count_ = 0;
    bytes_.clear();
    return sent_bytes;
}

}  // namespace breakwater
