// The commands for the rules and the course of a match.
#include <fmt/core.h>

#include <algorithm>

#include "server/admin/commands/handlers.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

std::uint8_t team_typed(const std::string& typed, const std::vector<TeamStatus>& teams) {
    std::vector<std::string> names;
    for (const TeamStatus& team : teams) {
        names.push_back(lower_case(team.name));
        if (lower_case(typed) == names.back() || typed == std::to_string(names.size())) {
            return static_cast<std::uint8_t>(names.size());
        }
    }
    throw InputError(fmt::format("unknown team {}: choose one of {}", in_quotes(typed), comma_separated(names)));
}

}  // namespace

Lines rule_command(const CommandTarget& target, Arguments& arguments) {
    std::string typed = lower_case(arguments.rest());
    std::ranges::replace(typed, '=', ' ');
    Arguments words(typed);
    std::string key = words.word();
    std::ranges::replace(key, '-', '_');

    const Config& config = target.director.config();
    Lines lines;
    std::vector<std::string> keys;
    for (const Option& option : config_options()) {
        if (option.kind != Option::Kind::rule) {
            continue;
        }
        keys.push_back(option.key);
        if (option.key == key && !words.empty()) {
            target.director.change_rule(option, words.phrase());
            return {fmt::format("{} = {}, from the next map or 'restart'", key, option.text(config))};
        }
        if (key.empty() || option.key == key) {
            lines.push_back(fmt::format("{} = {} ({})", option.key, option.text(config), option.allowed()));
        }
    }
    if (lines.empty()) {
        throw InputError(
            fmt::format("unknown rule {}{}; 'rule' lists them", in_quotes(key), suggestion(key, keys)));
    }
    return lines;
}

Lines start_command(const CommandTarget& target, Arguments& /*arguments*/) {
    const LiveGame::Held game = target.game.hold();
    if (!game.server.status().traits.takes_ready) {
        throw InputError("no ready check is running");
    }
    for (const PlayerReport& player : game.server.players()) {
        game.server.wish_for(player.id, {.kind = Wish::Kind::ready, .value = 1});
    }
    return {"everyone is ready, so the match starts as soon as it has enough players"};
}

Lines team_command(const CommandTarget& target, Arguments& arguments) {
    const PlayerReport player = take_player(target, arguments);
    const LiveGame::Held game = target.game.hold();
    const MatchStatus before = game.server.mode().status();
    if (!before.traits.takes_team) {
        throw InputError(before.teams.empty() ? "this match has no teams" : "teams change only in the warm-up");
    }
    const std::uint8_t team = team_typed(arguments.phrase(), before.teams);
    game.server.wish_for(player.id, {.kind = Wish::Kind::team, .value = team});
    const MatchStatus after = game.server.mode().status();
    const SeatStatus* seat = after.player(player.id);
    if (seat == nullptr || seat->is_away) {
        throw InputError(player.name + " is not playing");
    }
    if (seat->team != team) {
        throw InputError(player.name + " is the last of their team");
    }
    return {fmt::format("{} plays for {}", player.name, after.teams.at(team - 1).name)};
}

}  // namespace breakwater
