#pragma once

#include <memory>
#include <optional>

#include "client/app/backdrop.h"
#include "client/app/launch.h"
#include "client/app/live_session.h"
#include "client/app/render_thread.h"
#include "client/app/scripted_player.h"
#include "client/app/watcher.h"
#include "client/app/window.h"
#include "client/audio/audio.h"
#include "client/audio/sdl/sdl_speaker.h"
#include "client/input/local_input.h"
#include "client/prediction/map_cache.h"
#include "client/ui/preferences_file.h"

namespace breakwater {

/// The main thread's work: events, ticks, sound and the interface. It is handed the time, and never waits for a
/// frame.
class App {
public:
    App(Launch launch, Swap swap, Seconds now);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Call it about every millisecond. Throws as run_window() does.
    void step(Seconds now);

    /// Ends the run, once the screenshot that was asked for is saved.
    void quit();
    [[nodiscard]] bool has_finished() const { return quitting_ && !owes_screenshot_ && published_at_ >= leave_at_; }

    [[nodiscard]] Stage stage() const { return stage_; }

private:
    void pump_events(Seconds now);
    void perform(Action action);
    void control_replay(const SDL_Event& event);
    void handle(const UiRequest& request);
    void start_live(LiveSession::Target target, const Seating& seating);
    void start(std::unique_ptr<Session> session, int players);

    void publish_scene(Seconds now);
    UiModel describe(Seconds now);
    void follow_stage(const UiModel& model);
    void fill_scene(const UiModel& model, Scene& scene, std::vector<Event>& events);
    void hear(const UiModel& model, std::span<const Event> events);
    void apply_preferences(Seconds now);
    void save_screenshot(std::string png);

    Launch launch_;
    PreferencesFile preferences_file_;
    Preferences preferences_;
    Window window_;
    Audio audio_{open_sdl_speaker()};
    LocalInput input_;
    std::optional<ScriptedPlayer> script_;
    PlayerInput idle_;  ///< A spectator's client is given this, as the player's own input flies the camera.
    Ui ui_;
    MapCache maps_;

    std::unique_ptr<Session> session_;
    std::optional<Backdrop> backdrop_;
    std::optional<LanSearch> search_;
    Watcher watcher_;
    std::optional<ReplayClock> replay_clock_;
    Stage stage_ = Stage::menu;
    bool watching_ = false;
    bool must_play_ = false;  ///< The game ending is a failure of the whole run.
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
