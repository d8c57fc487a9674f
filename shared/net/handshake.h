// How a client and a server agree on the keys of a seal, and prove who they are. It has the shape of SSH's key
// exchange (RFC 4253 and 4252), and docs/protocol.md spells it out. Nothing here sends: the callers do.
#pragma once

#include "shared/net/identity.h"
#include "shared/net/messages.h"
#include "shared/net/sealed_transport.h"

namespace breakwater {

/// Both greetings, byte for byte as they were sent, so that tampering with either spoils the signatures.
struct Greetings {
    std::vector<std::uint8_t> client;
    std::vector<std::uint8_t> server;
};

/// A hash of both greetings, both fresh keys and the server's lasting key. What is signed or proved with it is of
/// no use on any other connection, or in the other role.
class Transcript {
public:
    Transcript(const Greetings& greetings, const KeyOffer& offer, const KeyAnswer& answer);

    enum class End : std::uint8_t { client, server };

    [[nodiscard]] std::string sign(End role, const Identity& identity) const;
    [[nodiscard]] bool is_signed(End role, std::string_view signature, std::string_view public_key) const;

    [[nodiscard]] std::string prove(End role, std::string_view password) const;
    [[nodiscard]] bool is_proved(End role, std::string_view proof, std::string_view password) const;

private:
    [[nodiscard]] std::string statement(End role) const;

    std::string hash_;
};

struct Agreement {
    SessionKeys keys;
    Transcript transcript;
};

/// The client's half. Each connection needs a new one.
class ClientHandshake {
public:
    ClientHandshake();

    [[nodiscard]] const KeyOffer& offer() const { return offer_; }

    /// Nothing unless the owner of `answer.key` signed this very exchange. Whether that is the right key is for the
    /// caller to judge.
    [[nodiscard]] std::optional<Agreement> accept(const Greetings& greetings, const KeyAnswer& answer) const;

private:
    KeyOffer offer_;
    std::string secret_;
};

struct AnsweredOffer {
    KeyAnswer answer;
    Agreement agreement;
};

/// The server's half. Nothing if the offer holds no usable key.
std::optional<AnsweredOffer> answer_offer(const Identity& server, const Greetings& greetings,
                                          const KeyOffer& offer);

}  // namespace breakwater
