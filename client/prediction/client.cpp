#include "client/prediction/client.h"

#include <utility>

#include "client/prediction/connection.h"
#include "shared/text/text.h"

namespace breakwater {

/// Keeps the netcode's headers out of client.h.
class Client::Core : public Connection {
public:
    using Connection::Connection;

    /// Null unless a match is being predicted.
    [[nodiscard]] Predictor* predictor() const {
        return play() != nullptr && play()->has_begun() ? play()->predictor() : nullptr;
    }

    bool shows_prediction = true;
};

Client::Client(Transport& transport, Controller& controller, ClientOptions options)
    : core_(std::make_unique<Core>(transport, controller, std::move(options))) {}

Client::~Client() = default;

void Client::update(Seconds now) {
    core_->update(now);
}

Seconds Client::next_tick_time() const {
    return core_->next_tick_time();
}

void Client::say(std::string_view text) {
    core_->send(ChatLine{"", printable(text, max_chat_bytes)});
}

void Client::leave() {
    core_->end("");
}

void Client::show_prediction(bool shown) {
    core_->shows_prediction = shown;
}

ClientPhase Client::phase() const {
    return core_->phase();
}

float Client::download_progress() const {
    return core_->download_progress();
}

const std::string& Client::end_reason() const {
    return core_->end_reason();
}

void Client::view(Seconds now, WorldView& view) {
    if (core_->predictor() != nullptr) {
        core_->play()->view(core_->shows_prediction, now, view);
    }
}

std::vector<Event> Client::take_events() {
    std::vector<Event> events;
    for (const ShownEvent& shown : take_shown_events()) {
        if (!shown.is_withdrawn) {
            events.push_back(shown.event);
        }
    }
    return events;
}

std::vector<ShownEvent> Client::take_shown_events() {
    Predictor* predictor = core_->predictor();
    return predictor != nullptr ? predictor->events().take(drawn_tick(core_->now())) : std::vector<ShownEvent>();
}

std::vector<ChatLine> Client::take_chat() {
    return std::exchange(core_->news().chat, {});
}

EntityId Client::id() const {
    return core_->news().offer.player_id;
}

const std::string& Client::name() const {
    return core_->news().offer.player_name;
}

const std::string& Client::server_name() const {
    return core_->news().offer.server_name;
}

const std::string& Client::mode() const {
    return core_->news().offer.mode;
}

const std::vector<RosterEntry>& Client::roster() const {
    return core_->news().roster;
}

const Scoreboard& Client::scoreboard() const {
    return core_->news().scoreboard;
}

const ClientStats& Client::stats() const {
    return core_->tally().stats;
}

void Client::reset_stats() {
    // Those at rest are not sent again, so the players seen so far still count.
    const ClientStats& old = stats();
    core_->tally().stats = {.others_seen = old.others_seen, .position = old.position, .rtt_ms = old.rtt_ms};
}

const PlayerState* Client::predicted_player(Tick tick) const {
    const Predictor* predictor = core_->predictor();
    return predictor != nullptr ? predictor->player_at(tick) : nullptr;
}

double Client::drawn_tick(Seconds now) const {
    return core_->play() != nullptr ? core_->play()->pacing().drawn_tick(now) : 0;
}

Water* Client::confirmed_water() {
    Predictor* predictor = core_->predictor();
    return predictor != nullptr && predictor->water().is_synchronised() ? &predictor->water().confirmed() : nullptr;
}

Tick Client::confirmed_water_tick() const {
    Predictor* predictor = core_->predictor();
    return predictor != nullptr ? predictor->water().confirmed_tick() : 0;
}

}  // namespace breakwater
