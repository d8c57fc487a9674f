// Who a request is really from, and which site's page sent it.
#pragma once

#include <cstdint>
#include <optional>

#include "shared/http/http_message.h"
#include "shared/net/transport.h"

namespace breakwater {

struct WebGuest {
    std::uint32_t address = 0;
    Carrier carrier = Carrier::web;

    bool operator==(const WebGuest&) const = default;
};

/// Only `proxy` is believed, and only in the last entry of X-Forwarded-For, which it wrote itself. A guest who
/// reached it by IPv6 gets an address in 240.0.0.0/4 that stands for their /64, so that bans and limits hold for
/// them.
WebGuest guest_of(const HttpRequest& request, std::uint32_t peer, std::optional<std::uint32_t> proxy);

/// A browser lets any site's page open a WebSocket to any server, and names that site in Origin. A program that is
/// no browser sends none.
bool is_from_own_page(const HttpRequest& request);

}  // namespace breakwater
