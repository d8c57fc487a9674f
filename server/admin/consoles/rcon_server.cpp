#include "server/admin/consoles/rcon_server.h"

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

bool RconServer::Caller::wants_input() const {
    return !input_ended && outgoing.empty() && rcon::parse(incoming).result == rcon::Parsed::Result::incomplete;
}

RconServer::RconServer(const Endpoint& local, std::string password, Execute execute)
    : listener_(local), password_(std::move(password)), execute_(std::move(execute)) {}

void RconServer::list_descriptors(std::vector<int>& readers, std::vector<int>& writers) const {
    readers.push_back(listener_.descriptor());
    for (const Caller& caller : callers_) {
        if (caller.wants_input()) {
            readers.push_back(caller.stream.descriptor());
        } else if (!caller.outgoing.empty()) {
            writers.push_back(caller.stream.descriptor());
        }
    }
}

void RconServer::poll(Seconds now) {
    std::erase_if(guess_again_at_, [now](const auto& entry) { return entry.second <= now; });
    if (std::optional<TcpStream> stream = listener_.accept()) {
        callers_.push_back({.stream = std::move(*stream), .opened_at = now});
    }
    if (callers_.size() > max_connections) {
        // If all the others have logged in, this is the newcomer.
        callers_.erase(std::ranges::find(callers_, false, &Caller::logged_in));
    }
    for (auto caller = callers_.begin(); caller != callers_.end();) {
        caller = serve(*caller, now) ? std::next(caller) : callers_.erase(caller);
    }
}

bool RconServer::serve(Caller& caller, Seconds now) {
    if (caller.wants_input()) {
        caller.input_ended = !read_available(caller.stream.descriptor(), caller.incoming, rcon::max_body_bytes);
    }
    while (caller.stream.send_some(caller.outgoing)) {
        if (!caller.logged_in && now - caller.opened_at > login_timeout) {
            return false;
        }
        if (!caller.outgoing.empty()) {
            return true;
        }
        const rcon::Parsed next = rcon::parse(caller.incoming);
        if (next.result != rcon::Parsed::Result::complete) {
            return caller.wants_input();
        }
        if (next.packet.type == rcon::login && guess_again_at_.contains(caller.stream.remote().address)) {
            return true;
        }
        caller.incoming.erase(0, next.bytes);
        caller.outgoing = rcon::encode(reply_to(caller, next.packet, now));
        if (caller.logged_in && next.packet.type == rcon::output) {
            caller.outgoing += rcon::encode({next.packet.id, rcon::output, std::string(rcon::end_mark)});
        }
    }
    return false;
}

rcon::Packet RconServer::reply_to(Caller& caller, const rcon::Packet& request, Seconds now) {
    const std::uint32_t address = caller.stream.remote().address;
    if (request.type == rcon::login) {
        caller.logged_in = !password_.empty() && is_same_secret(request.body, password_);
        if (caller.logged_in) {
            return {request.id, rcon::login_result};
        }
        guess_again_at_[address] = now + delay_after_wrong_password;
        log_warning("wrong RCON password from " + address_text(address));
    }
    if (!caller.logged_in) {
        return {rcon::refused_id, rcon::login_result};
    }
    // Every packet gets a reply: clients find the end of a long one by sending an empty packet after the command.
    const bool is_command = request.type == rcon::command;
    return {request.id, rcon::output, is_command ? execute_(request.body, "RCON " + address_text(address)) : ""};
}

}  // namespace breakwater
