#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/audio/audio.h"
#include "client/audio/match_cues.h"
#include "client/game/goal_replay.h"
#include "client/game/invitation.h"
#include "client/game/preferences.h"
#include "client/game/scene.h"
#include "client/game/session.h"
#include "client/game/watcher.h"
#include "client/hud/hud.h"
#include "client/input/local_input.h"

namespace breakwater {

class LiveSession;

/// Who has the keyboard, the mouse and the gamepads.
enum class Attention : std::uint8_t { game, menu, chat, team_chat };

/// All of the client that is the same in a window and in a browser. It has no window, socket, clock, thread or
/// file. A shell calls handle() for each event and update() at least once a tick. For each picture it calls
/// describe(), and then fill(), draw_hud() and take_soundtrack().
class Game {
public:
    /// `preferences` and `switches` must outlive the game, and the shell may change them. A new name or colour is
    /// sent to the server once the attention is back on the game.
    Game(Preferences& preferences, Switches& switches, bool is_focused = true);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// join(), show(), wait(), end() and leave() each close the current session first.
    void join(Invitation invitation);
    void show(std::unique_ptr<Session> session);
    void end(std::string reason) { reset(Stage::ended, std::move(reason)); }
    void leave() { reset(Stage::menu); }

    /// Shows `joining` while the shell finds or starts a server.
    void wait(std::string status) { reset(Stage::joining, std::move(status)); }

    void handle(const InputEvent& event, Seconds now);

    /// Any attention but `game` releases every held control.
    void set_attention(Attention attention, Seconds now);

    /// Runs the ticks that are due. The events up to `now` must have been handled.
    void update(Seconds now);

    void ask(const GameRequest& request);

    /// Shows a notice from the shell in the chat.
    void tell(std::string text) { notices_.push_back({"", std::move(text)}); }

    /// Updates the model to `now`. The result is valid until the next call or until the game is left, and the
    /// arguments must live as long. `host` is null unless the shell hosts the server.
    const GameModel& describe(Seconds now, const FrameReport& last_frame, const HostStatus* host = nullptr);

    /// Overwrites `scene` with what was last described. Its world is empty unless the stage is `playing`.
    void fill(Scene& scene);

    /// Draws nothing unless the stage is `playing`.
    void draw_hud(hud::HudSurface& surface, hud::Point window_size);

    Soundtrack take_soundtrack() { return std::exchange(soundtrack_, {}); }
    std::vector<Prompt> take_prompts() { return std::exchange(prompts_, {}); }

    /// The stage at the last describe().
    [[nodiscard]] Stage stage() const { return model_.stage; }

    /// The first player's angles, as of the latest event.
    [[nodiscard]] ViewAngles view_angles() { return input_.player(0).view(); }
    [[nodiscard]] bool wants_mouse() const { return input_.wants_mouse(); }

    /// Empty until the joined server has proved its key.
    [[nodiscard]] std::optional<ServerProof> server_proof() const;

    /// Whether the connection was lost, or the server refused the join.
    [[nodiscard]] bool has_lost_server() const;

private:
    /// What the server has been told of the player.
    struct Looks {
        std::string name;
        int colour = 0;
    };

    // Defined in game.cpp.
    void reset(Stage stage, std::string status = "", int players = 1);
    void perform(BegunAction begun);
    void take_part(BegunAction begun);
    void control_replay(Control control);
    void send_looks();

    // Defined in game_picture.cpp.
    void describe_player();
    void follow_stage(Stage before, bool was_watching);
    void hear();

    Preferences* preferences_;
    Switches* switches_;
    LocalInput input_;
    Attention attention_ = Attention::menu;

    std::unique_ptr<Session> session_;
    LiveSession* live_ = nullptr;  ///< The session, if it is a live one.
    /// The stage and the status to show while there is no session.
    Stage idle_stage_ = Stage::menu;
    std::string idle_status_;
    Looks sent_looks_;

    GameModel model_;
    Watcher watcher_;
    hud::Hud hud_;
    MatchCues match_cues_;
    GoalReplay goal_replay_;
    std::vector<Event> events_;
    std::vector<ChatLine> notices_;
    Soundtrack soundtrack_;
    std::vector<Prompt> prompts_;
};

}  // namespace breakwater
