// Everyone against everyone. Knockouts and ring-outs win a round, and rounds win the match.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "server/modes/defeats.h"
#include "server/modes/makers.h"

namespace breakwater {
namespace {

constexpr int countdown_seconds = 3;
constexpr int round_result_seconds = 3;
constexpr int match_result_seconds = 8;

/// In all, for each player, so that nobody can stall a duel for ever.
constexpr int longest_wait_seconds = 60;

/// A return starts both fighters afresh, so even a brief absence costs this much of that minute.
constexpr int least_wait_seconds = 10;

class Brawl final : public Mode {
public:
    explicit Brawl(ModeOptions options) : options_(std::move(options)) {}

    [[nodiscard]] std::string_view name() const override { return "brawl"; }

    void on_join(ModeHost& host, EntityId player) override {
        brawlers_[player] = {};
        on_return(host, player);
    }

    bool on_away(ModeHost& /*host*/, EntityId player) override {
        Brawler& brawler = brawlers_[player];
        brawler.is_away = true;
        brawler.awaited_before = brawler.ticks_awaited;
        return true;
    }

    void on_return(ModeHost& host, EntityId player) override {
        Brawler& brawler = brawlers_[player];
        if (brawler.is_away && brawler.ticks_awaited > brawler.awaited_before) {
            brawler.ticks_awaited =
                std::max(brawler.ticks_awaited, brawler.awaited_before + least_wait_seconds * tick_rate_);
        }
        brawler.is_away = false;
        host.queue({CommandKind::face_opponents, player});
        if (phase_ == Phase::countdown) {
            // This tick is still to be counted.
            host.queue({.kind = CommandKind::freeze,
                        .player = player,
                        .value = static_cast<std::uint32_t>(ticks_left_ - 1)});
        }
    }

    void on_leave(ModeHost& /*host*/, EntityId player) override { brawlers_.erase(player); }

    void after_tick(ModeHost& host) override {
        tick_rate_ = host.simulation().rules().tuning.tick_rate;
        const bool lacks_players = count_present() < 2 && phase_ != Phase::waiting && phase_ != Phase::match_result;
        if (lacks_players && wait_for_absent(host)) {
            return;
        }
        const bool has_waited = !std::exchange(awaited_, {}).empty();
        ticks_left_ = std::max(ticks_left_ - 1, 0);
        if (lacks_players) {
            command_all(host, CommandKind::unfreeze);
            reset_match();
        } else if (has_waited && phase_ != Phase::round_result) {
            // The round goes on from the spawn points, with its points and its clock.
            round_ticks_ = phase_ == Phase::fighting ? ticks_left_ : round_ticks_;
            count_down(host);
        } else if (phase_ == Phase::fighting) {
            score(host);
        } else if (ticks_left_ == 0) {
            start_next_phase(host);
        }
    }

    [[nodiscard]] Scoreboard scoreboard() const override {
        Scoreboard board{.headline = headline()};
        for (const auto& [player, brawler] : brawlers_) {
            board.rows.push_back({player, brawler.points,
                                  fmt::format("{} of {} rounds{}", brawler.rounds, options_.match_rounds,
                                              brawler.is_away ? ", away" : "")});
        }
        rank_by_score(board.rows);
        std::ranges::stable_sort(board.rows, std::greater(),
                                 [this](const ScoreRow& row) { return brawlers_.at(row.id).rounds; });
        return board;
    }

private:
    enum class Phase : std::uint8_t { waiting, countdown, fighting, round_result, match_result };

    struct Brawler {
        int points = 0;  ///< In this round.
        int rounds = 0;
        bool is_away = false;
        int ticks_awaited = 0;
        int awaited_before = 0;  ///< `ticks_awaited` as the latest absence began.
    };

    [[nodiscard]] std::ptrdiff_t count_present() const {
        return std::ranges::count_if(brawlers_, [](const auto& entry) { return !entry.second.is_away; });
    }

    /// Spends a tick of the time of those who are away. Returns false if too few are left to wait for.
    bool wait_for_absent(ModeHost& host) {
        std::ptrdiff_t hoped_for = count_present();
        for (auto& [player, brawler] : brawlers_) {
            if (const int ticks = longest_wait_seconds * tick_rate_ - brawler.ticks_awaited;
                brawler.is_away && ticks > 0) {
                ++brawler.ticks_awaited;
                ++hoped_for;
                awaited_ = fmt::format("{}, {} s", host.player_name(player), (ticks + tick_rate_ - 1) / tick_rate_);
            }
        }
        return hoped_for >= 2;
    }

