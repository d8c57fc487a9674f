#include "client/app/live_session.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "client/app/player_key.h"
#include "shared/os/background_worker.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr Seconds server_check_interval = 0.05;
constexpr Seconds farewell_patience = 0.2;

/// As long as a server holds a seat.
constexpr Seconds reconnect_time = 60;

/// A name server may take many seconds, and the player may cancel before it answers.
std::future<Endpoint> look_up(const std::string& address) {
    auto task = std::make_shared<std::packaged_task<Endpoint()>>(
        [address] { return resolve_endpoint(address, default_port); });
    std::future<Endpoint> result = task->get_future();
    start_thread([task] { (*task)(); }).detach();
    return result;
}

}  // namespace

LiveSession::LocalPlayer::LocalPlayer(const Endpoint& server, Controller& controller, ClientOptions options)
    : socket(EnetTransport::connect(server)), link(*socket), client(link, controller, std::move(options)) {}

LiveSession::LiveSession(Target target, LiveContext context)
    : target_(std::move(target)),
      context_(std::move(context)),
      known_servers_(user_data_path("known_servers.toml")) {
    if (!player_key().warning.empty()) {
        notices_.push_back({"", printable(player_key().warning)});
    }
}

LiveSession::~LiveSession() {
    leave_server();
}

const Seating& LiveSession::seating() const {
    return std::visit([](const auto& target) -> const Seating& { return target.seating; }, target_);
}

void LiveSession::update(Seconds now) {
    now_ = now;
    try {
        watch_server(now);
        if (failure_.empty()) {
            advance(now);
        }
    } catch (const std::runtime_error& error) {
        failure_ = error.what();
        leave_server();
    }
}

void LiveSession::watch_server(Seconds now) {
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
}

void LiveSession::advance(Seconds now) {
    if (players_.empty()) {
        if (const std::optional<Endpoint> server = find_server()) {
            join_players(*server);
        }
    }
    for (LocalPlayer& local : players_) {
        local.link.conditions() = context_.switches->link;
        local.client.show_prediction(context_.switches->prediction);
        local.client.set_input_delay(context_.switches->input_delay);
        local.client.update(now);
        note_server_key(local.client);
        if (local.client.phase() == ClientPhase::ended) {
            throw std::runtime_error(local.client.end_reason());
        }
        if (local.client.phase() == ClientPhase::connecting && !local.client.is_reconnecting()) {
            break;  // The players join in order, so the first keeps the plain name.
        }
    }
    note_reconnection();
    if (server_ && !players_.empty() && players_.back().client.phase() == ClientPhase::playing) {
        server_->start_bots();
    }
}

std::optional<Endpoint> LiveSession::find_server() {
    if (const auto* match = std::get_if<request::Host>(&target_)) {
        if (!server_) {
            request::Host next = *match;
            // A server that ran has left its replay, so one that Rejoin starts needs another name.
            if (has_hosted_ && !next.record.empty() && !is_folder(next.record)) {
                next.record = unused_path(next.record);
            }
            server_.emplace(std::move(next), context_.name);
        }
        return server_->endpoint();
    }
    if (!lookup_.valid()) {
        lookup_ = look_up(std::get<request::Join>(target_).address);
    }
    const bool is_known = lookup_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return is_known ? std::optional(lookup_.get()) : std::nullopt;
}

void LiveSession::join_players(const Endpoint& server) {
    if (server_label_ != to_string(server)) {
        server_label_ = to_string(server);
        known_key_ = server_ ? "" : known_servers_.key_of(server_label_);
    }
    const Seating& wanted = seating();
    for (int player = 0; player < (wanted.spectate ? 1 : wanted.players); ++player) {
        players_.emplace_back(server, *context_.controllers[player],
                              ClientOptions{.name = context_.name,
                                            .password = wanted.password,
                                            .server_label = server_label_,
                                            .spectator = wanted.spectate,
                                            .maps = context_.maps,
                                            // Each has a key of their own, and so their own race records.
                                            .identity = player_key().identity.relative(player),
                                            .server_key = required_key(),
                                            .reconnect_for = context_.reconnects ? reconnect_time : 0});
    }
}

