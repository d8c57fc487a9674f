// The parts of Boost.Asio that this folder shares. For .cpp files only, as it is slow to compile.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <chrono>

#include "shared/math/time.h"
#include "shared/os/endpoint.h"

namespace breakwater {

namespace asio = boost::asio;
using AsioError = boost::system::error_code;

/// Naming the executor spares each operation a type-erased call.
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

inline asio::ip::tcp::endpoint to_asio(const Endpoint& endpoint) {
    return {asio::ip::address_v4(endpoint.address), endpoint.port};
}

inline std::chrono::nanoseconds to_duration(Seconds seconds) {
    return std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::duration<Seconds>(seconds));
}

}  // namespace breakwater
