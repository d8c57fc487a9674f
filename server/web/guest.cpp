#include "server/web/guest.h"

#include <xxhash.h>

#include "shared/os/endpoint.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

/// An IPv4 address for an IPv6 /64. 240.0.0.0/4 is reserved, so no real guest has one of its addresses.
std::uint32_t stand_in_for(const Ipv6Address& address) {
    constexpr std::size_t network_bytes = 8;
    return 0xF000'0000U | XXH32(address.data(), network_bytes, 0);
}

std::optional<std::uint32_t> forwarded_address(std::string_view list) {
    constexpr std::string_view mapped_prefix = "::ffff:";
    const std::string last = lower_case(trimmed(list.substr(list.rfind(',') + 1)));
    if (const auto address =
            parse_address(last.substr(last.starts_with(mapped_prefix) ? mapped_prefix.size() : 0))) {
        return address;
    }
    const std::optional<Ipv6Address> long_address = parse_ipv6_address(last);
    return long_address ? std::optional(stand_in_for(*long_address)) : std::nullopt;
}

}  // namespace

WebGuest guest_of(const HttpRequest& request, std::uint32_t peer, std::optional<std::uint32_t> proxy) {
    if (peer != proxy) {
        return {peer, Carrier::web};
    }
    const bool is_secure = lower_case(request.header("origin")).starts_with("https://");
    return {forwarded_address(request.header("x-forwarded-for")).value_or(peer),
            is_secure ? Carrier::secure_web : Carrier::web};
}

bool is_from_own_page(const HttpRequest& request) {
    const std::string origin = lower_case(request.header("origin"));
    const std::string host = lower_case(request.header("host"));
    // An Origin leaves out its scheme's usual port, and a Host may have it.
    return !request.headers.contains("origin") || origin == "http://" + host || origin == "https://" + host ||
           origin + ":80" == "http://" + host || origin + ":443" == "https://" + host;
}

}  // namespace breakwater
