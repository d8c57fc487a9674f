// The whole client, in this process and in virtual time, against a real server over loopback. Swapping buffers
// blocks until the test is over, which is worse than any covered or minimised window.
#include "client/app/app.h"

#include <gmock/gmock.h>

#include <atomic>
#include <future>

#include "server/core/server.h"
#include "server/modes/modes.h"
#include "shared/net/enet_transport.h"
#include "shared/os/clock.h"
#include "shared/os/sockets.h"
#include "tests/client/app/waiting.h"
#include "tests/client/ui/sdl_devices.h"
#include "tests/support/map_text.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

MatchSetup pool_match(std::vector<std::string> settings) {
    const std::string map = MapText()
                                .box({-20, -20, -6}, {4, 20, 0})
                                .box({4, -20, -7}, {40, 20, -6})
                                .water({4, -20, -6}, {40, 20, -0.5F})
                                .spawn({0, 0, 0})
                                .spawn({-8, 0, 0})
                                .text();
    return {parse_game_map("pool", map), load_rules({.overrides = std::move(settings)}), make_mode("sandbox")};
}

class AppTest : public ::testing::Test {
protected:
    AppTest() {
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_setenv("MESA_SHADER_CACHE_DIR", shader_cache().c_str(), 1);
        SDL_setenv("XDG_CACHE_HOME", folder_.path("cache").c_str(), 1);
        SDL_setenv("XDG_DATA_HOME", folder_.path("data").c_str(), 1);
    }

    ~AppTest() override { test_is_over_.set_value(); }

    void serve(std::vector<std::string> settings = {}) {
        server_.emplace(*socket_, ServerOptions{}, pool_match(std::move(settings)));
    }

    /// Swaps block after `free_swaps`. Most tests block before any frame, as software OpenGL is slow to start.
    void open(std::optional<UiRequest> first, int free_swaps = 0) {
        const std::string settings = "width = 640\nheight = 360\nlast_address = '" + address() + "'";
        const auto stuck_swap = [this, free_swaps, over = test_is_over_.get_future().share()](SDL_Window*) {
            if (++swaps_ > free_swaps) {
                over.wait();
                throw std::runtime_error("the test is over");
            }
        };
        app_.emplace(Launch{std::move(first), "ada", folder_.write("settings.toml", settings)}, stuck_swap, now_);
    }

    [[nodiscard]] std::string address() const { return to_string(socket_->local_endpoint()); }
    [[nodiscard]] const PlayerState& player(int index = 0) const {
        return server_->simulation().state().players.at(index);
    }

    void run_for(Seconds seconds) {
        for (const Seconds end = now_ + seconds; now_ < end; now_ += 0.001) {
            app_->step(now_);
            if (server_ && now_ >= next_tick_) {
                server_->tick(now_);
                next_tick_ += 1.0 / 60;
            }
        }
    }

    /// The address is looked up on a thread, in real time, so virtual time must not run away from it.
    bool reaches(Stage stage) {
        const bool reached = comes_true([&] {
            run_for(0.05);
            return app_->stage() == stage;
        });
        run_for(1);
        return reached;
    }

    void hold(SDL_Scancode scancode, Seconds seconds) {
        for (const bool down : {true, false}) {
            SDL_Event event = key_event(scancode, down);
            SDL_PushEvent(&event);
            run_for(seconds);
        }
    }

    void tap(VirtualPad& pad, std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const bool down : {true, false}) {
                pad.press(button, down);
                run_for(0.03);
            }
        }
    }

    [[nodiscard]] std::string running_move(int index = 0) const {
        const Move* move = server_->simulation().rules().moves.find(player(index).fighter.move);
        return move != nullptr ? move->name : "";
    }

    TemporaryFolder folder_;
    std::unique_ptr<EnetTransport> socket_ = EnetTransport::listen({loopback_address, 0}, 4);
    std::optional<Server> server_;
    std::promise<void> test_is_over_;
    std::atomic<int> swaps_ = 0;
    std::optional<App> app_;
    Seconds now_ = steady_now();
    Seconds next_tick_ = now_;
};

TEST_F(AppTest, WhileTheSwapIsBlockedTheServerMissesNoInputAndNoTap) {
    serve();
    open(request::JoinServer{address()}, 1);
    ASSERT_TRUE(comes_true([this] { return swaps_ == 2; }));
    ASSERT_TRUE(reaches(Stage::playing));
    for (int second = 0; second < 60; ++second) {
        hold(SDL_SCANCODE_F, 0.001);
        hold(second % 2 == 0 ? SDL_SCANCODE_A : SDL_SCANCODE_D, 0.5);
    }
    EXPECT_EQ(app_->stage(), Stage::playing);
    EXPECT_EQ(server_->players().at(0).missed_inputs, 0);
    EXPECT_EQ(server_->players().at(0).presses, 60);
}

