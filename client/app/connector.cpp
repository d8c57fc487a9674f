#include "client/app/connector.h"

#include <fmt/core.h>

#include <utility>

#include "client/app/player_key.h"
#include "shared/net/enet_transport.h"
#include "shared/os/background_worker.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr Seconds server_check_interval = 0.05;
constexpr Seconds farewell_patience = 0.2;

/// Resolves on another thread, as a name server may take many seconds and the player may cancel meanwhile.
std::future<Endpoint> look_up(const std::string& address) {
    auto task = std::make_shared<std::packaged_task<Endpoint()>>(
        [address] { return resolve_endpoint(address, default_port); });
    std::future<Endpoint> result = task->get_future();
    start_thread([task] { (*task)(); }).detach();
    return result;
}

/// Before it closes, the socket waits a moment for the server to hear that the player has left.
std::shared_ptr<Transport> open_link(const Endpoint& server) {
    return {EnetTransport::connect(server).release(), [](EnetTransport* socket) {
                const std::unique_ptr<EnetTransport> owned(socket);
                owned->linger(farewell_patience);
            }};
}

}  // namespace

Connector::Connector(Target target, Invitation invitation, Game& game)
    : target_(std::move(target)),
      invitation_(std::move(invitation)),
      game_(&game),
      known_servers_(user_data_path("known_servers.toml")) {
    rejoin();
}

Connector::~Connector() {
    game_->leave();
}

void Connector::rejoin() {
    step_ = Step::finding;
    new_key_.clear();
    const auto* join = std::get_if<request::JoinServer>(&target_);
    game_->wait(join != nullptr ? "Looking up " + join->address : "Starting the server");
}

void Connector::trust_new_key() {
    if (has_new_key()) {
        known_key_ = new_key_;
        known_servers_.remember(server_label_, known_key_);
        rejoin();
    }
}

void Connector::update(Seconds now, const std::string& name) {
    try {
        watch_server(now);
        if (step_ == Step::joined) {
            note_server_key();
            step_ = game_->has_lost_server() ? Step::ended : step_;
        } else if (const std::optional<Endpoint> server =
                       step_ == Step::finding ? find_server(name) : std::nullopt) {
            invite(*server, name);
        }
    } catch (const std::runtime_error& error) {
        step_ = Step::ended;
        game_->end(error.what());
    }
}

void Connector::watch_server(Seconds now) {
    if (!server_ || now < next_server_check_) {
        return;
    }
    next_server_check_ = now + server_check_interval;
    try {
        server_->update();
    } catch (const std::runtime_error&) {
        has_hosted_ = has_hosted_ || server_->endpoint();
        server_.reset();
        throw;
    }
    for (std::string& refusal : server_->take_refusals()) {
        game_->tell(std::move(refusal));
    }
    if (game_->stage() == Stage::playing) {
        server_->start_bots();
    }
}

std::optional<Endpoint> Connector::find_server(const std::string& name) {
    if (const auto* match = std::get_if<request::Host>(&target_)) {
        if (!server_) {
            request::Host next = *match;
            // The previous server left its replay at this path, so one that Rejoin starts needs another.
            if (has_hosted_ && !next.record.empty() && !is_folder(next.record)) {
                next.record = unused_path(next.record);
            }
            server_.emplace(std::move(next), name, sibling_program("breakwater-server"));
        }
        return server_->endpoint();
    }
    if (!lookup_.valid()) {
        lookup_ = look_up(std::get<request::JoinServer>(target_).address);
    }
    const bool is_known = lookup_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return is_known ? std::optional(lookup_.get()) : std::nullopt;
}

void Connector::invite(const Endpoint& server, const std::string& name) {
    if (server_label_ != to_string(server)) {
        server_label_ = to_string(server);
        known_key_ = server_ ? "" : known_servers_.key_of(server_label_);
    }
    const Seating seating = std::visit([](const auto& target) { return target.seating; }, target_);
    Invitation invitation = invitation_;
    invitation.identity = player_key().identity;
    invitation.name = name;
    invitation.password = seating.password;
    invitation.server_label = server_label_;
    invitation.server_key = required_key();
    invitation.spectate = seating.spectate;
    for (int player = 0; player < (seating.spectate ? 1 : seating.players); ++player) {
        invitation.links.push_back(open_link(server));
    }
    game_->join(std::move(invitation));
    step_ = Step::joined;
    if (!player_key().warning.empty()) {
        game_->tell(printable(player_key().warning));
    }
}

std::string Connector::required_key() const {
    const auto* join = std::get_if<request::JoinServer>(&target_);
    if (join == nullptr) {
        return "";
    }
    return join->server_key.empty() && join->asks_about_new_key ? known_key_ : join->server_key;
}

void Connector::note_server_key() {
    auto* join = std::get_if<request::JoinServer>(&target_);
    const std::optional<ServerProof> proof = game_->server_proof();
    if (join == nullptr || !proof) {
        return;
    }
    const std::string& key = proof->key;
    const bool has_changed = !known_key_.empty() && key != known_key_ && join->server_key.empty();
    if (game_->has_lost_server()) {
        new_key_ = has_changed && join->asks_about_new_key ? key : "";
        return;
    }
    if (has_changed && proof->is_password_unused) {
        throw std::runtime_error(
            fmt::format("cannot trust {}: its key has changed, from {} to {}, and it does not ask for the password",
                        server_label_, known_key_, key));
    }
    if (has_changed) {
        const std::string warning =
            fmt::format("The key of {} has changed, from {} to {}.", server_label_, known_key_, key);
        game_->tell(warning);
        log_warning(warning);
    }
    if (key != known_key_) {
        known_key_ = key;
        known_servers_.remember(server_label_, key);
    }
    join->asks_about_new_key = true;  // A later join comes from the menu, which can ask.
}

}  // namespace breakwater
