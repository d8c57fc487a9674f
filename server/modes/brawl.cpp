// Everyone against everyone. Knockouts and ring-outs win a round, and rounds win the match.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "server/modes/defeats.h"
#include "server/modes/makers.h"

namespace breakwater {
namespace {

constexpr int countdown_seconds = 3;
constexpr int round_result_seconds = 3;
constexpr int match_result_seconds = 8;

class Brawl final : public Mode {
public:
    explicit Brawl(ModeOptions options) : options_(std::move(options)) {}

    [[nodiscard]] std::string_view name() const override { return "brawl"; }

    void on_join(ModeHost& host, EntityId player) override {
        brawlers_[player] = {};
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
        ticks_left_ = std::max(ticks_left_ - 1, 0);
        if (brawlers_.size() < 2 && phase_ != Phase::waiting && phase_ != Phase::match_result) {
            command_all(host, CommandKind::unfreeze);
            reset_match();
        } else if (phase_ == Phase::fighting) {
            score(host);
        } else if (ticks_left_ == 0) {
            start_next_phase(host);
        }
    }

    [[nodiscard]] Scoreboard scoreboard() const override {
        Scoreboard board{.headline = headline()};
        for (const auto& [player, brawler] : brawlers_) {
            board.rows.push_back(
                {player, brawler.points, fmt::format("{} of {} rounds", brawler.rounds, options_.match_rounds)});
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
    };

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
            brawler = {};
        }
        round_ = 0;
        enter(Phase::waiting, 0);
    }

    void start_next_phase(ModeHost& host) {
        if (phase_ == Phase::countdown) {
            command_all(host, CommandKind::unfreeze);
            host.announce(fmt::format("Round {}: first to {}. Fight!", round_, options_.round_points));
            enter(Phase::fighting, options_.round_seconds);
        } else if (phase_ == Phase::match_result) {
            host.finish_match();
            reset_match();
        } else if (brawlers_.size() >= 2) {
            ++round_;
            for (auto& [player, brawler] : brawlers_) {
                brawler.points = 0;
            }
            command_all(host, CommandKind::respawn);
            enter(Phase::countdown, countdown_seconds);
            command_all(host, CommandKind::freeze, ticks_left_);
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
    int tick_rate_ = 1;
    int round_ = 0;
    std::string result_;
};

}  // namespace

std::unique_ptr<Mode> make_brawl(const ModeOptions& options) {
    return std::make_unique<Brawl>(options);
}

}  // namespace breakwater
