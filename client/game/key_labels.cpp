#include "client/game/key_labels.h"

#include "client/input/player_input.h"

namespace breakwater {

KeyLabels key_labels(const InputSettings& input, KeyUser user, const MoveList& moves) {
    Bindings bindings = input.bindings[user.player];
    if (user.shares_keyboard) {
        bindings.prefer_keys();
    }
    const auto label = [&](Action action) { return bindings.label(action, user.on_pad); };
    KeyLabels labels;
    labels.on_pad = user.on_pad;
    labels.forward = label(Action::forward);
    labels.back = label(Action::back);
    labels.left = label(Action::left);
    labels.right = label(Action::right);
    labels.jump = label(Action::jump);
    labels.crouch = label(Action::crouch);
    labels.attacks = {label(Action::x), label(Action::y), label(Action::a), label(Action::b)};
    labels.block = label(Action::block);
    labels.grab = label(Action::grab);
    labels.use = label(Action::use);
    labels.crate = label(Action::crate);
    for (const Move& move : moves.moves) {
        const std::optional<Action> action = input.one_key_specials ? special_action(moves, move) : std::nullopt;
        labels.shortcuts.push_back(action ? label(*action) : "");
    }
    static_assert(max_poll_options == number_action_count);
    for (int option = 0; option < number_action_count; ++option) {
        labels.votes[option] = label(number_action(option));
    }
    labels.ready = label(Action::ready);
    labels.team = label(Action::choose);
    labels.choose = label(Action::choose);
    labels.restart = label(Action::restart);
    labels.chat = label(Action::chat);
    labels.team_chat = label(Action::team_chat);
    labels.scoreboard = label(Action::scoreboard);
    labels.view = label(Action::view);
    labels.moves = label(Action::moves);
    labels.menu = user.on_pad ? "Pad Start" : "Esc";
    return labels;
}

}  // namespace breakwater
