#include "client/prediction/client.h"

#include <utility>

#include "client/prediction/client_core.h"
#include "shared/text/text.h"

namespace breakwater {

namespace {

constexpr Seconds idle_poll_interval = 0.01;

}  // namespace

Client::Client(Transport& transport, Controller& controller, ClientOptions options)
    : core_(std::make_unique<Core>(transport, controller, std::move(options))) {}

Client::~Client() = default;

void Client::update(Seconds now) {
    core_->update(now);
}

Seconds Client::next_tick_time() const {
    const Connection& connection = core_->connection;
    return core_->pace && !connection.has_ended() ? core_->pace->clock.time_of(core_->pace->due_tick + 1)
                                                  : connection.now() + idle_poll_interval;
}

void Client::say(std::string_view text) {
    core_->connection.send(ChatLine{"", printable(text, max_chat_bytes)});
}

void Client::say_to_team(std::string_view text) {
    core_->connection.send(ChatLine{"", printable(text, max_chat_bytes), 1});
}

void Client::wish(const Wish& wish) {
    core_->connection.wish(wish);
}

void Client::manage(std::string_view line) {
    if (is_admin()) {
        core_->connection.send(AdminLine{printable(line, max_chat_bytes)});
    }
}

void Client::leave() {
    core_->connection.end("");
}

void Client::show_prediction(bool shown) {
    core_->shows_prediction = shown;
}

void Client::set_input_delay(InputDelay delay) {
    core_->options.input_delay = delay;
}

ClientPhase Client::phase() const {
    return core_->connection.phase();
}

bool Client::is_reconnecting() const {
    return core_->connection.is_reconnecting();
}

const std::string& Client::server_key() const {
    return core_->connection.news().server_key;
}

bool Client::is_admin() const {
    return core_->connection.news().is_admin;
}

bool Client::is_password_unused() const {
    return core_->connection.news().is_password_unused;
}

float Client::download_progress() const {
    return core_->connection.download_progress();
}

const std::string& Client::end_reason() const {
    return core_->connection.end_reason();
}

void Client::view(Seconds now, WorldView& view) {
    if (core_->foresight && core_->is_playing()) {
        view.map = core_->connection.match().map;
        view.rules = core_->connection.match().rules.at(core_->pace->tick);
        core_->foresight->presenter.fill(core_->shows_prediction, now, view);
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
    return core_->foresight ? core_->foresight->narrator.take() : std::vector<ShownEvent>();
}

std::vector<ChatLine> Client::take_chat() {
    return std::exchange(core_->connection.news().chat, {});
}

EntityId Client::id() const {
    return core_->connection.news().offer.player_id;
}

const std::string& Client::name() const {
    return core_->connection.news().offer.player_name;
}

const std::string& Client::server_name() const {
    return core_->connection.news().offer.server_name;
}

const std::string& Client::mode() const {
    return core_->connection.news().offer.mode;
}

const std::vector<RosterEntry>& Client::roster() const {
    return core_->connection.news().roster;
}

const Scoreboard& Client::scoreboard() const {
    return core_->connection.news().scoreboard;
}

const MatchStatus& Client::status() const {
    return core_->connection.news().status;
}

const RaceGhost& Client::race_ghost() const {
    return core_->connection.news().race_ghost;
}

const ClientStats& Client::stats() const {
    return core_->totals.stats;
}

void Client::reset_stats() {
    // others_seen is kept, as players who are at rest would not be sent again.
    const ClientStats& old = stats();
    core_->totals.stats = {.others_seen = old.others_seen, .position = old.position, .rtt_ms = old.rtt_ms};
}

const PlayerState* Client::predicted_player(Tick tick) const {
    return core_->foresight ? core_->foresight->predictor.player_at(tick) : nullptr;
}

double Client::drawn_tick(Seconds now) const {
    return core_->pace ? core_->pace->clock.drawn_tick(now) : 0;
}

Water* Client::confirmed_water() {
    PredictedWater* water =
        core_->foresight && core_->is_playing() ? &core_->foresight->predictor.water() : nullptr;
    return water != nullptr && water->is_synchronised() ? &water->confirmed() : nullptr;
}

Tick Client::confirmed_water_tick() const {
    return core_->foresight && core_->is_playing() ? core_->foresight->predictor.water().confirmed_tick() : 0;
}

}  // namespace breakwater
