#include "shared/fingerprint/tour_guide.h"

#include "shared/sim/fight/input_buffer.h"

namespace breakwater {
namespace {

constexpr int ticks_at_a_sight = 240;

std::vector<Vec3> sights_of(const Level& level) {
    std::vector<Vec3> sights{level.bounds.low - Vec3{0, 0, 500}};
    for (const Device& device : level.devices) {
        if (is_mover(device.kind)) {
            sights.push_back((device.opens_on_approach ? device.approach : device.reach).top_centre());
        }
        sights.push_back(device.opens_on_approach ? device.approach.centre() : device.reach.centre());
    }
    for (const Rail& rail : level.rails) {
        for (const PathPoint& point : rail.path.points) {
            sights.push_back(point.position);
        }
    }
    for (const PlacedCrate& crate : level.crates) {
        sights.push_back(crate.feet + Vec3{0, 0, 3});
    }
    for (const Liquid& liquid : level.liquids) {
        sights.push_back(liquid.parts.front().top_centre() + Vec3{0, 0, 3});
    }
    if (level.ball) {
        sights.push_back(*level.ball + Vec3{2, 0, 3});
    }
    for (const Spawn& spawn : level.spawns) {
        sights.push_back(spawn.feet);
    }
    return sights;
}

Controls leaning(int numpad_direction) {
    const int column = (numpad_direction - 1) % 3;
    const int row = (numpad_direction - 1) / 3;
    return {.forward = static_cast<float>(column - 1), .up = static_cast<float>(row - 1)};
}

void plan_move(std::deque<Controls>& controls, const Move& move, int numpad_direction) {
    controls.insert(controls.end(), move.charge > 0 ? move.charge + 2 : 0, leaning(4));
    for (const int direction : move.motion) {
        controls.insert(controls.end(), 2, leaning(direction));
    }
    if (move.motion.empty()) {
        controls.insert(controls.end(), 4, leaning(numpad_direction));
    }
    controls.back().held = move.chord ? move.buttons : static_cast<Buttons>(move.buttons & -move.buttons);
    controls.insert(controls.end(), move.duration(), Controls{});
}

}  // namespace

TourGuide::TourGuide(Simulation& simulation) : simulation_(&simulation), sights_(sights_of(simulation.level())) {}

void TourGuide::step() {
    commands_.clear();
    for (EntityId id = 0; id < player_count; ++id) {
        Random random(2, ticks_, id);
        if (id % 2 == 0) {
            command_pair(id, random);
        }
        if (plans_[id].empty()) {
            plan(plans_[id], random);
        }
        inputs_[id] = next_input(inputs_[id], plans_[id].front());
        inputs_[id].view_delay = static_cast<std::uint16_t>(random.below(12 * view_delay_steps));
        const std::uint32_t late = (1 + random.below(9)) | (ticks_ % 2 == 0 ? late_press_mark << 4U : 0);
        inputs_[id].late_directions = random.below(200) == 0 ? late : 0;
        plans_[id].pop_front();
    }
    if (simulation_->state().ball) {
        Random random(2, ticks_, ball_id);
        command_ball(random);
    }
    simulation_->advance(inputs_, commands_);
    ++ticks_;
}

std::uint64_t TourGuide::play(int ticks, const TourWatcher& watcher) {
    std::uint64_t sum = 0;
    for (int tick = 1; tick <= ticks; ++tick) {
        if (tick == ticks / 2) {
            Tuning tuning = simulation_->rules().tuning;
            tuning.swim.steer_by_pitch = !tuning.swim.steer_by_pitch;
            tuning.move.jump_along_normal = !tuning.move.jump_along_normal;
            simulation_->set_tuning(tuning);
        }
        step();
        sum = scramble(sum + simulation_->hash());
        if (watcher) {
            watcher(*simulation_, tick, sum);
        }
    }
    return sum;
}

void TourGuide::command_pair(EntityId first, Random& random) {
    const auto second = static_cast<EntityId>(first + 1);
    if (ticks_ == 0) {
        commands_.push_back({CommandKind::join, first});
        commands_.push_back({CommandKind::join, second});
    }
    const Tick phase = ticks_ % ticks_at_a_sight;
    if (phase == 1) {
        const Vec3 sight = sights_[sights_seen_++ % sights_.size()];
        commands_.push_back({CommandKind::place, first, sight, 0});
        commands_.push_back({CommandKind::place, second, sight + Vec3{1.25F, 0, 0}, half_turn});
        if (simulation_->rules().tuning.plane) {
            commands_.push_back({CommandKind::face_opponents, second});
        }
        plans_[first].assign(20, {.held = bit(Button::use)});
        plans_[second].assign(30, leaning(random.below(2) == 0 ? 1 : 5));
        choose_sides(first, random);
    } else if (phase == 150 && random.below(3) == 0) {
        commands_.push_back({CommandKind::shove, first, {3, -2, 8}});
        commands_.push_back({CommandKind::freeze, second});
    } else if (phase == 180) {
        commands_.push_back({CommandKind::unfreeze, second});
        commands_.push_back(
            {.kind = CommandKind::lapse_presses, .player = first, .value = inputs_[first].press_counts});
    } else if (phase == 230) {
        commands_.push_back({CommandKind::leave, first});
        commands_.push_back({CommandKind::respawn, second});
    } else if (phase == 235) {
        inputs_[first] = {};
        commands_.push_back({CommandKind::join, first});
    }
}

void TourGuide::choose_sides(EntityId first, Random& random) {
    const auto second = static_cast<EntityId>(first + 1);
    const auto side = static_cast<std::uint32_t>(random.below(8));
    commands_.push_back({.kind = CommandKind::set_team, .player = first, .value = 1});
    commands_.push_back({.kind = CommandKind::set_team, .player = second, .value = side});
    commands_.push_back({.kind = CommandKind::protect, .player = second, .value = side == 2 ? 1U : 0U});
    if (side == 3) {
        commands_.push_back({CommandKind::face_start, second});
    }
}

/// The ball is put in the first player's way, shot at a goal, and left to drop where the level has it.
void TourGuide::command_ball(Random& random) {
    const Level& level = simulation_->level();
    const PlayerState* player = find_by_id(simulation_->state().players, 0);
    const Tick phase = ticks_ % ticks_at_a_sight;
    if (player != nullptr && (phase == 20 || phase == 60)) {
        const Vec3 ahead = player->position + heading(player->yaw) * 1.5F + Vec3{0, 0, 1.5F};
        commands_.push_back({.kind = CommandKind::place_ball, .vector = ahead});
    } else if (phase == 120 && !level.goals.empty()) {
        const Vec3 goal = level.goals[random.below(static_cast<int>(level.goals.size()))].volume.bounds().centre();
        commands_.push_back({.kind = CommandKind::place_ball, .vector = lerp(goal, *level.ball, 0.25F)});
        commands_.push_back({.kind = CommandKind::shove_ball, .vector = (goal - *level.ball) * 3});
    } else if (phase == 160) {
        commands_.push_back({.kind = CommandKind::reset_ball, .value = 5});
    }
}

// Each draw is a statement of its own, since the order in which arguments are evaluated varies by compiler.
void TourGuide::plan(std::deque<Controls>& controls, Random& random) const {
    const std::vector<Move>& moves = simulation_->rules().moves.moves;
    const int choice = random.below(12);
    const int direction = 1 + random.below(9);
    if (choice < 7) {
        plan_move(controls, moves[random.below(static_cast<int>(moves.size()))], choice < 4 ? 5 : direction);
    } else if (choice == 7) {
        controls = {{.held = bit(Button::crate)}, {}};
        controls.insert(controls.end(), direction, {.held = bit(Button::block)});
    } else {
        Controls moving = leaning(direction);
        moving.right = static_cast<float>(random.below(5) - 2) / 2;
        moving.pitch = random.below(121) - 60;
        const int turn = random.below(9) - 4;
        for (int tick = 0; tick < 45; ++tick) {
            moving.yaw += turn;
            controls.push_back(moving);
        }
    }
}

}  // namespace breakwater