std::string LiveSession::required_key() const {
    const auto* join = std::get_if<request::Join>(&target_);
    if (join == nullptr) {
        return "";
    }
    return join->server_key.empty() && join->asks_about_new_key ? known_key_ : join->server_key;
}

void LiveSession::note_server_key(const Client& client) {
    auto* join = std::get_if<request::Join>(&target_);
    const std::string& key = client.server_key();
    if (join == nullptr || key.empty() || client.phase() == ClientPhase::connecting) {
        return;
    }
    const bool has_changed = !known_key_.empty() && key != known_key_ && join->server_key.empty();
    if (client.phase() == ClientPhase::ended) {
        new_key_ = has_changed && join->asks_about_new_key ? key : "";
        return;
    }
    if (has_changed && client.is_password_unused()) {
        throw std::runtime_error(
            fmt::format("cannot trust {}: its key has changed, from {} to {}, and it does not ask for the password",
                        server_label_, known_key_, key));
    }
    if (has_changed) {
        notices_.push_back(
            {"", fmt::format("The key of {} has changed, from {} to {}.", server_label_, known_key_, key)});
        log_warning(notices_.back().text);
    }
    if (key != known_key_) {
        known_key_ = key;
        known_servers_.remember(server_label_, key);
    }
    join->asks_about_new_key = true;  // Any later join is from the menu.
}

void LiveSession::note_reconnection() {
    const auto lost =
        std::ranges::find_if(players_, [](const LocalPlayer& local) { return local.client.is_reconnecting(); });
    if (lost == players_.end()) {
        lost_at_.reset();
    } else if (!lost_at_) {
        lost_at_ = now_;
        log_warning("reconnecting: " + lost->client.end_reason());
    }
}

void LiveSession::leave_server() {
    for (LocalPlayer& local : players_) {
        if (const ClientStats& stats = local.client.stats(); stats.ticks > 0) {
            log_info(fmt::format("{} played {} ticks, with {} corrections", local.client.name(), stats.ticks,
                                 stats.corrections));
        }
        if (local.client.phase() != ClientPhase::ended) {
            local.link.conditions() = {};
            local.client.leave();
            local.link.flush(now_);
            local.socket->linger(farewell_patience);
        }
    }
    players_.clear();
    lost_at_.reset();
}

void LiveSession::describe(UiModel& model) {
    if (!failure_.empty()) {
        model.stage = Stage::ended;
        model.status = failure_;
        model.has_new_server_key = !new_key_.empty();
        return;
    }
    const auto plays = [](const LocalPlayer& local) { return local.client.phase() == ClientPhase::playing; };
    if (players_.empty() || !std::ranges::all_of(players_, plays)) {
        describe_joining(model);
        return;
    }
    view_worlds(model.now);
    const Client& first = players_.front().client;
    model.stage = Stage::playing;
    model.worlds = worlds_;
    model.watching = seating().spectate;
    model.title = first.server_name();
    model.mode = first.mode();
    model.roster = first.roster();
    model.scoreboard = &first.scoreboard();
    model.stats = &first.stats();
    model.host = server_ ? &server_->status() : nullptr;
    model.is_admin = first.is_admin();
}

void LiveSession::describe_joining(UiModel& model) const {
    model.stage = Stage::joining;
    if (players_.empty()) {
        const auto* join = std::get_if<request::Join>(&target_);
        model.status = join != nullptr ? "Looking up " + join->address : "Starting the server";
    } else if (const std::string& reason = players_.front().client.end_reason(); lost_at_) {
        model.is_reconnecting = true;
        model.status = fmt::format("{}\nTrying again for {:.0f} s more.", reason,
                                   std::max(*lost_at_ + reconnect_time - model.now, 0.0));
    } else if (players_.front().client.phase() == ClientPhase::connecting) {
        model.status = "Connecting to " + server_label_;
    } else {
        model.progress = players_.front().client.download_progress();
        model.status = fmt::format("Loading the map: {:.0f}%", *model.progress * 100);
    }
}

