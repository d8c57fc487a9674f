#include "shared/net/status_coding.h"

namespace breakwater {
namespace {

using Builder = flatbuffers::FlatBufferBuilder;

template <class Enum>
std::uint8_t number_of(Enum value) {
    return static_cast<std::uint8_t>(value);
}

wire::Vec3 wire_point(Vec3 point) {
    return {point.x, point.y, point.z};
}

auto write_part(Builder& out, const MatchClock& clock) {
    return wire::CreateMatchClock(out, number_of(clock.kind), clock.tick);
}

auto write_part(Builder& out, const FigureColumn& column) {
    return wire::CreateFigureColumnDirect(out, column.heading.c_str(), number_of(column.unit));
}

auto write_part(Builder& out, const Split& split) {
    return wire::CreateSplit(out, split.tick, split.milliseconds, split.best_milliseconds,
                             split.record_milliseconds);
}

auto write_part(Builder& out, const RaceRun& run) {
    const auto clock = write_part(out, run.clock);
    const wire::Vec3 next_gate = wire_point(run.next_gate.value_or(Vec3{}));
    return wire::CreateRaceRun(out, clock, run.gates_passed, run.gates, run.next_gate ? &next_gate : nullptr,
                               run.split ? write_part(out, *run.split) : 0);
}

auto write_part(Builder& out, const SeatStatus& seat) {
    return wire::CreateSeatStatusDirect(out, seat.id, seat.name.c_str(), seat.team, seat.colour, seat.is_bot,
                                        seat.is_ready, seat.is_away, seat.ping_ms, seat.score, seat.rounds_won,
                                        seat.figures.empty() ? nullptr : &seat.figures,
                                        seat.detail.empty() ? nullptr : seat.detail.c_str(),
                                        seat.vote.value_or(no_vote), seat.run ? write_part(out, *seat.run) : 0);
}

auto write_part(Builder& out, const TeamStatus& team) {
    return wire::CreateTeamStatusDirect(out, team.name.c_str(), team.score, team.rounds_won);
}

auto write_part(Builder& out, const Highlight& highlight) {
    return wire::CreateHighlightDirect(out, highlight.number, number_of(highlight.kind), highlight.tick,
                                       highlight.player, highlight.other, highlight.team, highlight.text.c_str());
}

auto write_part(Builder& out, const PollOption& option) {
    return wire::CreatePollOptionDirect(out, option.label.c_str(), option.map.c_str(), option.mode.c_str());
}

auto write_part(Builder& out, const TallyRow& row) {
    return wire::CreateTallyRowDirect(out, row.name.c_str(), row.wins, row.matches);
}

auto write_part(Builder& out, const ModeChoice& choice) {
    const auto label = out.CreateString(choice.label);
    return wire::CreateModeChoice(out, label, out.CreateVectorOfStrings(choice.options), choice.chosen);
}

auto write_part(Builder& out, const MatchTraits& traits) {
    return wire::CreateMatchTraits(out, traits.takes_ready, traits.takes_team, traits.takes_restart,
                                   traits.is_fight, traits.is_practice, traits.teaches);
}

template <class Part>
auto write_parts(Builder& out, const std::vector<Part>& parts) {
    std::vector<decltype(write_part(out, parts.front()))> tables;
    tables.reserve(parts.size());
    for (const Part& part : parts) {
        tables.push_back(write_part(out, part));
    }
    return tables;
}

}  // namespace

flatbuffers::Offset<wire::MatchStatus> write_table(Builder& out, const MatchStatus& status) {
    // Compilers evaluate arguments in different orders, so what writes to `out` is done first, for the same bytes.
    const auto clock = write_part(out, status.clock);
    const auto traits = write_part(out, status.traits);
    const auto columns = write_parts(out, status.columns);
    const auto players = write_parts(out, status.players);
    const auto spectators = write_parts(out, status.spectators);
    const auto teams = write_parts(out, status.teams);
    const auto highlights = write_parts(out, status.highlights);
    const auto options = write_parts(out, status.poll.options);
    const auto tally = write_parts(out, status.tally);
    return wire::CreateMatchStatusDirect(
        out, number_of(status.phase), status.phase_began, status.phase_ends, status.headline.c_str(),
        status.aim.c_str(), clock, traits, status.rounds_to_win, status.score_heading.c_str(), &columns, &players,
        &spectators, &teams, &highlights, status.winner, status.winning_team, status.poll.question.c_str(),
        &options, &tally, status.choice ? write_part(out, *status.choice) : 0);
}

flatbuffers::Offset<wire::Wish> write_table(Builder& out, const Wish& wish) {
    return wire::CreateWishDirect(out, number_of(wish.kind), wish.value, wish.text.c_str());
}

flatbuffers::Offset<wire::RaceGhost> write_table(Builder& out, const RaceGhost& ghost) {
    std::vector<wire::GhostPoint> path;
    path.reserve(ghost.path.size());
    for (const RaceGhost::TrailPoint& point : ghost.path) {
        path.emplace_back(wire_point(point.feet), point.yaw);
    }
    return wire::CreateRaceGhostDirect(out, ghost.name.c_str(), ghost.milliseconds, &path);
}

}  // namespace breakwater
