#pragma once

#include <optional>

#include "client/app/backdrop.h"
#include "client/app/connector.h"
#include "client/app/launch.h"
#include "client/app/open_gamepads.h"
#include "client/app/render_thread.h"
#include "client/app/scripted_player.h"
#include "client/app/window.h"
#include "client/audio/audio.h"
#include "client/audio/sdl/sdl_speaker.h"
#include "client/game/game.h"
#include "client/prediction/map_cache.h"
#include "client/ui/preferences_file.h"

namespace breakwater {

/// The shell that runs the game in an SDL window: its events, menus, sound, sockets and files. The caller supplies
/// the time, and no call waits for a frame to be drawn.
class App {
public:
    App(Launch launch, Swap swap, Seconds now);
    ~App();

    /// Call it about every millisecond. Throws as run_window() does.
    void step(Seconds now);

    /// Ends the run, after saving any screenshot that was requested.
    void quit();
    [[nodiscard]] bool has_finished() const { return quitting_ && !owes_screenshot_ && published_at_ >= leave_at_; }

    [[nodiscard]] Stage stage() const { return stage_; }

private:
    // Defined in app.cpp.
    void pump_events(Seconds now);
    void follow_window(const SDL_Event& event);
    void handle(const UiRequest& request);
    void connect(Connector::Target target);
    void manage(const request::Order& order);
    void apply_preferences(Seconds now);
    void save_screenshot(std::string png);

    // Defined in app_scene.cpp.
    void publish_scene(Seconds now);
    UiModel describe(Seconds now);
    void follow_stage(const UiModel& model);
    void fill_picture(const UiModel& model, WindowPicture& picture);

    Launch launch_;
    PreferencesFile preferences_file_;
    Preferences preferences_;
    Window window_;
    OpenGamepads gamepads_;
    Audio audio_{open_sdl_speaker()};
    std::optional<ScriptedPlayer> script_;
    MapCache maps_;
    Game game_;
    Ui ui_;

    std::optional<Connector> connector_;
    std::optional<Backdrop> backdrop_;
    std::optional<LanSearch> search_;
    std::string name_;  ///< The player's name for joining.
    Stage stage_ = Stage::menu;
    bool must_play_ = false;         ///< If the game ends, the whole run has failed.
    bool ends_others_game_ = false;  ///< Leaving now would end the game for guests.
    bool quitting_ = false;
    bool owes_screenshot_ = false;
    Seconds leave_at_ = 0;
    Seconds published_at_ = 0;
    Seconds next_save_ = 0;

    BackgroundWorker disk_{8};
    SceneMailbox mailbox_;
    RenderThread::Feedback feedback_;
    std::optional<RenderThread> render_thread_;
};

}  // namespace breakwater