/// The picture is the first player's, with the second player, and the movers near them, put in as their own client
/// predicts them.
void LiveSession::view_worlds(Seconds now) {
    worlds_.resize(players_.size());
    auto world = worlds_.begin();
    for (LocalPlayer& local : players_) {
        local.client.view(now, *world++);
    }
    WorldView& first = worlds_.front();
    const WorldView& second = worlds_.back();
    Entity* late = find_by_id(first.entities, second.self);
    const Entity* predicted = find_by_id(second.entities, second.self);
    if (late != nullptr && predicted != nullptr) {
        *late = *predicted;
    }
    for (std::size_t index = 0; index < std::min(first.devices.size(), second.devices.size()); ++index) {
        if (second.device_delays[index] < first.device_delays[index]) {
            first.devices[index] = second.devices[index];
            first.device_delays[index] = second.device_delays[index];
        }
    }
}

void LiveSession::handle(const UiRequest& request) {
    if (std::holds_alternative<request::Rejoin>(request)) {
        failure_.clear();
    } else if (std::holds_alternative<request::TrustNewKey>(request) && !new_key_.empty()) {
        known_key_ = std::exchange(new_key_, {});
        known_servers_.remember(server_label_, known_key_);
        failure_.clear();
    } else if (const auto* say = std::get_if<request::Say>(&request); say != nullptr && !players_.empty()) {
        players_.front().client.say(say->text);
    } else if (server_ && !worlds_.empty()) {
        manage(request);
    } else if (!players_.empty() && !worlds_.empty()) {
        manage_as_admin(request);
    }
}

void LiveSession::manage_as_admin(const UiRequest& request) {
    Client& client = players_.front().client;
    if (const auto* next = std::get_if<request::ChangeMatch>(&request)) {
        for (const std::string& line : console_lines(*next, worlds_.front())) {
            client.manage(line);
        }
    } else if (const auto* kick = std::get_if<request::Kick>(&request)) {
        client.manage(console_line(*kick));
    }
}

void LiveSession::manage(const UiRequest& request) {
    if (const auto* next = std::get_if<request::ChangeMatch>(&request)) {
        server_->change_match(*next, worlds_.front());
    } else if (const auto* kick = std::get_if<request::Kick>(&request)) {
        server_->kick(kick->player);
    } else if (std::holds_alternative<request::AddBot>(request)) {
        server_->add_bots(1);
    } else if (std::holds_alternative<request::RemoveBots>(request)) {
        server_->remove_bots();
    }
}

/// Both clients hear of everything. Each player's own events come from their own client, which predicts them.
std::vector<Event> LiveSession::take_events() {
    std::vector<Event> events;
    for (LocalPlayer& local : players_) {
        for (const ShownEvent& shown : local.client.take_shown_events()) {
            const LocalPlayer& teller =
                shown.event.owner == players_.back().client.id() ? players_.back() : players_.front();
            if (&local == &teller) {
                (shown.is_withdrawn ? withdrawn_ : events).push_back(shown.event);
            }
        }
    }
    return events;
}

std::vector<Event> LiveSession::take_withdrawn_events() {
    return std::exchange(withdrawn_, {});
}

std::vector<ChatLine> LiveSession::take_chat() {
    std::vector<ChatLine> lines = server_ ? server_->take_replies() : std::vector<ChatLine>{};
    std::ranges::move(std::exchange(notices_, {}), std::back_inserter(lines));
    for (LocalPlayer& local : players_) {
        const std::vector<ChatLine> heard = local.client.take_chat();
        if (&local == &players_.front()) {
            lines.insert(lines.end(), heard.begin(), heard.end());
        }
    }
    return lines;
}

}  // namespace breakwater
