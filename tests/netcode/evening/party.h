#pragma once

#include "server/modes/modes.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {

using Lines = std::vector<std::string>;

/// A ring in which one fall decides a match.
inline MatchSetup short_brawl(ModeOptions options = {}) {
    MatchSetup setup = match_on(MapText().floor(20).spawn({-9, 0, 0}).spawn({9, 0, 0}));
    options.round_points = 0;
    options.match_rounds = 1;
    setup.mode = make_mode("brawl", options);
    return setup;
}

/// Named clients, who join in this order and reconnect by themselves.
struct Party : VirtualMatch {
    Party(MatchSetup setup, const Lines& names, ServerOptions options = {})
        : VirtualMatch(std::move(setup), std::move(options)) {
        for (const std::string& name : names) {
            add_client({.link = link_of(40),
                        .join_at = 0.2 * client_count(),
                        .options = {.name = name, .reconnect_for = 60}});
        }
        EXPECT_TRUE(run_until_playing());
        run_for(0.5);
    }

    void wish(int number, Wish::Kind kind, std::uint8_t value = 1) {
        client(number).wish({kind, value});
        run_for(0.5);
    }

    [[nodiscard]] bool run_to(MatchPhase phase, Seconds limit = 30) {
        return run_until([&] { return client(0).status().phase == phase; }, limit);
    }

    void drop_out_of_the_ring(int number) {
        server().queue({CommandKind::place, client(number).id(), {50, 0, -100}});
    }

    /// A client's seat, as the first client's status shows it.
    [[nodiscard]] SeatStatus seat(int number) {
        const SeatStatus* found = client(0).status().player(client(number).id());
        return found != nullptr ? *found : SeatStatus{};
    }

    Lines chat_of(int number) {
        Lines lines;
        for (const ChatLine& line : client(number).take_chat()) {
            lines.push_back(line.text);
        }
        return lines;
    }
};

}  // namespace breakwater
