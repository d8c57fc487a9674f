// Sessions, and what the player's actions do.
#include "client/game/game.h"

#include <algorithm>
#include <array>

#include "client/game/live_session.h"
#include "client/hud/match_keys.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr Seconds replay_seek_step = 5;

constexpr std::array<std::pair<std::string_view, ReplayJump>, 4> replay_jump_keys{
    {{"PageUp", ReplayJump::previous_chapter},
     {"PageDown", ReplayJump::next_chapter},
     {",", ReplayJump::previous_mark},
     {".", ReplayJump::next_mark}}};

std::optional<Wish> wish_of_action(Action action, const MatchStatus& match, const SeatStatus* seat) {
    using hud::MatchKey;
    if (const std::optional<int> option = number_index(action)) {
        return hud::vote_for(*option, match);
    }
    const std::array<std::pair<Action, MatchKey>, 5> keys{
        {{Action::ready, MatchKey::ready},
         {Action::choose, match.traits.takes_team ? MatchKey::team : MatchKey::choose},
         {Action::restart, MatchKey::restart},
         {Action::left, MatchKey::left},
         {Action::right, MatchKey::right}}};
    const auto key = std::ranges::find(keys, action, &std::pair<Action, MatchKey>::first);
    return seat != nullptr && key != keys.end() ? hud::wish_for(key->second, match, *seat) : std::nullopt;
}

}  // namespace

Game::Game(Preferences& preferences, Switches& switches, bool is_focused)
    : preferences_(&preferences), switches_(&switches), input_(preferences.input, is_focused) {}

void Game::join(Invitation invitation) {
    reset(Stage::joining, "", static_cast<int>(invitation.links.size()));
    sent_looks_ = {.name = preferences_->name};
    const std::array<Controller*, max_local_players> people{&input_.player(0), &input_.player(1)};
    auto live = std::make_unique<LiveSession>(std::move(invitation), people, *switches_);
    live_ = live.get();
    session_ = std::move(live);
}

void Game::show(std::unique_ptr<Session> session) {
    reset(Stage::joining);
    session_ = std::move(session);
}

void Game::reset(Stage stage, std::string status, int players) {
    live_ = nullptr;
    session_.reset();
    idle_stage_ = stage;
    idle_status_ = std::move(status);
    model_ = {};
    model_.stage = stage;
    input_.seat(players);
    watcher_ = {};
    hud_ = {};
    match_cues_ = {};
    goal_replay_ = {};
    events_.clear();
    notices_.clear();
}

void Game::handle(const InputEvent& event, Seconds now) {
    const std::optional<ControlChange> change = control_change(event);
    if (attention_ == Attention::game && change && change->down) {
        if (opens_menu(change->control)) {
            prompts_.push_back(Prompt::open_menu);
        }
        control_replay(change->control);
    }
    for (const BegunAction begun : input_.handle(event, now)) {
        perform(begun);
    }
}

void Game::set_attention(Attention attention, Seconds now) {
    attention_ = attention;
    input_.set_playing(attention == Attention::game, now);
}

void Game::update(Seconds now) {
    input_.mark(now);
    if (session_) {
        session_->update(now);
    }
    // The model points into the clients, which a lost connection has destroyed, so rebuild it.
    if (has_lost_server() && model_.stage == Stage::playing) {
        model_ = {};
        session_->describe(model_);
    }
    if (live_ != nullptr && model_.stage == Stage::playing) {
        send_looks();
    }
}

/// Sends a changed name or colour once the menu closes, as it may still be being edited. A first colour goes at
/// once.
void Game::send_looks() {
    const bool is_settled = attention_ == Attention::game;
    if (preferences_->colour != sent_looks_.colour && (is_settled || sent_looks_.colour == 0)) {
        sent_looks_.colour = preferences_->colour;
        ask(Wish{.kind = Wish::Kind::colour, .value = static_cast<std::uint8_t>(preferences_->colour)});
    }
    if (is_settled && preferences_->name != sent_looks_.name && !trimmed(preferences_->name).empty()) {
        sent_looks_.name = preferences_->name;
        for (int player = 0; player < std::ssize(model_.worlds); ++player) {
            session_->handle(Wish{.kind = Wish::Kind::rename, .text = std::string(trimmed(preferences_->name))},
                             player);
        }
    }
}

void Game::ask(const GameRequest& request) {
    if (const auto* follow = std::get_if<request::FollowNext>(&request)) {
        watcher_.follow_next(follow->step);
    } else if (session_) {
        session_->handle(request, 0);
    }
}

void Game::perform(BegunAction begun) {
    const Action action = begun.action;
    const bool is_live = live_ != nullptr && model_.stage == Stage::playing;
    if (action == Action::screenshot) {
        prompts_.push_back(Prompt::screenshot);
    } else if (is_live && (action == Action::chat || action == Action::team_chat)) {
        const bool to_team = action == Action::team_chat && !model_.match->teams.empty();
        prompts_.push_back(to_team ? Prompt::open_team_chat : Prompt::open_chat);
    } else if (action == Action::view) {
        constexpr int view_count = static_cast<int>(View::side) + 1;
        switches_->view = static_cast<View>((static_cast<int>(switches_->view) + 1) % view_count);
    } else if (action == Action::moves) {
        switches_->move_list = !switches_->move_list;
    } else if (action == Action::net_graph) {
        switches_->net_graph = !switches_->net_graph;
    } else if (model_.watching && (action == Action::x || action == Action::y)) {
        watcher_.follow_next(action == Action::x ? 1 : -1);
    } else if (model_.replay && action == Action::jump) {
        ask(request::SetPace{model_.replay->speed, !model_.replay->paused});
    } else if (is_live) {
        take_part(begun);
    }
}

void Game::take_part(BegunAction begun) {
    // Only a gamepad votes with left and right, as it has no number keys. On a keyboard, a player who is still
    // running as the poll opens would vote by accident.
    const bool is_step = begun.action == Action::left || begun.action == Action::right;
    if (is_step && !input_.is_on_pad(begun.player)) {
        return;
    }
    if (begun == BegunAction{0, Action::ready}) {
        hud_.skip_lesson();
    }
    if (const std::optional<Wish> wish =
            wish_of_action(begun.action, *model_.match, hud::own_seat(model_, begun.player))) {
        session_->handle(*wish, begun.player);
    }
}

void Game::control_replay(Control control) {
    if (!model_.replay) {
        return;
    }
    for (const auto& [name, jump] : replay_jump_keys) {
        if (control == control_named(name)) {
            ask(request::Jump{jump});
        }
    }
    ReplayClock& clock = *model_.replay;
    const MenuKey key = menu_key_of(control);
    if (key == MenuKey::left || key == MenuKey::right) {
        clock.position += key == MenuKey::right ? replay_seek_step : -replay_seek_step;
        ask(request::Seek{clock.position});
    } else if (key == MenuKey::up || key == MenuKey::down) {
        clock.speed *= key == MenuKey::up ? 2 : 0.5;
        ask(request::SetPace{clock.speed, clock.paused});
    }
}

std::optional<ServerProof> Game::server_proof() const {
    return live_ != nullptr ? live_->server_proof() : std::nullopt;
}

bool Game::has_lost_server() const {
    return live_ != nullptr && live_->has_ended();
}

}  // namespace breakwater
