#include "shared/query/lan_search.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "shared/os/clock.h"

namespace breakwater {
namespace {

constexpr Seconds round_interval = 1;
constexpr Seconds silence_before_unlisting = 3.5;
constexpr std::size_t max_found_servers = 512;

std::vector<Endpoint> lan_endpoints() {
    std::vector<Endpoint> endpoints;
    for (const NetworkInterface& interface : local_interfaces()) {
        for (std::uint16_t port = first_lan_port; port <= last_lan_port; ++port) {
            // Loopback and tunnels have no broadcast, but a server on this machine can be asked.
            endpoints.push_back({interface.address, port});
            if (interface.broadcast != 0) {
                endpoints.push_back({interface.broadcast, port});
            }
        }
    }
    return endpoints;
}

}  // namespace

LanSearch::LanSearch(std::vector<Endpoint> targets) : targets_(std::move(targets)) {
    socket_.allow_broadcast();
}

void LanSearch::poll(Seconds now) {
    for (std::size_t count = 0; count < max_found_servers; ++count) {
        const std::optional<Datagram> reply = socket_.receive();
        if (!reply) {
            break;
        }
        take_reply(*reply, now);
    }
    if (now >= next_round_) {
        ask_everywhere(now);
    }
    std::erase_if(servers_,
                  [now](const FoundServer& each) { return now - each.heard_at > silence_before_unlisting; });
}

const std::vector<FoundServer>& LanSearch::search_for(Seconds duration) {
    const Seconds deadline = steady_now() + duration;
    while (steady_now() < deadline) {
        poll(steady_now());
        wait_until_ready(std::array{socket_.descriptor()}, {}, std::min(deadline, next_round_) - steady_now());
    }
    return servers_;
}

void LanSearch::ask_everywhere(Seconds now) {
    next_round_ = now + round_interval;
    questions_.clear();
    for (const Endpoint& target : targets_.empty() ? lan_endpoints() : targets_) {
        socket_.send(target, a2s::encode_request({}));
    }
}

void LanSearch::take_reply(const Datagram& reply, Seconds now) {
    const auto question = std::ranges::find(questions_, reply.from, &Question::to);
    if (question == questions_.end()) {
        const std::optional<std::uint32_t> challenge = a2s::decode_challenge(reply.bytes);
        if (challenge && questions_.size() < max_found_servers) {
            questions_.push_back({reply.from, now});
            socket_.send(reply.from, a2s::encode_request({.challenge = *challenge}));
        }
    } else if (const std::optional<a2s::ServerInfo> info = a2s::decode_info(reply.bytes)) {
        add({.endpoint = reply.from, .info = *info, .ping_ms = (now - question->asked_at) * 1000, .heard_at = now});
    }
}

void LanSearch::add(const FoundServer& found) {
    std::erase_if(servers_, [&found](const FoundServer& each) {
        return each.endpoint == found.endpoint && each.info.instance != found.info.instance;  // It restarted.
    });
    const auto known =
        std::ranges::find(servers_, found.info.instance, [](auto& each) { return each.info.instance; });
    if (known == servers_.end()) {
        if (servers_.size() < max_found_servers) {
            servers_.push_back(found);
        }
    } else if (known->endpoint == found.endpoint) {  // Its first address stays, so that the list holds still.
        *known = found;
    }
    std::ranges::sort(servers_, {},
                      [](const FoundServer& each) { return std::tie(each.info.name, each.endpoint); });
}

}  // namespace breakwater
