#include "server/admin/rcon_server.h"

#include <sodium.h>

#include <algorithm>
#include <array>

#include "shared/os/log.h"

namespace breakwater {
namespace {

/// Compares hashes in constant time, so that how long it takes says nothing of the password.
bool is_same_secret(std::string_view guess, std::string_view secret) {
    const auto hash_of = [](std::string_view text) {
        const std::vector<unsigned char> bytes(text.begin(), text.end());
        std::array<unsigned char, crypto_generichash_BYTES> hash{};
        crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
        return hash;
    };
    return sodium_memcmp(hash_of(guess).data(), hash_of(secret).data(), crypto_generichash_BYTES) == 0;
}

}  // namespace

bool RconServer::Connection::wants_input() const {
    return !input_ended && outgoing.empty() && rcon::parse(incoming).result == rcon::Parsed::Result::incomplete;
}

RconServer::RconServer(const Endpoint& local, std::string password, Execute execute)
    : service_(local, max_connections), password_(std::move(password)), execute_(std::move(execute)) {}

void RconServer::poll(Seconds now) {
    std::erase_if(guess_again_at_, [now](const auto& entry) { return entry.second <= now; });
    service_.poll(now, [&](Connection& connection) { return serve(connection, now); });
}

bool RconServer::serve(Connection& connection, Seconds now) {
    if (connection.wants_input()) {
        connection.input_ended =
            !read_available(connection.stream.descriptor(), connection.incoming, rcon::max_body_bytes);
    }
    while (connection.stream.send_some(connection.outgoing)) {
        if (!connection.logged_in && now - connection.opened_at > login_timeout) {
            return false;
        }
        if (!connection.outgoing.empty()) {
            return true;
        }
        const rcon::Parsed next = rcon::parse(connection.incoming);
        if (next.result != rcon::Parsed::Result::complete) {
            return connection.wants_input();
        }
        if (next.packet.type == rcon::login && guess_again_at_.contains(connection.stream.remote().address)) {
            return true;
        }
        connection.incoming.erase(0, next.bytes);
        connection.outgoing = rcon::encode(reply_to(connection, next.packet, now));
        if (connection.logged_in && next.packet.type == rcon::output) {
            connection.outgoing += rcon::encode({next.packet.id, rcon::output, std::string(rcon::end_mark)});
        }
    }
    return false;
}

rcon::Packet RconServer::reply_to(Connection& connection, const rcon::Packet& request, Seconds now) {
    const std::uint32_t address = connection.stream.remote().address;
    if (request.type == rcon::login) {
        connection.logged_in = !password_.empty() && is_same_secret(request.body, password_);
        if (connection.logged_in) {
            return {request.id, rcon::login_result};
        }
        guess_again_at_[address] = now + delay_after_wrong_password;
        log_warning("wrong RCON password from " + address_text(address));
    }
    if (!connection.logged_in) {
        return {rcon::refused_id, rcon::login_result};
    }
    // Clients find the end of a long reply by sending something empty after the command, so all is answered.
    const bool is_command = request.type == rcon::command;
    return {request.id, rcon::output, is_command ? execute_(request.body, "RCON " + address_text(address)) : ""};
}

}  // namespace breakwater
