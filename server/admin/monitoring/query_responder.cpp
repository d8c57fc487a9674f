#include "server/admin/monitoring/query_responder.h"

#include <sodium.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "shared/settings/figure.h"
#include "shared/text/version.h"

namespace breakwater {
namespace {

/// A challenge is good for this long at least, and twice as long at most.
constexpr Seconds challenge_period = 30;

constexpr std::size_t address_groups = 1024;

std::vector<a2s::Player> listed_players(const Status& status) {
    std::vector<a2s::Player> players;
    for (const auto* seats : {&status.players, &status.bots}) {
        for (const PlayerReport& player : *seats) {
            players.push_back({player.name, player.score, static_cast<float>(status.taken_at - player.joined_at)});
        }
    }
    return players;
}

std::vector<a2s::Rule> listed_rules(const Status& status) {
    std::vector<a2s::Rule> rules{{"mode", status.mode},
                                 {"players", std::to_string(status.players.size() + status.bots.size())},
                                 {"bots", std::to_string(status.bots.size())},
                                 {"max_players", std::to_string(status.max_players)},
                                 {"spectators", std::to_string(status.spectators.size())}};
    Tuning tuning = status.tuning;
    for (const Figure& figure : figures_of(tuning)) {
        rules.push_back({figure.setting.key, figure.text()});
    }
    return rules;
}

}  // namespace

QueryResponder::QueryResponder() : by_address_(address_groups, {max_replies_per_address, max_replies_per_address}) {
    static_assert(sizeof key_ == crypto_shorthash_KEYBYTES);
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium could not start");
    }
    randombytes_buf(key_.data(), key_.size());
    randombytes_buf(&instance_, sizeof instance_);
}

std::vector<std::string> QueryResponder::answer(const Endpoint& from, std::string_view datagram,
                                                const Status& status, Seconds now) {
    const std::optional<a2s::QueryRequest> request = a2s::decode_request(datagram);
    if (!request) {
        return {};
    }
    const std::uint32_t challenge = challenge_for(from.address, now);
    if (request->challenge != challenge &&
        request->challenge != challenge_for(from.address, now - challenge_period)) {
        return challenges_.spend(now) ? std::vector{a2s::encode_challenge(challenge)} : std::vector<std::string>{};
    }
    Allowance& own = by_address_.at(keyed_hash(from.address, -1) % by_address_.size());
    const bool allowed = (is_loopback(from.address) || own.spend(now)) && replies_.spend(now);
    return allowed ? a2s::split_reply(reply_to(request->query, status), ++replies_sent_)
                   : std::vector<std::string>{};
}

std::uint32_t QueryResponder::keyed_hash(std::uint32_t address, std::int64_t period) const {
    const auto message = std::bit_cast<std::array<unsigned char, 16>>(std::array<std::int64_t, 2>{address, period});
    std::array<unsigned char, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), message.data(), message.size(), key_.data());
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(hash));
}

std::uint32_t QueryResponder::challenge_for(std::uint32_t address, Seconds time) const {
    // Clients send 0 or -1 to ask for a challenge, so neither may be one.
    const std::uint32_t hash = keyed_hash(address, static_cast<std::int64_t>(time / challenge_period));
    return std::clamp(hash, 1U, a2s::no_challenge - 1);
}

std::string QueryResponder::reply_to(a2s::Query query, const Status& status) const {
    if (query == a2s::Query::players) {
        return a2s::encode_players(listed_players(status));
    }
    if (query == a2s::Query::rules) {
        return a2s::encode_rules(listed_rules(status));
    }
    return a2s::encode_info({.name = status.name,
                             .map = status.map,
                             .mode = status.mode,
                             .version = std::string(product_version()),
                             .players = static_cast<int>(status.players.size() + status.bots.size()),
                             .max_players = status.max_players,
                             .password = status.password,
                             .instance = instance_,
                             .bots = static_cast<int>(status.bots.size())});
}

}  // namespace breakwater