    void count_down(ModeHost& host) {
        command_all(host, CommandKind::respawn);
        enter(Phase::countdown, countdown_seconds);
        command_all(host, CommandKind::freeze, ticks_left_);
    }

    void enter(Phase phase, int seconds) {
        phase_ = phase;
        ticks_left_ = seconds * tick_rate_;
    }

    void command_all(ModeHost& host, CommandKind kind, int value = 0) const {
        for (const auto& [player, brawler] : brawlers_) {
            host.queue({.kind = kind, .player = player, .value = static_cast<std::uint32_t>(value)});
        }
    }

    void reset_match() {
        for (auto& [player, brawler] : brawlers_) {
            brawler.points = brawler.rounds = 0;
        }
        round_ = 0;
        enter(Phase::waiting, 0);
    }

    void start_next_phase(ModeHost& host) {
        if (phase_ == Phase::countdown) {
            command_all(host, CommandKind::unfreeze);
            host.announce(fmt::format("Round {}: first to {}. Fight!", round_, options_.round_points));
            phase_ = Phase::fighting;
            ticks_left_ = round_ticks_;
        } else if (phase_ == Phase::match_result) {
            host.finish_match();
            for (auto& [player, brawler] : brawlers_) {
                brawler.ticks_awaited = 0;
            }
            reset_match();
        } else if (count_present() >= 2) {
            ++round_;
            for (auto& [player, brawler] : brawlers_) {
                brawler.points = 0;
            }
            round_ticks_ = options_.round_seconds * tick_rate_;
            count_down(host);
        }
    }

    void score(ModeHost& host) {
        for (const Event& event : host.simulation().output().events) {
            if (!is_defeat(event) || !brawlers_.contains(event.owner)) {
                continue;
            }
            host.announce(describe_defeat(host, event));
            if (brawlers_.contains(event.other)) {
                ++brawlers_[event.other].points;
            } else {
                // Without this, jumping off would be a free way back to full health.
                --brawlers_[event.owner].points;
            }
        }
        end_round_if_won(host);
    }

    void end_round_if_won(ModeHost& host) {
        const auto points_of = [](const auto& entry) { return entry.second.points; };
        auto& [player, leader] = *std::ranges::max_element(brawlers_, {}, points_of);
        const bool tied = std::ranges::count(brawlers_, leader.points, points_of) > 1;
        if (tied || (leader.points < options_.round_points && ticks_left_ > 0)) {
            return;
        }
        if (++leader.rounds < options_.match_rounds) {
            result_ = fmt::format("{} wins round {}", host.player_name(player), round_);
            enter(Phase::round_result, round_result_seconds);
        } else {
            result_ = host.player_name(player) + " wins the brawl";
            enter(Phase::match_result, match_result_seconds);
        }
        host.announce(result_);
    }

    [[nodiscard]] std::string headline() const {
        if (!awaited_.empty()) {
            return "Waiting for " + awaited_;
        }
        const int seconds = (ticks_left_ + tick_rate_ - 1) / tick_rate_;
        switch (phase_) {
            case Phase::waiting:
                return "Waiting for an opponent";
            case Phase::countdown:
                return fmt::format("Round {} in {}", round_, seconds);
            case Phase::fighting:
                return seconds == 0 ? fmt::format("Round {}: the next to lead wins", round_)
                                    : fmt::format("Round {}, {}:{:02}", round_, seconds / 60, seconds % 60);
            default:
                return result_;
        }
    }

    ModeOptions options_;
    std::map<EntityId, Brawler> brawlers_;
    Phase phase_ = Phase::waiting;
    int ticks_left_ = 0;
    int round_ticks_ = 0;  ///< What the round has when its countdown ends.
    int tick_rate_ = 1;
    int round_ = 0;
    std::string result_;
    std::string awaited_;  ///< Who, and for how long. Empty unless the clock has stopped for them.
};

}  // namespace

std::unique_ptr<Mode> make_brawl(const ModeOptions& options) {
    return std::make_unique<Brawl>(options);
}

}  // namespace breakwater
