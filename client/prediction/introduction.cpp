#include "client/prediction/introduction.h"

#include <fmt/core.h>

#include "shared/net/password.h"
#include "shared/net/rules_fingerprint.h"
#include "shared/text/version.h"

namespace breakwater {
namespace {

Farewell refusal(const ClientOptions& options, const Farewell& farewell) {
    return {fmt::format("refused by {}: {}", options.server_label, farewell.reason), farewell.may_return};
}

Farewell distrust(const ClientOptions& options, std::string_view reason, bool may_return = false) {
    return {fmt::format("cannot trust {}: {}", options.server_label, reason), may_return};
}

}  // namespace

Introduction::Introduction(SealedTransport& transport, PeerId server, const ClientOptions& options,
                           const Terms& terms)
    : transport_(transport),
      server_(server),
      options_(options),
      terms_(terms),
      own_greeting_{options.sealed ? protocol_version : plain_protocol_version, std::string(product_version()),
                    options.simulate ? rules_fingerprint() : 0},
      greetings_{encode(own_greeting_)} {
    transport_.send(server_, Channel::control, greetings_.client);
    if (options.sealed) {
        send(handshake_.emplace().offer());
    }
}

std::optional<Farewell> Introduction::take(Bytes bytes) {
    if (const auto greeting = step_ == Step::greeting ? decode_greeting(bytes) : std::nullopt) {
        greetings_.server.assign(bytes.begin(), bytes.end());
        return on_greeting(*greeting);
    }
    const std::optional<Message> message = decode_message(bytes);
    if (message && std::holds_alternative<Farewell>(*message)) {
        return refusal(options_, std::get<Farewell>(*message));
    }
    if (message && step_ == Step::key_answer && std::holds_alternative<KeyAnswer>(*message)) {
        return on_answer(std::get<KeyAnswer>(*message));
    }
    if (message && step_ == Step::welcome && std::holds_alternative<Welcome>(*message)) {
        return on_welcome(std::get<Welcome>(*message));
    }
    return distrust(options_, "it sent a damaged message, or one out of turn", true);
}

std::optional<Farewell> Introduction::on_greeting(const Greeting& greeting) {
    if (const std::string reason = incompatibility(own_greeting_, greeting); !reason.empty()) {
        return refusal(options_, {reason});
    }
    challenge_ = greeting.challenge;
    step_ = options_.sealed ? Step::key_answer : Step::done;
    if (!options_.sealed) {
        send(Join{terms_.name, uses_password() ? password_proof(options_.password, challenge_) : "",
                  terms_.spectator});
    }
    return std::nullopt;
}

std::optional<Farewell> Introduction::on_answer(const KeyAnswer& answer) {
    const std::optional<Agreement> agreement = handshake_->accept(greetings_, answer);
    handshake_.reset();
    if (!agreement) {
        return distrust(options_, "its signature is wrong, so something on the way has changed the messages", true);
    }
    server_key_ = fingerprint_of(answer.key);
    if (!terms_.server_key.empty() && server_key_ != terms_.server_key) {
        return distrust(options_,
                        fmt::format("its key is {}, and {} was expected", server_key_, terms_.server_key));
    }
    transport_.seal(server_, agreement->keys);
    transcript_ = agreement->transcript;
    step_ = Step::welcome;
    constexpr auto role = Transcript::End::client;
    send(Join{.name = terms_.name,
              .proof = uses_password() ? transcript_->prove(role, options_.password) : "",
              .spectator = terms_.spectator,
              .key = terms_.identity.public_key(),
              .signature = transcript_->sign(role, terms_.identity),
              .visit = terms_.visit});
    return std::nullopt;
}

std::optional<Farewell> Introduction::on_welcome(const Welcome& welcome) {
    if (uses_password() && !transcript_->is_proved(Transcript::End::server, welcome.proof, options_.password)) {
        return distrust(options_, "it does not know the password, so it may be an impostor");
    }
    is_admin_ = welcome.is_admin;
    step_ = Step::done;
    return std::nullopt;
}

void Introduction::send(const Message& message) {
    transport_.send(server_, Channel::control, encode(message));
}

}  // namespace breakwater
