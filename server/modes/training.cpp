// Practice against a dummy. The tutorial is the same, with lessons that the client leads.
#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "server/modes/defeats.h"
#include "server/modes/makers.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

struct DummyChoice {
    std::string_view label;
    BotTask task;
};

constexpr std::array dummy_choices{DummyChoice{"Stands", BotTask::stand}, DummyChoice{"Blocks", BotTask::block},
                                   DummyChoice{"Fights back", BotTask::spar}};

/// Where to stand, a few steps in front of `dummy` and facing it, if there is room and a floor.
std::optional<Spawn> place_facing(const Spawn& dummy, const Level& level, const Tuning& tuning) {
    constexpr float gap = 4;  // In m, as is the next.
    constexpr float deepest_drop = 2;
    const float half_width = tuning.body.width / 2;
    const Box body = Box{{-half_width, -half_width, 0}, {half_width, half_width, tuning.body.height}}.moved(
        dummy.feet + Vec3{0, 0, tuning.move.step_height});
    const Vec3 ahead = heading(dummy.yaw) * gap;
    const SweepHit floor = level.brushes.sweep(body.moved(ahead), {0, 0, -deepest_drop}, blocks_players);
    if (level.brushes.sweep(body, ahead, blocks_players).hit() || !floor.hit() || floor.started_inside) {
        return std::nullopt;
    }
    const Vec3 rise{0, 0, tuning.move.step_height - deepest_drop * floor.fraction};
    return Spawn{dummy.feet + ahead + rise, static_cast<Angle>(dummy.yaw + 2 * quarter_turn)};
}

class Training final : public Mode {
public:
    explicit Training(bool teaches) : teaches_(teaches) {}

    [[nodiscard]] std::string_view name() const override { return teaches_ ? "tutorial" : "training"; }
    [[nodiscard]] BotOrders bot_orders() const override {
        return {.task = dummy_choices.at(chosen_).task, .dummies = 1};
    }

    void on_arriving(ModeHost& host, EntityId player) override {
        // The first person and the dummy have their own places. Anyone else takes a free one.
        const bool is_dummy = host.is_bot(player);
        const auto is_alike = [is_dummy](const auto& entry) { return entry.second.is_dummy == is_dummy; };
        if (std::ranges::none_of(trainees_, is_alike)) {
            send_home(host, player);
        }
    }

    void on_join(ModeHost& host, EntityId player) override {
        trainees_[player] = {.is_dummy = host.is_bot(player)};
        host.queue({CommandKind::face_opponents, player});
        // A lesson is never cut short by a knockout.
        host.queue({.kind = CommandKind::protect, .player = player, .value = teaches_ ? 1U : 0U});
    }

    void on_leave(ModeHost& /*host*/, EntityId player) override { trainees_.erase(player); }

    void on_wish(ModeHost& host, EntityId player, const Wish& wish) override {
        if (wish.kind == Wish::Kind::choose && wish.value < dummy_choices.size()) {
            chosen_ = wish.value;
        } else if (wish.kind == Wish::Kind::restart) {
            send_home(host, player);
            for (const auto& [id, trainee] : trainees_) {
                if (trainee.is_dummy) {
                    send_home(host, id);
                }
            }
        }
    }

    void after_tick(ModeHost& host) override {
        const Simulation& simulation = host.simulation();
        for (const Event& event : simulation.output().events) {
            const auto owner = trainees_.find(event.owner);
            if (owner == trainees_.end()) {
                continue;
            }
            const PlayerState* victim = find_by_id(simulation.state().players, event.other);
            if (event.kind == EventKind::hit && victim != nullptr) {
                ++owner->second.hits;
                owner->second.best_combo = std::max<int>(owner->second.best_combo, victim->fighter.combo);
            } else if (is_defeat(event)) {
                owner->second.has_fallen = true;
            } else if (event.kind == EventKind::spawn && owner->second.has_fallen) {
                owner->second.has_fallen = false;
                if (owner->second.is_dummy) {
                    send_home(host, event.owner);
                }
            }
        }
    }

    [[nodiscard]] Scoreboard scoreboard() const override {
        Scoreboard board{.headline = teaches_ ? "Tutorial" : "Training"};
        for (const auto& [player, trainee] : trainees_) {
            board.rows.push_back({player, trainee.hits});
        }
        return board;
    }

    [[nodiscard]] MatchStatus status() const override {
        MatchStatus status = status_of(scoreboard());
        status.traits = {.takes_restart = true, .is_fight = true, .is_practice = true, .teaches = teaches_};
        status.score_heading = "Hits";
        status.columns = {{"Best combo"}};
        for (SeatStatus& seat : status.players) {
            seat.figures = {trainees_.at(seat.id).best_combo};
        }
        status.choice = {.label = "Dummy", .chosen = chosen_};
        for (const DummyChoice& choice : dummy_choices) {
            status.choice->options.emplace_back(choice.label);
        }
        return status;
    }

private:
    struct Trainee {
        bool is_dummy = false;
        bool has_fallen = false;  ///< Knocked out or out of the ring, and still to respawn.
        int hits = 0;
        int best_combo = 0;
    };

    /// Sends a person to the map's first spawn point, and the dummy to its second. If those are far apart, training
    /// starts beside the dummy. The tutorial keeps the walk.
    void send_home(ModeHost& host, EntityId player) const {
        constexpr float sparring_range = 10;  // In m.
        const Level& level = host.simulation().level();
        const Tuning& tuning = host.simulation().rules().tuning;
        const std::vector<Spawn>& spawns = tuning.plane ? level.lane_spawns : level.spawns;
        if (spawns.size() < 2) {
            host.queue({CommandKind::respawn, player});
            return;
        }
        Spawn home = spawns[host.is_bot(player) ? 1 : 0];
        if (!teaches_ && !tuning.plane && length(spawns[1].feet - home.feet) > sparring_range) {
            home = place_facing(spawns[1], level, tuning).value_or(home);
        }
        host.queue({CommandKind::place, player, home.feet, home.yaw});
    }

    bool teaches_;
    std::uint8_t chosen_ = 0;
    std::map<EntityId, Trainee> trainees_;
};

}  // namespace

std::unique_ptr<Mode> make_training(const ModeOptions& /*options*/) {
    return std::make_unique<Training>(false);
}

std::unique_ptr<Mode> make_tutorial(const ModeOptions& /*options*/) {
    return std::make_unique<Training>(true);
}

}  // namespace breakwater
