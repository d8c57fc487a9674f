// The command for the server's own bots.
#include <fmt/core.h>

#include <cmath>

#include "server/admin/commands/handlers.h"
#include "shared/text/named.h"

namespace breakwater {
namespace {

Lines describe_bots(const LiveGame::Held& game) {
    const BotOptions& options = game.bots.options();
    std::vector<std::string> bots;
    for (const Crew::Bot& bot : game.bots.list()) {
        bots.push_back(bot.skill == options.skill ? bot.name
                                                  : fmt::format("{} ({})", bot.name, name_of(bot.skill)));
    }
    return {fmt::format("bots fill the match up to {} players, and add {} more; their skill is {}", options.fill,
                        options.extra, name_of(options.skill)),
            bots.empty() ? "no bot is playing" : "playing: " + comma_separated(bots)};
}

int take_bot_count(Arguments& arguments, int lowest) {
    const std::string typed = arguments.phrase();
    const std::optional<double> number = parse_number(typed);
    if (!number || *number < lowest || *number > max_bots || *number != std::floor(*number)) {
        throw InputError(fmt::format("the number of bots must be a whole number from {} to {}, not {}", lowest,
                                     max_bots, in_quotes(typed)));
    }
    return static_cast<int>(*number);
}

[[noreturn]] void refuse_unknown_bot(Arguments& arguments) {
    throw InputError(fmt::format("no bot {}; 'bots' lists them", in_quotes(arguments.phrase())));
}

/// Takes the bot that is named next. People are matched too, so one whose name starts with a bot's is not mistaken.
std::optional<PlayerReport> take_bot(const CommandTarget& target, Arguments& arguments) {
    std::vector<PlayerReport> seats = clients_of(target.game);
    std::ranges::move(target.game.hold().server.bots(), std::back_inserter(seats));
    const std::optional<PlayerReport> seat = Arguments(arguments).player(seats);
    return seat && seat->is_bot ? arguments.player(seats) : std::nullopt;
}

Lines add_bots(const CommandTarget& target, Arguments& arguments) {
    const int count = arguments.empty() ? 1 : take_bot_count(arguments, 1);
    const LiveGame::Held game = target.game.hold();
    const BotOptions before = game.bots.options();
    if (before.extra + count > max_bots) {
        throw InputError(fmt::format("a server has {} bots at most", max_bots));
    }
    const auto expected = std::ssize(game.bots.list()) + count;
    game.bots.set_numbers(game.server, before.fill, before.extra + count);
    Lines lines = describe_bots(game);
    if (std::ssize(game.bots.list()) < expected) {
        lines.emplace_back("the rest join when the server and its mode have room for them");
    }
    return lines;
}

Lines remove_bots(const CommandTarget& target, Arguments& arguments) {
    if (std::optional<Lines> lines = remove_named_bot(target, arguments)) {
        return *lines;
    }
    const std::string word = lower_case(Arguments(arguments).phrase());
    if (!word.empty() && word != "all" && !parse_number(word)) {
        refuse_unknown_bot(arguments);
    }
    const int count = word.empty() ? 1 : word == "all" ? max_bots : take_bot_count(arguments, 1);
    const LiveGame::Held game = target.game.hold();
    game.bots.remove(game.server, count);
    return describe_bots(game);
}

Lines fill_with_bots(const CommandTarget& target, Arguments& arguments) {
    const int count = take_bot_count(arguments, 0);
    const LiveGame::Held game = target.game.hold();
    game.bots.set_numbers(game.server, count, game.bots.options().extra);
    return describe_bots(game);
}

Lines set_bot_skill(const CommandTarget& target, Arguments& arguments) {
    const Skill skill = skill_named(arguments.word());
    if (arguments.empty()) {
        target.game.hold().bots.set_skill(skill);
    } else if (const std::optional<PlayerReport> bot = take_bot(target, arguments)) {
        target.game.hold().bots.set_skill(bot->name, skill);
    } else {
        refuse_unknown_bot(arguments);
    }
    return describe_bots(target.game.hold());
}

constexpr auto bot_verbs = std::to_array<Named<decltype(&add_bots)>>(
    {{"add", add_bots}, {"remove", remove_bots}, {"fill", fill_with_bots}, {"skill", set_bot_skill}});

}  // namespace

Lines bots_command(const CommandTarget& target, Arguments& arguments) {
    if (arguments.empty()) {
        return describe_bots(target.game.hold());
    }
    // A bare number means what it does after --bots.
    if (parse_number(Arguments(arguments).word())) {
        return fill_with_bots(target, arguments);
    }
    return pick_named(bot_verbs, arguments.word(), "bot command")(target, arguments);
}

std::optional<Lines> remove_named_bot(const CommandTarget& target, Arguments& arguments) {
    const std::optional<PlayerReport> bot = take_bot(target, arguments);
    if (!bot) {
        return std::nullopt;
    }
    const LiveGame::Held game = target.game.hold();
    if (!game.bots.remove(game.server, bot->name)) {
        throw InputError(bot->name + " belongs to the mode, and leaves with it");
    }
    return Lines{"removed " + bot->name};
}

}  // namespace breakwater
