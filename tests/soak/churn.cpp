#include "tests/soak/churn.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "server/modes/modes.h"
#include "shared/brains/brains.h"

namespace breakwater::soak {
namespace {

constexpr int seat_count = 6;
constexpr int predicting_seats = 3;

/// A killed client keeps its place until it times out. At most two do so from each of three turns.
constexpr int places = seat_count + 6;

/// Longer than any timeout, and than any join.
constexpr Seconds patience = 20;

void require(bool holds, const std::string& otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise);
    }
}

}  // namespace

Churn::Churn() : visits_(seat_count, {patience}), match_(next_match(), {.max_players = places, .seed = 1}) {
    for (int seat = 0; seat < seat_count; ++seat) {
        match_.add_client(newcomer(seat));
    }
}

MatchSetup Churn::next_match() {
    const std::vector<std::string> modes = mode_names();
    const int number = matches_++;
    return {maps_[number % maps_.size()], rules_, make_mode(modes[number % modes.size()])};
}

lab::ClientSetup Churn::newcomer(int seat) {
    constexpr std::array behaviours{"swim", "fight", "wander"};
    const int number = newcomers_++;
    const bool predicts = seat < predicting_seats;
    return {.controller = make_brain(predicts ? behaviours[number % behaviours.size()] : "load", 1, number),
            .link = link_profile(random_.chance(0.5) ? "wifi" : "mobile"),
            .clock_rate = random_.between(0.999F, 1.001F),
            .has_map = !random_.chance(0.02),
            .options = {.name = fmt::format("guest number {}", number),
                        .spectator = seat > 0 && random_.chance(0.1),
                        .simulate = predicts}};
}

void Churn::replace(int seat) {
    match_.replace_client(seat, newcomer(seat));
    visits_[seat] = {now() + patience};
}

void Churn::disturb(int seat) {
    constexpr Seconds short_silence = 2;
    Client& client = match_.client(seat);
    Visit& visit = visits_[seat];
    switch (random_.below(6)) {
        case 0:
            client.leave();
            visit.is_doomed = true;
            break;
        case 1:
            visit.is_doomed = match_.server().kick(client.name(), "the soak says so") || visit.is_doomed;
            break;
        case 2:
            match_.black_out(seat, patience);
            visit.is_doomed = true;
            break;
        case 3:
            client.say("back in a moment");
            match_.stall_client(seat, short_silence);
            break;
        case 4:
            // Its replacement is killed too, part of the way through joining.
            replace(seat);
            match_.run_for(random_.unit() / 2);
            replace(seat);
            break;
        default:
            replace(seat);
    }
}

void Churn::check(int seat) {
    Client& client = match_.client(seat);
    const Visit& visit = visits_[seat];
    if (!visit.is_doomed) {
        require(client.phase() != ClientPhase::ended,
                fmt::format("at {:.0f} s, {} ended: {}", now(), client.name(), client.end_reason()));
        require(client.phase() == ClientPhase::playing || now() < visit.settled_by,
                fmt::format("at {:.0f} s, {} is still not playing", now(), client.name()));
    } else if (client.phase() == ClientPhase::ended) {
        replace(seat);
    }
}

void Churn::play_turn() {
    const Seconds end = now() + turn_seconds;
    disturb(1 + random_.below(seat_count - 1));
    if (random_.chance(0.5)) {
        Tuning tuning = rules_.tuning;
        tuning.water.damping *= random_.between(1, 2);
        match_.server().change_tuning(tuning);
    }
    match_.run_for(end - now());
    for (int seat = 0; seat < seat_count; ++seat) {
        check(seat);
    }
}

void Churn::change_match() {
    match_.change_match(next_match());
    for (Visit& visit : visits_) {
        visit.settled_by = now() + patience;
    }
}

void Churn::empty_and_fill() {
    for (int seat = 0; seat < seat_count; ++seat) {
        match_.client(seat).leave();
    }
    match_.run_for(patience);
    const Server& server = match_.server();
    require(server.is_empty() && server.simulation().state().players.empty(), "the server did not empty");

    const auto add_player = [this] { return match_.add_client({.options = {.simulate = false}}); };
    for (int count = 0; count < places; ++count) {
        add_player();
    }
    match_.run_for(1);
    require(std::ssize(server.simulation().state().players) == places, "the server could not be filled again");
    const int one_more = add_player();
    match_.run_for(1);
    require(match_.client(one_more).end_reason().find("full") != std::string::npos, "a full server took one more");
}

}  // namespace breakwater::soak
