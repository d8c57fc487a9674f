#include "shared/os/endpoint.h"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <algorithm>
#include <bit>
#include <charconv>

#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

std::uint32_t ipv4_of(const sockaddr& address) {
    return ntohl(std::bit_cast<sockaddr_in>(address).sin_addr.s_addr);
}

}  // namespace

std::uint16_t parse_port(std::string_view text) {
    std::uint16_t port = 0;
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), port);
    if (failure != std::errc() || end != text.end() || port == 0) {
        throw InputError(in_quotes(text) + " is not a port; use a number from 1 to 65535");
    }
    return port;
}

std::string to_string(const Endpoint& endpoint) {
    return fmt::format("{}:{}", address_text(endpoint.address), endpoint.port);
}

std::string address_text(std::uint32_t address) {
    return fmt::format("{}.{}.{}.{}", address >> 24U, (address >> 16U) & 0xFFU, (address >> 8U) & 0xFFU,
                       address & 0xFFU);
}

std::optional<std::uint32_t> parse_address(std::string_view text) {
    in_addr address{};
    if (text.find('\0') != std::string_view::npos ||
        ::inet_pton(AF_INET, std::string(text).c_str(), &address) != 1) {
        return std::nullopt;
    }
    return ntohl(address.s_addr);
}

std::optional<Ipv6Address> parse_ipv6_address(const std::string& text) {
    Ipv6Address address{};
    return ::inet_pton(AF_INET6, text.c_str(), address.data()) == 1 ? std::optional(address) : std::nullopt;
}

std::optional<AddressRange> parse_address_range(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::optional<std::uint32_t> address = parse_address(text.substr(0, slash));
    const std::string_view length = slash == std::string_view::npos ? "32" : text.substr(slash + 1);
    unsigned bits = 0;
    const auto [end, failure] = std::from_chars(length.begin(), length.end(), bits);
    if (!address || failure != std::errc() || end != length.end() || bits > 32) {
        return std::nullopt;
    }
    const auto mask = static_cast<std::uint32_t>(~std::uint64_t{0} << (32 - bits));
    return AddressRange{*address & mask, static_cast<int>(bits)};
}

std::string to_string(const AddressRange& range) {
    return range.bits == 32 ? address_text(range.first)
                            : fmt::format("{}/{}", address_text(range.first), range.bits);
}

Endpoint resolve_endpoint(const std::string& host_and_port, std::uint16_t port_if_absent) {
    const std::string_view text = trimmed(host_and_port);
    const std::size_t colon = text.find(':');
    if (colon != text.rfind(':')) {
        throw InputError(in_quotes(text) + " is not HOST or HOST:PORT; IPv6 is not supported");
    }
    const std::string host(text.substr(0, colon));
    if (host.empty()) {
        throw InputError(in_quotes(text) + " names no host; use HOST or HOST:PORT");
    }
    const std::uint16_t port =
        colon == std::string_view::npos ? port_if_absent : parse_port(text.substr(colon + 1));

    const addrinfo wanted{.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    addrinfo* found = nullptr;
    if (const int failure = ::getaddrinfo(host.c_str(), nullptr, &wanted, &found); failure != 0) {
        throw std::runtime_error(
            fmt::format("cannot find an IPv4 address for {}: {}", in_quotes(host), ::gai_strerror(failure)));
    }
    const Endpoint endpoint{ipv4_of(*found->ai_addr), port};
    ::freeaddrinfo(found);
    return endpoint;
}

std::vector<NetworkInterface> local_interfaces() {
    std::vector<NetworkInterface> interfaces;
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) {
        return interfaces;
    }
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
            (entry->ifa_flags & IFF_UP) == 0) {
            continue;
        }
        const std::uint32_t address = ipv4_of(*entry->ifa_addr);
        // Work out the broadcast address from the mask, as an address that was added by hand often has none set.
        const bool broadcasts = (entry->ifa_flags & IFF_BROADCAST) != 0 && entry->ifa_netmask != nullptr;
        interfaces.push_back({address, broadcasts ? address | ~ipv4_of(*entry->ifa_netmask) : 0});
    }
    ::freeifaddrs(first);
    std::ranges::stable_partition(interfaces, [](const auto& each) { return !is_loopback(each.address); });
    return interfaces;
}

std::vector<Endpoint> join_addresses(const Endpoint& bound) {
    if (bound.address != any_address) {
        return {bound};
    }
    std::vector<Endpoint> endpoints;
    for (const NetworkInterface& interface : local_interfaces()) {
        endpoints.push_back({interface.address, bound.port});
    }
    return endpoints;
}

}  // namespace breakwater
