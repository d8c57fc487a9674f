#include "server/web/web_port.h"

#include "server/web/guest.h"
#include "shared/os/clock.h"

namespace breakwater {
namespace {

HttpLimits limits_behind(std::optional<std::uint32_t> proxy) {
    HttpLimits limits = WebPort::limits;
    limits.proxy = proxy;
    return limits;
}

}  // namespace

WebPort::WebPort(const Endpoint& local, WebPage page, std::optional<std::uint32_t> proxy, int max_clients)
    : page_(std::move(page)),
      proxy_(proxy),
      transport_(WebSocketTransport::serve(max_clients)),
      http_(local, limits_behind(proxy), [this](HttpCall& call) { answer(call); }) {}

void WebPort::answer(HttpCall& call) {
    const HttpRequest& request = call.request();
    const WebGuest guest = guest_of(request, call.address(), proxy_);
    if (!spend_request(guest.address)) {
        call.respond(text_response(429, "too many requests came from your address. Try again in a moment\n"));
    } else if (request.path != websocket_path) {
        call.respond(page_.respond_to(request));
    } else if (!request.asks_for_websocket) {
        call.respond(
            text_response(426, "this is the game's WebSocket. A proxy must pass on Upgrade and Connection\n"));
    } else if (!is_from_own_page(request)) {
        call.respond(text_response(403, "Origin does not match Host. A proxy must pass on Host as it came\n"));
    } else {
        transport_->welcome({call.take_socket(), std::string(request.header("sec-websocket-key")),
                             std::string(request.header("sec-websocket-version")), address_text(guest.address),
                             guest.carrier});
    }
}

bool WebPort::spend_request(std::uint32_t address) {
    const Seconds now = steady_now();
    if (now >= next_sweep_) {
        next_sweep_ = now + 1;
        std::erase_if(requests_, [now](const auto& entry) { return entry.second.is_repaid(now); });
    }
    return requests_.try_emplace(address, requests_per_address).first->second.spend(now);
}

}  // namespace breakwater
