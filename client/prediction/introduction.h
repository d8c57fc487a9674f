#pragma once

#include "client/prediction/client.h"
#include "shared/net/handshake.h"

namespace breakwater {

/// The start of one connection: the greetings, the seal, and each side's proof of who it is.
class Introduction {
public:
    /// Who the client is, and whom it expects. It outlasts a connection.
    struct Terms {
        std::string name;
        Identity identity;
        std::uint64_t visit = 0;
        std::string server_key;  ///< The only fingerprint that will do, or empty for any.
        bool spectator = false;
    };

    /// Sends the first messages. All three references must outlive it.
    Introduction(SealedTransport& transport, PeerId server, const ClientOptions& options, const Terms& terms);

    /// Takes each reliable message until is_done(). If the connection must end, returns why, as a line for the
    /// player.
    std::optional<Farewell> take(Bytes bytes);

    [[nodiscard]] bool is_done() const { return step_ == Step::done; }

    /// The fingerprint that the server has proved, even if it is the wrong one. Empty until then.
    [[nodiscard]] const std::string& server_key() const { return server_key_; }
    [[nodiscard]] bool is_admin() const { return is_admin_; }

    /// Whether the client has a password that the server did not ask for, and so did not prove.
    [[nodiscard]] bool is_password_unused() const { return !options_.password.empty() && challenge_.empty(); }

private:
    /// What the server is to send next.
    enum class Step : std::uint8_t { greeting, key_answer, welcome, done };

    std::optional<Farewell> on_greeting(const Greeting& greeting);
    std::optional<Farewell> on_answer(const KeyAnswer& answer);
    std::optional<Farewell> on_welcome(const Welcome& welcome);
    [[nodiscard]] bool uses_password() const { return !options_.password.empty() && !challenge_.empty(); }
    void send(const Message& message);

    SealedTransport& transport_;
    PeerId server_;
    const ClientOptions& options_;
    const Terms& terms_;
    Step step_ = Step::greeting;
    Greeting own_greeting_;
    Greetings greetings_;
    std::string challenge_;
    std::optional<ClientHandshake> handshake_;  ///< Its secret is let go once the seal is made.
    std::optional<Transcript> transcript_;
    std::string server_key_;
    bool is_admin_ = false;
};

}  // namespace breakwater
