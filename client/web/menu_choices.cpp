#include "client/web/menu_choices.h"

#include "client/hud/match_keys.h"

namespace breakwater::web {

std::vector<MenuChoice> menu_choices(const GameModel& model) {
    using hud::MatchKey;
    const MatchStatus& match = *model.match;
    const auto wish_of = [&](MatchKey key) { return hud::wish_for(key, match, model.worlds.front().self); };
    std::vector<MenuChoice> choices;
    if (const std::optional<Wish> wish = wish_of(MatchKey::ready)) {
        choices.push_back({wish->value != 0 ? "I am ready" : "I am not ready", *wish});
    }
    if (const std::optional<Wish> wish = wish_of(MatchKey::team)) {
        choices.push_back({"Join the other team", *wish});
    }
    if (const std::optional<Wish> wish = wish_of(MatchKey::restart)) {
        choices.push_back({"Start again", *wish});
    }
    if (const std::optional<Wish> wish = wish_of(MatchKey::choose); wish && wish->kind == Wish::Kind::choose) {
        choices.push_back({match.choice->label + ": " + match.choice->options.at(match.choice->chosen), *wish});
    }
    for (int option = 0; option < std::ssize(match.poll.options); ++option) {
        if (const std::optional<Wish> wish = hud::vote_for(option, match)) {
            choices.push_back({"Vote: " + match.poll.options[option].label, *wish});
        }
    }
    if (model.worlds.size() == 1) {
        choices.push_back(model.watching ? MenuChoice{"Play", {Wish::Kind::watch, 0}}
                                         : MenuChoice{"Watch", {Wish::Kind::watch, 1}});
    }
    return choices;
}

}  // namespace breakwater::web