TEST_F(AppTest, AGamepadJoinsFromTheMenuThrowsAWaveSwimsAndQuits) {
    constexpr SDL_GameControllerButton up = SDL_CONTROLLER_BUTTON_DPAD_UP;
    constexpr SDL_GameControllerButton down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr SDL_GameControllerButton accept = SDL_CONTROLLER_BUTTON_A;
    serve();
    open(std::nullopt);
    VirtualPad pad;
    run_for(0.1);
    tap(pad, {down, down, down, accept, accept});
    ASSERT_TRUE(reaches(Stage::playing));

    for (const auto& [axis, value] : {std::pair{SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1.0F},
                                      {SDL_CONTROLLER_AXIS_LEFTY, -1.0F},
                                      {SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1.0F}}) {
        pad.tilt(axis, value);
        run_for(0.05);
    }
    tap(pad, {accept});
    run_for(0.05);
    EXPECT_EQ(running_move(), "wave");
    run_for(3);
    EXPECT_EQ(player().stance, Stance::swim);

    tap(pad, {SDL_CONTROLLER_BUTTON_START, up, accept});
    EXPECT_TRUE(app_->has_finished());
}

TEST_F(AppTest, TwoPlayersAtOneKeyboardAreTwoClients) {
    serve({"game.plane=true"});
    open(request::JoinServer{address(), {.players = 2}});
    ASSERT_TRUE(reaches(Stage::playing));
    const Vec3 first_start = player(0).position;
    const Vec3 second_start = player(1).position;
    hold(SDL_SCANCODE_LEFT, 0.2);
    hold(SDL_SCANCODE_F, 0.05);
    EXPECT_EQ(running_move(0), "jab");
    EXPECT_EQ(running_move(1), "");
    EXPECT_EQ(player(0).position, first_start);
    EXPECT_LT(player(1).position.x, second_start.x - 1);
}

TEST_F(AppTest, AfterARestartTheGameRejoinsByItselfAndAsksIfTheKeyIsNew) {
    const auto restart = [this](const Identity& identity) {
        server_->stop("the server is shutting down");
        server_.emplace(*socket_, ServerOptions{.identity = identity}, pool_match({}));
    };
    serve();
    open(request::JoinServer{address()});
    ASSERT_TRUE(reaches(Stage::playing));
    const std::string key = server_->players().at(0).key;
    restart(Identity(server_->options().identity));
    run_for(3);
    EXPECT_EQ(app_->stage(), Stage::playing);
    EXPECT_EQ(server_->players().at(0).key, key);

    restart(Identity());
    ASSERT_TRUE(reaches(Stage::ended));
    EXPECT_EQ(server_->counters().joins, 0);
    hold(SDL_SCANCODE_DOWN, 0.05);
    hold(SDL_SCANCODE_RETURN, 0.05);
    ASSERT_TRUE(reaches(Stage::playing));
    EXPECT_EQ(KnownServers(folder_.path("data/breakwater/known_servers.toml")).key_of(address()),
              server_->options().identity.fingerprint());
}

TEST_F(AppTest, APlayerWhoIsDroppedRejoinsWithOneKey) {
    serve();
    open(request::JoinServer{address()});
    ASSERT_TRUE(reaches(Stage::playing));
    ASSERT_TRUE(server_->kick("ada", "you were kicked"));
    ASSERT_TRUE(reaches(Stage::ended));
    hold(SDL_SCANCODE_RETURN, 0.02);
    ASSERT_TRUE(reaches(Stage::playing));
    hold(SDL_SCANCODE_F, 0.1);
    EXPECT_EQ(server_->players().at(0).presses, 1);
}

TEST_F(AppTest, ANameThatIsChangedInAGameShowsAtOnceAndOutlastsARejoin) {
    serve();
    open(request::JoinServer{address()});
    ASSERT_TRUE(reaches(Stage::playing));
    for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP,
                                   SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN}) {
        hold(key, 0.03);
    }
    SDL_Event typing{.text = {.type = SDL_TEXTINPUT, .text = "Grace"}};
    SDL_StartTextInput();
    SDL_PushEvent(&typing);
    run_for(0.05);
    hold(SDL_SCANCODE_ESCAPE, 0.03);
    hold(SDL_SCANCODE_ESCAPE, 0.2);
    ASSERT_EQ(server_->players().at(0).name, "Grace");

    ASSERT_TRUE(server_->kick("Grace", "you were kicked"));
    ASSERT_TRUE(reaches(Stage::ended));
    hold(SDL_SCANCODE_RETURN, 0.02);
    ASSERT_TRUE(reaches(Stage::playing));
    EXPECT_EQ(server_->players().at(0).name, "Grace");
}

TEST_F(AppTest, ASilentServerEndsTheRunWithinTenSeconds) {
    const UdpSocket silent({loopback_address, 0});
    const std::string label = to_string(silent.local_endpoint());
    open(request::JoinServer{label});
    // Virtual time stands still while the address is looked up.
    ASSERT_TRUE(comes_true([&] {
        app_->step(now_);
        return silent.receive().has_value();
    }));
    EXPECT_THAT([this] { run_for(10); },
                ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr("no answer from " + label)));
}

}  // namespace
}  // namespace breakwater::testing
