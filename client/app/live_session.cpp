#include "client/app/live_session.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "shared/os/background_worker.h"
#include "shared/os/files.h"
#include "shared/os/log.h"

namespace breakwater {
namespace {

constexpr Seconds server_check_interval = 0.05;
constexpr Seconds farewell_patience = 0.2;

/// A name server may take many seconds, and the player may cancel before it answers.
std::future<Endpoint> look_up(const std::string& address) {
    auto task = std::make_shared<std::packaged_task<Endpoint()>>(
        [address] { return resolve_endpoint(address, default_port); });
    std::future<Endpoint> result = task->get_future();
    start_thread([task] { (*task)(); }).detach();
    return result;
}

}  // namespace

LiveSession::Seat::Seat(const Endpoint& server, Controller& controller, ClientOptions options)
    : socket(EnetTransport::connect(server)), link(*socket), client(link, controller, std::move(options)) {}

LiveSession::LiveSession(Target target, LiveContext context)
    : target_(std::move(target)), context_(std::move(context)) {}

LiveSession::~LiveSession() {
    leave_seats();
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
        leave_seats();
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
    if (seats_.empty()) {
        if (const std::optional<Endpoint> server = find_server()) {
            take_seats(*server);
        }
    }
    for (Seat& seat : seats_) {
        seat.link.conditions() = context_.switches->link;
        seat.client.show_prediction(context_.switches->prediction);
        seat.client.set_input_delay(context_.switches->input_delay);
        seat.client.update(now);
        if (seat.client.phase() == ClientPhase::ended) {
            throw std::runtime_error(seat.client.end_reason());
        }
        if (seat.client.phase() == ClientPhase::connecting) {
            break;  // The players join in order, so the first keeps the plain name.
        }
    }
    if (server_ && !seats_.empty() && seats_.back().client.phase() == ClientPhase::playing) {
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

void LiveSession::take_seats(const Endpoint& server) {
    server_label_ = to_string(server);
    const Seating& wanted = seating();
    for (int player = 0; player < (wanted.spectate ? 1 : wanted.players); ++player) {
        seats_.emplace_back(server, *context_.controllers[player],
                            ClientOptions{.name = context_.name,
                                          .password = wanted.password,
                                          .server_label = server_label_,
                                          .spectator = wanted.spectate,
                                          .maps = context_.maps});
    }
}

void LiveSession::leave_seats() {
    for (Seat& seat : seats_) {
        if (const ClientStats& stats = seat.client.stats(); stats.ticks > 0) {
            log_info(fmt::format("{} played {} ticks, with {} corrections", seat.client.name(), stats.ticks,
                                 stats.corrections));
        }
        if (seat.client.phase() != ClientPhase::ended) {
            seat.link.conditions() = {};
            seat.client.leave();
            seat.link.flush(now_);
            seat.socket->linger(farewell_patience);
        }
    }
    seats_.clear();
}

void LiveSession::describe(UiModel& model) {
    if (!failure_.empty()) {
        model.stage = Stage::ended;
        model.status = failure_;
        return;
    }
    const auto plays = [](const Seat& seat) { return seat.client.phase() == ClientPhase::playing; };
    if (seats_.empty() || !std::ranges::all_of(seats_, plays)) {
        describe_joining(model);
        return;
    }
    view_worlds(model.now);
    const Client& first = seats_.front().client;
    model.stage = Stage::playing;
    model.worlds = worlds_;
    model.watching = seating().spectate;
    model.title = first.server_name();
    model.mode = first.mode();
    model.roster = first.roster();
    model.scoreboard = &first.scoreboard();
    model.stats = &first.stats();
    model.host = server_ ? &server_->status() : nullptr;
}

void LiveSession::describe_joining(UiModel& model) const {
    model.stage = Stage::joining;
    if (seats_.empty()) {
        const auto* join = std::get_if<request::Join>(&target_);
        model.status = join != nullptr ? "Looking up " + join->address : "Starting the server";
    } else if (seats_.front().client.phase() == ClientPhase::connecting) {
        model.status = "Connecting to " + server_label_;
    } else {
        model.progress = seats_.front().client.download_progress();
        model.status = fmt::format("Loading the map: {:.0f}%", *model.progress * 100);
    }
}

/// The picture is the first player's, with the second player, and the movers near them, put in as their own client
/// predicts them.
void LiveSession::view_worlds(Seconds now) {
    worlds_.resize(seats_.size());
    auto world = worlds_.begin();
    for (Seat& seat : seats_) {
        seat.client.view(now, *world++);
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
    } else if (const auto* say = std::get_if<request::Say>(&request); say != nullptr && !seats_.empty()) {
        seats_.front().client.say(say->text);
    } else if (server_ && !worlds_.empty()) {
        manage(request);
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
    for (Seat& seat : seats_) {
        for (const ShownEvent& shown : seat.client.take_shown_events()) {
            const Seat& teller = shown.event.owner == seats_.back().client.id() ? seats_.back() : seats_.front();
            if (&seat == &teller) {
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
    for (Seat& seat : seats_) {
        const std::vector<ChatLine> heard = seat.client.take_chat();
        if (&seat == &seats_.front()) {
            lines.insert(lines.end(), heard.begin(), heard.end());
        }
    }
    return lines;
}

}  // namespace breakwater
