#include "shared/net/handshake.h"

#include <fmt/core.h>

#include "shared/net/password.h"
#include "shared/net/sodium_calls.h"

namespace breakwater {
namespace {

constexpr std::size_t transcript_bytes = 32;

static_assert(sizeof(SessionKeys::sending) == crypto_kx_SESSIONKEYBYTES);

/// Makes a key pair for one connection. Returns the secret half.
std::string make_fresh_key(std::string& public_half) {
    start_sodium();
    public_half.resize(crypto_kx_PUBLICKEYBYTES);
    std::string secret(crypto_kx_SECRETKEYBYTES, '\0');
    crypto_kx_keypair(writable_bytes(public_half), writable_bytes(secret));
    return secret;
}

/// `exchange` is libsodium's function for one role. It refuses a key that would give a known result.
std::optional<SessionKeys> session_keys(decltype(&crypto_kx_client_session_keys) exchange, std::string_view own,
                                        std::string_view secret, std::string_view other) {
    SessionKeys keys;
    const bool is_usable = other.size() == crypto_kx_PUBLICKEYBYTES &&
                           exchange(keys.receiving.data(), keys.sending.data(), unsigned_bytes(own),
                                    unsigned_bytes(secret), unsigned_bytes(other)) == 0;
    return is_usable ? std::optional(keys) : std::nullopt;
}

}  // namespace

Transcript::Transcript(const Greetings& greetings, const KeyOffer& offer, const KeyAnswer& answer) {
    std::string parts;
    const auto add = [&parts](const auto& part) {
        parts += fmt::format("{}:", part.size());
        parts.append(part.begin(), part.end());
    };
    add(greetings.client);
    add(greetings.server);
    add(offer.fresh_key);
    add(answer.fresh_key);
    add(answer.key);
    hash_ = digest_of(parts, transcript_bytes);
}

std::string Transcript::sign(End role, const Identity& identity) const {
    return identity.sign(statement(role));
}

bool Transcript::is_signed(End role, std::string_view signature, std::string_view public_key) const {
    return is_signature(signature, statement(role), public_key);
}

std::string Transcript::prove(End role, std::string_view password) const {
    return password_proof(password, statement(role));
}

bool Transcript::is_proved(End role, std::string_view proof, std::string_view password) const {
    return proves_password(proof, password, statement(role));
}

std::string Transcript::statement(End role) const {
    return (role == End::client ? "breakwater client " : "breakwater server ") + hash_;
}

ClientHandshake::ClientHandshake() : secret_(make_fresh_key(offer_.fresh_key)) {}

std::optional<Agreement> ClientHandshake::accept(const Greetings& greetings, const KeyAnswer& answer) const {
    const Transcript transcript(greetings, offer_, answer);
    const auto keys = session_keys(crypto_kx_client_session_keys, offer_.fresh_key, secret_, answer.fresh_key);
    if (!keys || !transcript.is_signed(Transcript::End::server, answer.signature, answer.key)) {
        return std::nullopt;
    }
    return Agreement{*keys, transcript};
}

std::optional<AnsweredOffer> answer_offer(const Identity& server, const Greetings& greetings,
                                          const KeyOffer& offer) {
    KeyAnswer answer{.key = server.public_key()};
    const std::string secret = make_fresh_key(answer.fresh_key);
    const auto keys = session_keys(crypto_kx_server_session_keys, answer.fresh_key, secret, offer.fresh_key);
    if (!keys) {
        return std::nullopt;
    }
    const Transcript transcript(greetings, offer, answer);
    answer.signature = transcript.sign(Transcript::End::server, server);
    return AnsweredOffer{answer, {*keys, transcript}};
}

}  // namespace breakwater
