#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/audio/match_cues.h"
#include "client/game/goal_replay.h"
#include "client/game/invitation.h"
#include "client/game/preferences.h"
#include "client/game/scene.h"
#include "client/game/session.h"
#include "client/game/soundtrack.h"
#include "client/game/watcher.h"
#include "client/hud/hud.h"
#include "client/input/local_input.h"

namespace breakwater {

class LiveSession;

/// Who has the keyboard, the mouse and the gamepads.
enum class Attention : std::uint8_t { game, menu, chat, team_chat };

/// What only the shell knows of the screen.
struct ShellReport {
    const FrameReport* last_frame = nullptr;
    std::uint64_t drawn_map = 0;  ///< The hash of that frame's map, or 0.
    double frames_per_second = 0;
    const HostStatus* host = nullptr;  ///< If the server is the shell's own.
};

/// All of the client that is the same in a window and in a browser. It has no window, socket, clock, thread or
/// file. A shell calls handle() for each event and update() at least once a tick. For each picture it calls
/// describe(), and then fill(), draw_hud() and take_soundtrack().
class Game {
public:
    /// Both must outlive it, and the shell may change them. A new name or colour goes to the server once the game
    /// has the player's attention again.
    Game(Preferences& preferences, Switches& switches, bool is_focused = true);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Each of these five leaves whatever was being shown.
    void join(Invitation invitation);
    void show(std::unique_ptr<Session> session);
    void wait(std::string status);  ///< The stage is `joining`, while the shell finds or starts a server.
    void end(std::string reason);
    void leave();

    void handle(const InputEvent& event, Seconds now);

    /// Losing the attention lets go of everything that is held.
    void set_attention(Attention attention, Seconds now);

    /// Runs the ticks that are due. The events up to `now` must have been handled.
    void update(Seconds now);

    void ask(const GameRequest& request);

    /// Shows a line of the shell's own among the chat.
    void tell(std::string text) { notices_.push_back({"", std::move(text)}); }

    /// Brings the model to `now`. It lasts until the next call, or until the game is left, and so must what
    /// `report` points to.
    const GameModel& describe(Seconds now, const ShellReport& report);

    /// Overwrites `scene` with what was last described. Its world is empty unless the stage is `playing`.
    void fill(Scene& scene);

    /// Draws nothing unless the stage is `playing`.
    void draw_hud(hud::HudSurface& surface, hud::Point window_size);

    Soundtrack take_soundtrack() { return std::exchange(soundtrack_, {}); }
    std::vector<Prompt> take_prompts() { return std::exchange(prompts_, {}); }

    /// As last described.
    [[nodiscard]] Stage stage() const { return model_.stage; }

    /// The first player's, as of the latest event.
    [[nodiscard]] ViewAngles view_angles() { return input_.player(0).view(); }
    [[nodiscard]] bool wants_mouse() const { return input_.wants_mouse(); }

    /// Nothing until a server that was joined has proved its key.
    [[nodiscard]] std::optional<ServerProof> server_proof() const;

    /// Whether a server that was joined has been lost, or has refused.
    [[nodiscard]] bool has_lost_server() const;

private:
    /// What the server has been told of the player.
    struct Looks {
        std::string name;
        int colour = 0;
    };

    // game.cpp
    void reset(Stage stage, std::string status = "", int players = 1);
    void perform(BegunAction begun);
    void take_part(BegunAction begun);
    void control_replay(Control control);
    void send_looks();

    // game_picture.cpp
    void describe_player();
    void follow_stage(Stage before, bool was_watching);
    void hear();

    Preferences* preferences_;
    Switches* switches_;
    LocalInput input_;
    Attention attention_ = Attention::menu;

    std::unique_ptr<Session> session_;
    LiveSession* live_ = nullptr;     ///< The session, if it is a live one.
    Stage idle_stage_ = Stage::menu;  ///< These two describe the game while it has no session.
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
