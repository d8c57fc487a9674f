#pragma once

namespace breakwater {

/// The size that the system gave a socket's receive buffer, which may be less than was asked for.
int receive_buffer_bytes(int socket);

/// Has the system discard a UDP socket's empty datagrams, and those over `most_bytes`. Returns false if it cannot.
bool discard_empty_and_long_datagrams(int socket, unsigned most_bytes);

/// Has a TCP socket send each write at once, and take no more while `most_unsent_bytes` are still waiting to go.
void send_promptly(int socket, int most_unsent_bytes);

}  // namespace breakwater
