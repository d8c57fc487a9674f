#include "shared/replay/verification.h"

#include <fmt/core.h>

#include "shared/net/packing.h"
#include "shared/net/rules_fingerprint.h"
#include "shared/replay/replay_block.h"
#include "shared/settings/game_setup.h"
#include "shared/settings/move_file.h"
#include "shared/sim/fields.h"
#include "shared/sim/simulation.h"
#include "shared/text/input_error.h"

namespace breakwater {
namespace {

/// Describes how `state` differs from the frame's entities. Those are rounded, so they may show no difference.
std::string describe_divergence(const State& state, const RecordedFrame& frame) {
    std::vector<Entity> entities;
    list_entities(state, entities);
    if (!std::ranges::equal(entities, frame.entities, {}, &Entity::id, &Entity::id)) {
        return fmt::format("it has other bodies ({}, and {} were recorded)", entities.size(),
                           frame.entities.size());
    }
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const Entity now = unpack(pack(entities[i]));
        const Entity& recorded = frame.entities[i];
        auto difference = first_difference(now.position, recorded.position, "position");
        if (!difference) {
            difference = first_difference(now.velocity, recorded.velocity, "velocity");
        }
        if (difference) {
            return fmt::format("body {} has {} {:.3f}, and {:.3f} was recorded", now.id, difference->field,
                               difference->first, difference->second);
        }
    }
    return "the state or the water differs by less than a replay draws";
}

/// Plays each match again, a block at a time.
class Verifier {
public:
    void take(ReplayBlock block, BlockLabel label) {
        if (block.match) {
            start(std::move(*block.match));
        }
        if (block.keyframe && game_) {
            game_->set_tuning(tuning_from(block.keyframe->settings));
        }
        for (const RecordedFrame& frame : block.frames) {
            if (game_ && !repeats(frame)) {
                result.divergence = {.match = result.matches,
                                     .tick = game_->state().tick,
                                     .time = result.seconds,
                                     .detail = describe_divergence(game_->state(), frame),
                                     .other_rules = match_.rules_fingerprint != rules_fingerprint(),
                                     .recorded_version = match_.product_version};
                return;
            }
            ++(game_ ? result.ticks : result.unverifiable_ticks);
            result.seconds += 1.0 / label.tick_rate;
        }
    }

    Verification result;

private:
    void start(RecordedMatch match) {
        ++result.matches;
        match_ = std::move(match);
        game_.reset();
        if (match_.from_start) {
            map_ = parse_game_map(match_.map_name, match_.map_text);
            game_.emplace(map_->level, Rules{tuning_from(match_.settings), parse_moves(match_.moves, "its moves")},
                          match_.seed, match_.tick);
            inputs_.assign(max_players, {});
        }
    }

    /// Whether the frame's tick comes out as it was recorded.
    bool repeats(const RecordedFrame& frame) {
        for (const RecordedInput& recorded : frame.inputs) {
            inputs_[recorded.id] = recorded.input;
        }
        game_->advance(inputs_, frame.commands);
        return game_->hash() == frame.hash;
    }

    RecordedMatch match_;
    std::shared_ptr<const GameMap> map_;
    std::optional<Simulation> game_;  ///< Nothing for a match that was under way when recording began.
    std::vector<Input> inputs_;
};

}  // namespace

Verification verify_replay(BlockFile& file) {
    if (file.ending() == FileEnding::damaged) {
        throw InputError(file.damage_at(file.size()));
    }
    Verifier verifier;
    for (std::size_t number = 0; number < file.size() && !verifier.result.divergence; ++number) {
        ReplayBlock block = read_replay_block(file, number);
        try {
            verifier.take(std::move(block), file.label(number));
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: this build cannot re-simulate match {}: {}", file.name(),
                                         verifier.result.matches, error.what()));
        }
    }
    return verifier.result;
}

}  // namespace breakwater
