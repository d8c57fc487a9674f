#include "tests/lab/scenario/seeds.h"

#include <algorithm>

namespace breakwater::lab {
namespace {

template <class Whole, class... Members>
void add_each(Whole& total, const Whole& run, Members... members) {
    ((total.*members += run.*members), ...);
}

void add_blows(BlowCounts& total, const BlowCounts& run) {
    add_each(total, run, &BlowCounts::taken, &BlowCounts::taken_on_time, &BlowCounts::dealt,
             &BlowCounts::dealt_on_time, &BlowCounts::shown_dealt, &BlowCounts::falsely_shown);
}

void add_stats(ClientStats& total, const ClientStats& run) {
    add_each(total, run, &ClientStats::ticks, &ClientStats::snapshots, &ClientStats::snapshots_lost,
             &ClientStats::corrections, &ClientStats::rewinds, &ClientStats::water_resyncs, &ClientStats::presses,
             &ClientStats::distance_m, &ClientStats::jumps, &ClientStats::delayed_ticks,
             &ClientStats::ball_corrections, &ClientStats::ball_jumps);
    add_each(total.bytes, run.bytes, &BytesByKind::own_state, &BytesByKind::entities, &BytesByKind::water,
             &BytesByKind::other, &BytesByKind::inputs, &BytesByKind::neighbours);
    total.max_correction_m = std::max(total.max_correction_m, run.max_correction_m);
    total.others_seen = std::min(total.others_seen, run.others_seen);
    total.first_mismatch = total.first_mismatch ? total.first_mismatch : run.first_mismatch;
    total.sync_failure = total.sync_failure ? total.sync_failure : run.sync_failure;
    for (const auto& [cause, list] : run.mismatches) {
        MismatchList& all = total.mismatches[cause];
        all.count += list.count;
        all.first.insert(all.first.end(), list.first.begin(), list.first.end());
        all.first.resize(std::min(all.first.size(), MismatchList::most_kept));
    }
}

void add_client(ClientOutcome& total, const ClientOutcome& run) {
    const double share = run.seconds / std::max(total.seconds + run.seconds, 1e-9);
    total.at_server.input_wait_ticks += (run.at_server.input_wait_ticks - total.at_server.input_wait_ticks) * share;
    total.stats.rtt_ms += (run.stats.rtt_ms - total.stats.rtt_ms) * share;
    total.seconds += run.seconds;
    total.problem = total.problem.empty() ? run.problem : total.problem;
    total.exact_after =
        total.exact_after && run.exact_after ? std::max(total.exact_after, run.exact_after) : std::nullopt;
    add_stats(total.stats, run.stats);
    add_each(total.traffic, run.traffic, &Traffic::bytes_sent, &Traffic::bytes_received);
    add_each(total.at_server, run.at_server, &PlayerReport::presses, &PlayerReport::missed_inputs,
             &PlayerReport::score);
    add_blows(total.fight.blows, run.fight.blows);
    add_each(total.fight, run.fight, &FightRecord::strikes, &FightRecord::strikes_on_time);
    total.fight.opponent_errors.add(run.fight.opponent_errors);
    total.fight.ball_errors.add(run.fight.ball_errors);
}

}  // namespace

void add_seed(Outcome& total, const Outcome& run) {
    total.ticks += run.ticks;
    total.polo_by_seed.insert(run.polo_by_seed.begin(), run.polo_by_seed.end());
    for (std::size_t team = 0; team < std::min(total.match.teams.size(), run.match.teams.size()); ++team) {
        total.match.teams[team].score += run.match.teams[team].score;
    }
    for (std::size_t bot = 0; bot < std::min(total.bots.size(), run.bots.size()); ++bot) {
        add_each(total.bots[bot], run.bots[bot], &PlayerReport::presses, &PlayerReport::score);
    }
    for (std::size_t number = 0; number < total.clients.size(); ++number) {
        add_client(total.clients[number], run.clients[number]);
    }
}

}  // namespace breakwater::lab
