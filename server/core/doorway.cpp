#include "server/core/doorway.h"

#include <fmt/core.h>

#include "shared/net/password.h"
#include "shared/net/rules_fingerprint.h"
#include "shared/os/endpoint.h"
#include "shared/os/log.h"
#include "shared/text/version.h"

namespace breakwater {
namespace {

constexpr Seconds handshake_limit = 6;
constexpr Seconds pause_after_wrong_password = 1;
constexpr double joins_per_second = 1;

/// Enough for a whole LAN party behind one router to arrive together.
constexpr int most_waiting_per_address = 72;

/// Beyond the server's own places. It is under the transport's spare slots, so a newcomer always gets a hearing.
constexpr std::size_t most_waiting = 80;

/// Those who connected more lately than this are not turned out to make room.
constexpr Seconds fair_hearing = 1;

/// The host's own bots share its address, so it has no limits.
bool is_this_machine(std::string_view address) {
    return is_loopback(parse_address(address).value_or(any_address));
}

}  // namespace

void dismiss(Transport& transport, PeerId peer, std::string_view reason) {
    transport.send(peer, Channel::control, encode(Farewell{std::string(reason)}));
    transport.disconnect(peer);
}

void turn_away(Transport& transport, PeerId peer, std::string_view reason) {
    log_info(fmt::format("refused {}: {}", transport.status(peer).address, reason));
    dismiss(transport, peer, reason);
}

void Doorway::on_connect(PeerId peer, Seconds now) {
    const std::string address = transport_.status(peer).address;
    waiting_[peer] = {.address = address, .connected_at = now};
    const auto shares_address = [&](const auto& entry) { return entry.second.address == address; };
    if (const std::string ban = options_.ban_reason ? options_.ban_reason(address) : ""; !ban.empty()) {
        refuse(peer, "you are banned from this server: " + ban);
    } else if (!is_this_machine(address) &&
               std::ranges::count_if(waiting_, shares_address) > most_waiting_per_address) {
        refuse(peer, "too many clients are joining from your address");
    }
}

void Doorway::on_message(PeerId peer, Bytes bytes) {
    const auto found = waiting_.find(peer);
    if (found == waiting_.end()) {
        return;
    }
    Visitor& visitor = found->second;
    if (bytes.size() > max_client_message_bytes) {
        ++counters_.bad_messages;
        refuse(peer, "the client sent a message that is too long");
        return;
    }
    if (!visitor.greeting) {
        greet(peer, visitor, bytes);
        return;
    }
    const auto message = visitor.join ? std::nullopt : decode_message(bytes);
    if (message && std::holds_alternative<Join>(*message)) {
        visitor.join = std::get<Join>(*message);
    } else {
        ++counters_.bad_messages;
        refuse(peer, "the server expected one request to join");
    }
}

void Doorway::greet(PeerId peer, Visitor& visitor, Bytes bytes) {
    visitor.greeting = decode_greeting(bytes);
    if (!visitor.greeting) {
        ++counters_.bad_messages;
        refuse(peer, "the server expected a Breakwater greeting");
        return;
    }
    visitor.challenge = options_.password.empty() ? "" : random_challenge();
    const Greeting own{protocol_version, std::string(product_version()), rules_fingerprint(), visitor.challenge};
    transport_.send(peer, Channel::control, encode(own));
    if (const std::string reason = incompatibility(*visitor.greeting, own); !reason.empty()) {
        refuse(peer, reason);
    }
}

std::vector<Doorway::Entrant> Doorway::admit(Seconds now) {
    std::erase_if(next_guess_at_, [now](const auto& entry) { return entry.second <= now; });
    std::erase_if(joins_, [now](const auto& entry) { return entry.second.is_repaid(now); });
    std::vector<Entrant> entrants;
    for (auto next = waiting_.begin(); next != waiting_.end();) {
        const auto& [peer, visitor] = *next++;
        const Seconds patience = waiting_.size() > most_waiting ? fair_hearing : handshake_limit;
        std::string_view hindrance;
        if (!visitor.join) {
            hindrance = "joining took too long";
        } else if (next_guess_at_.contains(visitor.address)) {
            hindrance = "too many wrong passwords came from your address";
        } else if (!knows_password(visitor)) {
            next_guess_at_[visitor.address] = now + pause_after_wrong_password;
            refuse(peer, visitor.join->proof.empty() ? "this server needs a password" : "wrong password");
        } else if (!spend_join(visitor.address, now)) {
            hindrance = "clients are joining too often from your address";
        } else {
            entrants.push_back({peer, visitor.address, *visitor.join, visitor.greeting->rules != 0});
            waiting_.erase(entrants.back().peer);
        }
        if (!hindrance.empty() && now - visitor.connected_at > patience) {
            refuse(peer, hindrance);
        }
    }
    return entrants;
}

bool Doorway::knows_password(const Visitor& visitor) const {
    return options_.password.empty() || proves_password(visitor.join->proof, options_.password, visitor.challenge);
}

bool Doorway::spend_join(const std::string& address, Seconds now) {
    // One address may fill the server. It is coming and going that the others would notice.
    const int at_once = std::max(options_.max_players + options_.max_spectators, most_waiting_per_address);
    return is_this_machine(address) ||
           joins_.try_emplace(address, joins_per_second, at_once).first->second.spend(now);
}

void Doorway::refuse_all(std::string_view reason) {
    while (!waiting_.empty()) {
        refuse(waiting_.begin()->first, reason);
    }
}

void Doorway::refuse(PeerId peer, std::string_view reason) {
    ++counters_.refusals;
    turn_away(transport_, peer, reason);
    waiting_.erase(peer);
}

}  // namespace breakwater
