#include "shared/os/socket_options.h"

#include <linux/filter.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <netinet/udp.h>
#include <sys/socket.h>

#include <array>

namespace breakwater {

int receive_buffer_bytes(int socket) {
    int bytes = 0;
    socklen_t length = sizeof bytes;
    getsockopt(socket, SOL_SOCKET, SO_RCVBUF, &bytes, &length);
    // Linux reports twice what it granted, to allow for its own bookkeeping.
    return bytes / 2;
}

bool discard_empty_and_long_datagrams(int socket, unsigned most_bytes) {
    constexpr unsigned header_bytes = sizeof(udphdr);
    // A BPF program. A jump holds the steps to skip if true, then if false. The result is how many bytes to keep.
    std::array<sock_filter, 5> steps{{{BPF_LD | BPF_W | BPF_LEN, 0, 0, 0},
                                      {BPF_JMP | BPF_JGT | BPF_K, 0, 2, header_bytes},
                                      {BPF_JMP | BPF_JGT | BPF_K, 1, 0, header_bytes + most_bytes},
                                      {BPF_RET | BPF_K, 0, 0, ~0U},
                                      {BPF_RET | BPF_K, 0, 0, 0}}};
    const sock_fprog program{steps.size(), steps.data()};
    return setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program) == 0;
}

void send_promptly(int socket, int most_unsent_bytes) {
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent_bytes, sizeof most_unsent_bytes);
}

}  // namespace breakwater
