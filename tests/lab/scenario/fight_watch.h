#pragma once

#include <deque>
#include <iosfwd>
#include <map>
#include <set>

#include "client/prediction/blow_score.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/lab/scenario/outcome.h"

namespace breakwater::lab {

/// Where every player, and the ball, truly was on each recent tick.
class TrueTrails {
public:
    struct Place {
        EntityId id = no_entity;
        std::uint8_t warp_count = 0;
        int client = 0;  ///< Its number in the scenario, or -1 for the ball and for a bot of the server's.
        Vec3 feet;
        bool is_frozen = false;
    };

    /// After each of the server's ticks.
    void record(VirtualMatch& match);

    [[nodiscard]] Tick newest() const { return ticks_.empty() ? 0 : ticks_.rbegin()->first; }

    /// Every body on a tick, or between it and the next.
    struct Everyone {
        std::span<const Place> before;
        std::span<const Place> after;
        float fraction = 0;

        /// Nothing if that body was not in the match.
        [[nodiscard]] std::optional<Place> place_of(EntityId id) const;
    };

    /// It is good until the next record().
    [[nodiscard]] Everyone at(double tick) const;

private:
    std::map<Tick, std::vector<Place>> ticks_;  ///< Each in order of id.
};

/// Watches what one client shows its player, in pictures and effects, and compares that with the server's truth.
class FightWatch {
public:
    /// `tick_rows` gets this client's rows of `--ticks`, unless it is null. Its memory does not grow with
    /// `seconds`, the length of the run.
    FightWatch(VirtualMatch& match, int client, const TrueTrails& truth, Seconds seconds, std::ostream* tick_rows);
    FightWatch(const FightWatch&) = delete;
    FightWatch& operator=(const FightWatch&) = delete;

    /// After the truth has recorded the server's tick.
    void after_tick();

    [[nodiscard]] const FightRecord& record() const { return record_; }

private:
    /// What was on the screen as one tick gave way to the next.
    struct Glimpse {
        struct Drawn {
            EntityId id = no_entity;
            Vec3 position;
        };

        double tick = 0;
        std::optional<Vec3> predicted;  ///< The client's own player, as that tick was first shown.
        std::vector<Drawn> bodies;      ///< The players and the ball.
    };

    void after_update(Seconds tick_was_due);
    void take_picture(Seconds time);
    void judge(const Glimpse& picture);
    void judge_strikes();
    void write_rows(const Glimpse& picture) const;
    FightMoment& moment();

    VirtualMatch& match_;
    int number_;
    const TrueTrails& truth_;
    Seconds moment_length_;
    std::ostream* tick_rows_;

    Tick present_tick_ = 0;
    std::optional<Vec3> first_predicted_;  ///< Of the present tick.
    std::int64_t jumps_ = 0;
    WorldView view_;
    std::deque<Glimpse> unjudged_;  ///< Waiting for the server to reach their ticks.
    BlowScore blows_;
    std::set<Tick> strikes_shown_;   ///< The ticks on which this player was shown to strike the ball, lately.
    std::deque<Tick> true_strikes_;  ///< The server's, which the picture has not yet reached.
    FightRecord record_;
};

}  // namespace breakwater::lab
