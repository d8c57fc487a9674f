// Runs a race: along the map's race line if it has one, and otherwise from gate to gate by its own route.
#include "shared/brains/brain.h"
#include "shared/brains/doors.h"
#include "shared/brains/line_follower.h"
#include "shared/sim/rules.h"

namespace breakwater {
namespace {

/// Hops and ramps need full speed, so a weaker racer also loses time by pausing where it can stand.
struct RacingForm {
    float pace;
    float breather_seconds;  ///< After each gate of a course with a race line.
};

constexpr std::array<RacingForm, 3> form_by_skill{{{0.45F, 6}, {0.7F, 2}, {1, 0}}};

/// A bot that has come to no new gate or point for this long starts again.
constexpr float longest_stall_seconds = 45;
constexpr float lap_of_honour_seconds = 3;

class RacingBrain final : public Brain {
public:
    RacingBrain(Random random, RacingForm form)
        : legs_(Random(random.next())), lane_(random.between(-1, 1)), line_(lane_), form_(form) {}

    Controls next(const Situation& situation) override {
        const Level& level = *situation.level;
        const PlayerState& self = *situation.self;
        if (level.checkpoints.size() < 2) {
            return legs_.roam(situation, form_.pace);
        }
        if (warp_count_ != self.warp_count) {
            warp_count_ = self.warp_count;
            note_warp(level, self);
        }
        note_progress(level, self);
        const bool has_finished = next_gate_ == level.checkpoints.size();
        const Tuning& tuning = situation.rules->tuning;
        wants_restart_ =
            stalled_ticks_ > tuning.ticks(has_finished ? lap_of_honour_seconds : longest_stall_seconds);
        if (!level.race_line.empty()) {
            return follow_line(situation);
        }
        return has_finished ? legs_.roam(situation, form_by_skill.front().pace) : run_to_gate(situation);
    }

    [[nodiscard]] bool wants_restart() const override { return wants_restart_; }

private:
    /// Starts the run again after a spawn, and carries it on after a teleporter.
    void note_warp(const Level& level, const PlayerState& self) {
        constexpr float spawn_reach = 3;
        const auto is_here = [&](const Spawn& spawn) { return length(spawn.feet - self.position) < spawn_reach; };
        if (wants_restart_ || std::ranges::any_of(level.spawns, is_here)) {
            next_gate_ = 0;
            breather_left_ = 0;
            furthest_point_ = 0;
            stalled_ticks_ = 0;
            line_ = LineFollower(lane_);
        } else if (!level.race_line.empty()) {
            line_.rejoin(level, self.position);
        }
    }

    void note_progress(const Level& level, const PlayerState& self) {
        stalled_ticks_ = self.frozen || line_.next_point() > furthest_point_ ? 0 : stalled_ticks_ + 1;
        furthest_point_ = std::max(furthest_point_, line_.next_point());
        while (next_gate_ < level.checkpoints.size() && level.checkpoint_gates[next_gate_] + 1 == self.checkpoint) {
            breather_left_ = next_gate_ > 0 ? form_.breather_seconds : 0;
            ++next_gate_;
            stalled_ticks_ = 0;
            ticks_until_look_ = 0;
        }
    }

    Controls follow_line(const Situation& situation) {
        const std::vector<RaceHint>& line = situation.level->race_line;
        const bool can_stand = situation.self->medium == Medium::ground && line_.next_point() < line.size() &&
                               line[line_.next_point()].action == RaceHint::Technique::run;
        if (breather_left_ > 0 && can_stand) {
            breather_left_ -= situation.rules->tuning.dt();
            return legs_.face(situation, heading(situation.self->yaw));
        }
        return line_.follow(situation, form_.pace, legs_);
    }

    /// Runs straight at the gate, and follows a route, which is slower, only when something is in the way.
    Controls run_to_gate(const Situation& situation) {
        constexpr int ticks_between_glances = 6;
        constexpr float stopping_distance = 8;
        const Level& level = *situation.level;
        const Vec3 feet = situation.self->position;
        const Box gate = level.devices[level.checkpoints[next_gate_]].brushes.bounds();
        const Vec3 goal = horizontal(gate.centre()) + Vec3{0, 0, std::clamp(feet.z, gate.low.z, gate.high.z)};
        const Vec3 offset = horizontal(goal - feet);
        --ticks_until_look_;
        if (ticks_until_look_ <= 0) {
            ticks_until_look_ = ticks_between_glances;
            const Terrain terrain(situation);
            const Vec3 direction = normalized(offset);
            is_clear_ = std::abs(goal.z - feet.z) < 1 &&
                        terrain.room(direction, length(offset)) >= length(offset) &&
                        terrain.way(direction, std::min(length(offset), stopping_distance), {}) == Way::open &&
                        !door_across(terrain, feet, offset) && length(situation.self->velocity) > 1;
        }
        if (is_clear_) {
            return legs_.sidle(situation, normalized(offset) * form_.pace, offset);
        }
        const bool must_climb_out = situation.self->medium == Medium::water && goal.z > feet.z + 1;
        return must_climb_out ? legs_.leave_water(situation)
                              : legs_.go_to(situation, goal, form_.pace, {.drop = 8});
    }

    Legs legs_;
    float lane_;
    LineFollower line_;
    RacingForm form_;
    float breather_left_ = 0;  ///< In s.
    std::size_t next_gate_ = 0;
    std::size_t furthest_point_ = 0;
    Tick stalled_ticks_ = 0;
    int ticks_until_look_ = 0;
    std::uint8_t warp_count_ = 0;
    bool is_clear_ = false;
    bool wants_restart_ = false;
};

}  // namespace

std::unique_ptr<Brain> make_racing_brain(Random random, Skill skill) {
    return std::make_unique<RacingBrain>(random, form_by_skill.at(static_cast<std::size_t>(skill)));
}

}  // namespace breakwater
