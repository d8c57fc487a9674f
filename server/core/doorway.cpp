#include "server/core/doorway.h"

#include <fmt/core.h>

#include <utility>

#include "shared/net/password.h"
#include "shared/net/rules_fingerprint.h"
#include "shared/os/endpoint.h"
#include "shared/os/log.h"
#include "shared/text/version.h"

namespace breakwater {
namespace {

using End = Transcript::End;

constexpr Seconds handshake_limit = 6;
constexpr Seconds pause_after_wrong_password = 1;
constexpr double joins_per_second = 1;

/// Enough for a whole LAN party behind one router to arrive together.
constexpr int most_waiting_per_address = 72;

/// Past this many, slow joiners are dropped early, so that the transport keeps a spare slot for a newcomer.
constexpr std::size_t most_waiting = 80;

/// The time that a slow connection is given even when too many are waiting.
constexpr Seconds fair_hearing = 1;

/// The host's own bots connect from loopback, so it is exempt from the limits by address. A web client is not, as
/// it may only seem local because of a proxy.
bool is_this_machine(const PeerStatus& peer) {
    return peer.carrier == Carrier::direct && is_loopback(parse_address(peer.address).value_or(any_address));
}

}  // namespace

void dismiss(Transport& transport, PeerId peer, const Farewell& farewell) {
    transport.send(peer, Channel::control, encode(farewell));
    transport.disconnect(peer);
}

void turn_away(Transport& transport, PeerId peer, const Farewell& farewell) {
    log_info(fmt::format("refused {}: {}", transport.status(peer).address, farewell.reason));
    dismiss(transport, peer, farewell);
}

void Doorway::on_connect(PeerId peer, Seconds now) {
    const std::string address = transport_.status(peer).address;
    waiting_[peer] = {.peer = peer, .address = address, .connected_at = now, .its_turn_since = now};
    const auto shares_address = [&](const auto& entry) { return entry.second.address == address; };
    if (const std::string ban = ban_on(address, ""); !ban.empty()) {
        refuse(peer, {ban});
    } else if (!is_this_machine(transport_.status(peer)) &&
               std::ranges::count_if(waiting_, shares_address) > most_waiting_per_address) {
        refuse(peer, {"too many clients are joining from your address", true});
    }
}

void Doorway::on_message(PeerId peer, Bytes bytes) {
    const auto found = waiting_.find(peer);
    if (found == waiting_.end()) {
        return;
    }
    Stranger& stranger = found->second;
    if (bytes.size() > max_client_message_bytes) {
        reject(peer, "the client sent a message that is too long");
        return;
    }
    if (stranger.step == Step::greeting) {
        greet(stranger, bytes);
        return;
    }
    const std::optional<Message> message = decode_message(bytes);
    if (message && stranger.step == Step::key_offer && std::holds_alternative<KeyOffer>(*message)) {
        stranger.offer = std::get<KeyOffer>(*message);
        stranger.step = Step::key_answer;
    } else if (message && stranger.step == Step::join && std::holds_alternative<Join>(*message)) {
        stranger.join = std::get<Join>(*message);
        stranger.step = Step::admission;
    } else {
        reject(peer, stranger.step == Step::key_offer ? "the server expected a key for the seal"
                                                      : "the server expected one request to join");
    }
}

void Doorway::greet(Stranger& stranger, Bytes bytes) {
    const std::optional<Greeting> greeting = decode_greeting(bytes);
    if (!greeting) {
        reject(stranger.peer, "the server expected a Breakwater greeting");
        return;
    }
    const bool is_plain = greeting->protocol == plain_protocol_version;
    stranger.step = is_plain ? Step::join : Step::key_offer;
    stranger.simulates = greeting->rules != 0;
    stranger.challenge = options_.password.empty() ? "" : random_challenge();
    const Greeting own{is_plain ? plain_protocol_version : protocol_version, std::string(product_version()),
                       rules_fingerprint(), stranger.challenge};
    stranger.greetings = {{bytes.begin(), bytes.end()}, encode(own)};
    transport_.send(stranger.peer, Channel::control, stranger.greetings.server);
    if (const std::string reason = incompatibility(*greeting, own); !reason.empty()) {
        refuse(stranger.peer, {reason});
    } else if (is_plain && options_.sealed_only) {
        refuse(stranger.peer, {"this server takes only sealed connections, which need a newer Breakwater"});
    }
}

std::vector<Doorway::Entrant> Doorway::admit(Seconds now, SnapshotPace pace) {
    std::erase_if(next_guess_at_, [now](const auto& entry) { return entry.second <= now; });
    std::erase_if(joins_, [now](const auto& entry) { return entry.second.is_repaid(now); });
    std::multimap<Seconds, Stranger*> oldest_first;
    for (auto& [peer, stranger] : waiting_) {
        oldest_first.emplace(stranger.connected_at, &stranger);
    }
    std::vector<Entrant> entrants;
    const int most_key_checks = most_key_checks_per_tick >> (pace.in_company - 1);
    static_assert(most_key_checks_per_tick >> (longest_snapshot_interval - 1) > 0);
    int key_checks = 0;
    for (const auto& [connected_at, stranger] : oldest_first) {
        const bool needs_key_check = stranger->step == Step::key_answer || stranger->transcript;
        if (const std::string_view hindrance = hindrance_to(*stranger, now); !hindrance.empty()) {
            const Seconds patience = waiting_.size() > most_waiting ? fair_hearing : handshake_limit;
            if (now - stranger->its_turn_since > patience) {
                refuse(stranger->peer, {std::string(hindrance), true});
            }
            continue;
        }
        key_checks += needs_key_check ? 1 : 0;
        if (needs_key_check && key_checks > most_key_checks) {
            stranger->its_turn_since = now;
        } else if (stranger->step == Step::key_answer) {
            stranger->its_turn_since = now;
            answer(*stranger);
        } else if (std::optional<Entrant> entrant = examine(*stranger, now)) {
            waiting_.erase(entrant->peer);
            entrants.push_back(std::move(*entrant));
        }
    }
    return entrants;
}

/// Why the server cannot take the stranger's next step yet, or nothing.
std::string_view Doorway::hindrance_to(const Stranger& stranger, Seconds now) const {
    if (stranger.step != Step::admission) {
        return stranger.step == Step::key_answer ? "" : "joining took too long";
    }
    if (next_guess_at_.contains(stranger.address)) {
        return "too many wrong passwords came from your address";
    }
    const auto joins = joins_.find(stranger.address);
    return joins == joins_.end() || Allowance(joins->second).spend(now)
               ? ""
               : "clients are joining too often from your address";
}

void Doorway::answer(Stranger& stranger) {
    const std::optional<AnsweredOffer> answered =
        answer_offer(options_.identity, stranger.greetings, stranger.offer);
    if (!answered) {
        reject(stranger.peer, "the client's key for the seal is of no use");
        return;
    }
    transport_.send(stranger.peer, Channel::control, encode(answered->answer));
    transport_.seal(stranger.peer, answered->agreement.keys);
    stranger.transcript = answered->agreement.transcript;
    stranger.step = Step::join;
}

/// Refuses the stranger, or lets them in.
std::optional<Doorway::Entrant> Doorway::examine(const Stranger& stranger, Seconds now) {
    const Join& join = stranger.join;
    const std::optional<Transcript>& transcript = stranger.transcript;
    if (!knows_password(stranger)) {
        next_guess_at_[stranger.address] = now + pause_after_wrong_password;
        refuse(stranger.peer, {join.proof.empty() ? "this server needs a password" : "wrong password"});
        return std::nullopt;
    }
    if (transcript && !transcript->is_signed(End::client, join.signature, join.key)) {
        ++counters_.forged_messages;
        reject(stranger.peer, "the client did not prove that its key is its own");
        return std::nullopt;
    }
    const std::string key = transcript ? fingerprint_of(join.key) : "";
    // The address is checked again, as it may have been banned since it connected.
    if (const std::string ban = ban_on(stranger.address, key); !ban.empty()) {
        refuse(stranger.peer, {ban});
        return std::nullopt;
    }
    const PeerStatus peer = transport_.status(stranger.peer);
    spend_join(peer, now);
    if (transcript) {
        const std::string proof =
            options_.password.empty() ? "" : transcript->prove(End::server, options_.password);
        transport_.send(stranger.peer, Channel::control,
                        encode(Welcome{proof, options_.is_admin(key, peer.carrier)}));
    }
    return Entrant{stranger.peer, stranger.address, join, stranger.simulates, key};
}

bool Doorway::knows_password(const Stranger& stranger) const {
    const std::string& password = options_.password;
    const std::string& proof = stranger.join.proof;
    return password.empty() || (stranger.transcript ? stranger.transcript->is_proved(End::client, proof, password)
                                                    : proves_password(proof, password, stranger.challenge));
}

/// What a banned client is told, or nothing.
std::string Doorway::ban_on(const std::string& address, const std::string& key) const {
    std::string reason = options_.ban_reason ? options_.ban_reason(address) : "";
    if (reason.empty() && !key.empty() && options_.key_ban_reason) {
        reason = options_.key_ban_reason(key);
    }
    return reason.empty() ? "" : "you are banned from this server: " + reason;
}

void Doorway::spend_join(const PeerStatus& peer, Seconds now) {
    // The burst lets one address fill the server. The limit is only against joining and leaving over and over.
    const int at_once = std::max(options_.max_players + options_.max_spectators, most_waiting_per_address);
    if (!is_this_machine(peer)) {
        joins_.try_emplace(peer.address, joins_per_second, at_once).first->second.spend(now);
    }
}

void Doorway::refuse_all(const Farewell& farewell) {
    while (!waiting_.empty()) {
        refuse(waiting_.begin()->first, farewell);
    }
}

/// Refuses for a bad message. It may have been damaged on its way, so the client may try again.
void Doorway::reject(PeerId peer, std::string_view reason) {
    ++counters_.bad_messages;
    refuse(peer, {std::string(reason), true});
}

void Doorway::refuse(PeerId peer, const Farewell& farewell) {
    ++counters_.refusals;
    turn_away(transport_, peer, farewell);
    waiting_.erase(peer);
}

}  // namespace breakwater
