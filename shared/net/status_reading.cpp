#include <cmath>

#include "shared/net/messages.h"
#include "shared/net/status_coding.h"

namespace breakwater {
namespace {

/// Far outside any map, and small enough that a camera's sums stay finite.
constexpr float farthest_place = 1e6F;

constexpr std::size_t max_choice_options = 8;

std::string label_from(const flatbuffers::String* text) {
    return FieldReader::text(text, max_label_bytes);
}

std::string line_from(const flatbuffers::String* text) {
    return FieldReader::text(text, max_chat_bytes);
}

float read_bounded(FieldReader& in, float value) {
    in.require(std::abs(value) <= farthest_place);
    return value;
}

Vec3 read_part(FieldReader& in, const wire::Vec3& point) {
    return {read_bounded(in, point.x()), read_bounded(in, point.y()), read_bounded(in, point.z())};
}

MatchClock read_part(FieldReader& in, const wire::MatchClock& clock) {
    return {in.one_of(clock.kind(), MatchClock::Kind::stopped), in.tick(clock.tick())};
}

FigureColumn read_part(FieldReader& in, const wire::FigureColumn& column) {
    return {label_from(column.heading()), in.one_of(column.unit(), FigureColumn::Unit::milliseconds)};
}

Split read_part(FieldReader& in, const wire::Split& split) {
    in.require(std::min({split.milliseconds(), split.best_milliseconds(), split.record_milliseconds()}) >= 0);
    return {in.tick(split.tick()), split.milliseconds(), split.best_milliseconds(), split.record_milliseconds()};
}

TeamStatus read_part(FieldReader& /*in*/, const wire::TeamStatus& team) {
    return {label_from(team.name()), team.score(), team.rounds_won()};
}

Highlight read_part(FieldReader& in, const wire::Highlight& highlight) {
    return {highlight.number(),
            in.one_of(highlight.kind(), Highlight::Kind::match_won),
            in.tick(highlight.tick()),
            in.player_or_nobody(highlight.player()),
            in.player_or_nobody(highlight.other()),
            in.at_most(highlight.team(), team_count),
            line_from(highlight.text())};
}

PollOption read_part(FieldReader& in, const wire::PollOption& option) {
    PollOption read{label_from(option.label()), FieldReader::blob(option.map()), label_from(option.mode())};
    // A client looks for the map's picture by this name.
    in.require(read.map.empty() || read.map == plain_map_name(read.map));
    return read;
}

TallyRow read_part(FieldReader& /*in*/, const wire::TallyRow& row) {
    return {FieldReader::text(row.name(), max_name_bytes), row.wins(), row.matches()};
}

ModeChoice read_part(FieldReader& in, const wire::ModeChoice& choice) {
    ModeChoice read{label_from(choice.label()),
                    in.list(choice.options(), max_choice_options,
                            [](const flatbuffers::String& option) { return label_from(&option); }),
                    choice.chosen()};
    in.require(read.chosen < read.options.size());
    return read;
}

MatchTraits read_part(FieldReader& /*in*/, const wire::MatchTraits& traits) {
    return {traits.takes_ready(), traits.takes_team(),  traits.takes_restart(),
            traits.is_fight(),    traits.is_practice(), traits.teaches()};
}

RaceRun read_part(FieldReader& in, const wire::RaceRun& run);

template <class Table>
auto read_if_there(FieldReader& in, const Table* table) -> std::optional<decltype(read_part(in, *table))> {
    return table == nullptr ? std::nullopt : std::optional(read_part(in, *table));
}

RaceRun read_part(FieldReader& in, const wire::RaceRun& run) {
    return {read_if_there(in, run.clock()).value_or(MatchClock{}), run.gates_passed(), run.gates(),
            read_if_there(in, run.next_gate()), read_if_there(in, run.split())};
}

SeatStatus read_part(FieldReader& in, const wire::SeatStatus& seat) {
    SeatStatus read{.id = in.player_or_nobody(seat.id()),
                    .name = FieldReader::text(seat.name(), max_name_bytes),
                    .team = in.at_most(seat.team(), team_count),
                    .colour = in.at_most(seat.colour(), colour_count),
                    .is_bot = seat.is_bot(),
                    .is_ready = seat.is_ready(),
                    .is_away = seat.is_away(),
                    .ping_ms = seat.ping_ms(),
                    .score = seat.score(),
                    .rounds_won = seat.rounds_won(),
                    .detail = label_from(seat.detail()),
                    .vote = seat.vote() == no_vote ? std::nullopt : std::optional(seat.vote()),
                    .run = read_if_there(in, seat.run())};
    if (seat.figures() != nullptr && in.require(seat.figures()->size() <= max_figures)) {
        read.figures.assign(seat.figures()->begin(), seat.figures()->end());
    }
    return read;
}

template <class Table>
auto read_parts(FieldReader& in, const flatbuffers::Vector<flatbuffers::Offset<Table>>* tables, std::size_t most) {
    return in.list(tables, most, [&in](const Table& table) { return read_part(in, table); });
}

/// Fits a seat to the status's columns, teams and poll, so that those who draw it can index them unchecked.
void fit_to_lists(const MatchStatus& status, SeatStatus& seat) {
    seat.figures.resize(seat.id == no_entity ? 0 : status.columns.size());
    seat.team = status.teams.empty() ? 0 : seat.team;
    if (seat.vote && *seat.vote >= status.poll.options.size()) {
        seat.vote.reset();
    }
}

}  // namespace

MatchStatus read_table(FieldReader& in, const wire::MatchStatus& status) {
    MatchStatus read{
        .phase = in.one_of(status.phase(), MatchPhase::results),
        .phase_began = in.tick(status.phase_began()),
        .phase_ends = in.tick(status.phase_ends()),
        .headline = line_from(status.headline()),
        .aim = line_from(status.aim()),
        .clock = read_if_there(in, status.clock()).value_or(MatchClock{}),
        .traits = read_if_there(in, status.traits()).value_or(MatchTraits{}),
        .rounds_to_win = status.rounds_to_win(),
        .score_heading = label_from(status.score_heading()),
        .columns = read_parts(in, status.columns(), max_figures),
        .players = read_parts(in, status.players(), max_listed_seats + 1),
        .spectators = read_parts(in, status.spectators(), max_listed_seats + 1),
        .teams = read_parts(in, status.teams(), team_count),
        .highlights = read_parts(in, status.highlights(), max_highlights),
        .winner = in.player_or_nobody(status.winner()),
        .winning_team = status.winning_team(),
        .poll = {line_from(status.poll_question()), read_parts(in, status.poll_options(), max_poll_options)},
        .tally = read_parts(in, status.tally(), max_listed_seats),
        .choice = read_if_there(in, status.choice())};
    in.require(read.teams.empty() || read.teams.size() == team_count);
    in.require(read.winning_team <= read.teams.size());
    for (SeatStatus& seat : read.players) {
        in.require(seat.id != no_entity);
        fit_to_lists(read, seat);
    }
    for (SeatStatus& seat : read.spectators) {
        fit_to_lists(read, seat);
    }
    return read;
}

Wish read_table(FieldReader& in, const wire::Wish& wish) {
    return {in.one_of(wish.kind(), Wish::Kind::choose), wish.value(),
            FieldReader::text(wish.text(), max_name_bytes)};
}

RaceGhost read_table(FieldReader& in, const wire::RaceGhost& ghost) {
    RaceGhost read{FieldReader::text(ghost.name(), max_name_bytes), ghost.milliseconds()};
    if (ghost.path() != nullptr && in.require(ghost.path()->size() <= RaceGhost::max_points)) {
        for (const wire::GhostPoint* point : *ghost.path()) {
            read.path.push_back({read_part(in, point->feet()), read_bounded(in, point->yaw())});
        }
    }
    return read;
}

}  // namespace breakwater
