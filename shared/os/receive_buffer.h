#pragma once

namespace breakwater {

/// The size that the system gave a socket's receive buffer, which may be less than was asked for.
int receive_buffer_bytes(int socket);

}  // namespace breakwater
