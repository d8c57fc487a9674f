#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace breakwater {

constexpr std::uint32_t any_address = 0;
constexpr std::uint32_t loopback_address = 0x7F000001;

/// An IPv4 address and a port, both in the machine's own byte order.
struct Endpoint {
    std::uint32_t address = any_address;
    std::uint16_t port = 0;

    auto operator<=>(const Endpoint&) const = default;
};

/// Such as "127.0.0.1:27015".
std::string to_string(const Endpoint& endpoint);

/// Such as "127.0.0.1".
std::string address_text(std::uint32_t address);

/// Takes four numbers with dots between them, and no names.
std::optional<std::uint32_t> parse_address(std::string_view text);

using Ipv6Address = std::array<std::uint8_t, 16>;

std::optional<Ipv6Address> parse_ipv6_address(const std::string& text);

/// The addresses that share their first `bits` bits.
struct AddressRange {
    std::uint32_t first = 0;
    int bits = 32;

    [[nodiscard]] bool contains(std::uint32_t address) const {
        return std::uint64_t{address ^ first} >> (32 - bits) == 0;
    }
};

/// Takes "10.0.0.0/8", or one address.
std::optional<AddressRange> parse_address_range(std::string_view text);

/// As parse_address_range() takes it. One address has no "/32".
std::string to_string(const AddressRange& range);

/// Takes a number from 1 to 65535. Throws InputError.
std::uint16_t parse_port(std::string_view text);

constexpr bool is_loopback(std::uint32_t address) {
    return address >> 24U == loopback_address >> 24U;
}

/// Resolves HOST[:PORT] to IPv4. Throws InputError for a bad port, and std::runtime_error for an unknown name.
Endpoint resolve_endpoint(const std::string& host_and_port, std::uint16_t port_if_absent);

struct NetworkInterface {
    std::uint32_t address = 0;
    std::uint32_t broadcast = 0;  ///< 0 where there is none, as on loopback and tunnels.
};

/// The IPv4 addresses of this machine's interfaces that are up, with loopback last.
std::vector<NetworkInterface> local_interfaces();

/// Where players can reach a socket that is bound to `bound`, with loopback last.
std::vector<Endpoint> join_addresses(const Endpoint& bound);

}  // namespace breakwater
