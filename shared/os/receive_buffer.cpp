#include "shared/os/receive_buffer.h"

#include <sys/socket.h>

namespace breakwater {

int receive_buffer_bytes(int socket) {
    int bytes = 0;
    socklen_t length = sizeof bytes;
    getsockopt(socket, SOL_SOCKET, SO_RCVBUF, &bytes, &length);
    // Linux reports twice what it granted, to allow for its own bookkeeping.
    return bytes / 2;
}

}  // namespace breakwater
