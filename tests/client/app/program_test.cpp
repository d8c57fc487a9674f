// The real program, as users run it.
#include <SDL.h>
#include <gmock/gmock.h>

#include <csignal>
#include <set>

#include "client/input/control.h"
#include "client/replay/playback.h"
#include "client/ui/sdl_events.h"
#include "shared/os/child_process.h"
#include "shared/os/files.h"
#include "shared/os/sockets.h"
#include "shared/text/text.h"
#include "tests/client/app/waiting.h"
#include "tests/support/map_text.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::HasSubstr;

class ProgramTest : public ::testing::Test {
protected:
    ProgramTest() { folder_.write("settings.toml", "width = 640\nheight = 360\nframe_cap = 10\n"); }

    void start(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(),
                         {program_path("breakwater"), "--settings", folder_.path("settings.toml")});
        log_.clear();
        game_.emplace(arguments, environment_);
    }

    /// Waits for the log to hold `text`. Gives up as soon as the game has ended.
    bool logs(const std::string& text) {
        const auto found = [&] { return (log_ += game_->take_errors()).find(text) != std::string::npos; };
        return comes_true([&] { return found() || game_->wait(0); }) && found();
    }

    std::optional<int> exit_code() {
        const std::optional<int> code = game_->wait(program_patience);
        log_ += game_->take_errors();
        return code;
    }

    TemporaryFolder folder_;
    std::string flat_map_ = folder_.write("flat.map", MapText().floor().spawn({}).text());
    std::vector<std::string> environment_{
        "XDG_CONFIG_HOME=" + folder_.path(), "XDG_DATA_HOME=" + folder_.path(),
        "XDG_CACHE_HOME=" + folder_.path(),  "SDL_AUDIODRIVER=dummy",
        "BREAKWATER_RCON_PASSWORD=",         "MESA_SHADER_CACHE_DIR=" + shader_cache(),
        "SDL_VIDEODRIVER=offscreen"};
    std::optional<ChildProcess> game_;
    std::string log_;
};

TEST_F(ProgramTest, EachMistakeIsOneLineAndExitTwo) {
    const std::string broken = folder_.write("broken.map", "{ \"classname\"");
    const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
        {{"--host", "--map", "harbor"}, "harbour"},
        {{"--host", "--map", broken}, "broken.map:1"},
        {{"--host", "--set", "move.fiction=1"}, "move.friction"},
        {{"--host", "--mode", "brawll"}, "'brawl'"},
        {{"--host", "--mode", "polo", "--map", "pier"}, "ball"},
        {{"--host", "--bot-skill", "hardest"}, "easy, normal, hard"},
        {{"--map", "pier"}, "--host"},
        {{"--connect", "127.0.0.1:99999"}, "port"},
        {{"--net", "latency=5"}, "latency_ms"},
        {{"--replay", broken}, "broken.map"},
        {{"--view", "top"}, "first, third, side"}};
    for (const auto& [arguments, cause] : mistakes) {
        start(arguments);
        EXPECT_EQ(exit_code(), 2) << log_;
        EXPECT_THAT(log_, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(log_, '\n'), 1) << log_;
    }
}

TEST_F(ProgramTest, WithNoDisplayItSaysSo) {
    environment_.back() = "SDL_VIDEODRIVER=";
    environment_.insert(environment_.end(), {"DISPLAY=", "WAYLAND_DISPLAY=", "XDG_RUNTIME_DIR=" + folder_.path()});
    if (file_exists("/dev/dri")) {
        GTEST_SKIP() << "SDL could draw straight on this machine's screen";
    }
    start({});
    EXPECT_EQ(exit_code(), 1);
    EXPECT_THAT(log_, HasSubstr("there is no display"));
}

TEST_F(ProgramTest, APortInUseIsNamed) {
    const UdpSocket taken({loopback_address, 0});
    start({"--host", "--map", flat_map_, "--port", std::to_string(taken.local_endpoint().port)});
    EXPECT_EQ(exit_code(), 1);
    EXPECT_THAT(log_, HasSubstr(to_string(taken.local_endpoint())));
}

TEST_F(ProgramTest, AScriptPlaysAndLeavesAScreenshot) {
    start({"--host", "--map", flat_map_, "--port", "0", "--script", folder_.write("walk.txt", "20 forward\n"),
           "--screenshot", folder_.path("last.png")});
    ASSERT_EQ(exit_code(), 0) << log_;
    EXPECT_THAT(read_file(folder_.path("last.png"), 1U << 24U), ::testing::StartsWith("\x89PNG"));
}

TEST_F(ProgramTest, TheHostedServerEndsEvenIfItsClientIsKilled) {
    start({"--host", "--map", flat_map_, "--port", "0", "--bots", "1"});
    ASSERT_TRUE(logs("joined as a bot")) << log_;
    const std::size_t from = log_.find("127.0.0.1:");
    const Endpoint served = resolve_endpoint(log_.substr(from, log_.find('\n', from) - from), 0);
    game_->send_signal(SIGKILL);
    EXPECT_TRUE(comes_true([&] {
        try {
            return UdpSocket(served).local_endpoint() == served;
        } catch (const std::runtime_error&) {
            return false;
        }
    }));
}

class WindowTest : public ProgramTest {
protected:
    explicit WindowTest(std::string screen_size = "640x360") : screen_size_(std::move(screen_size)) {}

    void SetUp() override {
        if (find_program("Xvfb").empty() || find_program("xdotool").empty()) {
            GTEST_SKIP() << "needs Xvfb and xdotool";
        }
        screen_.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-screen", "0", screen_size_ + "x24",
                                                 "-nolisten", "tcp", "-noreset"});
        std::string number;
        ASSERT_TRUE(comes_true([&] { return (number += screen_->take_output()).ends_with('\n'); }));
        display_ = ":" + std::string(trimmed(number));
        environment_.back() = "SDL_VIDEODRIVER=x11";
        environment_.push_back("DISPLAY=" + display_);
    }

    void TearDown() override { game_.reset(); }

    void run_on_screen(const std::string& command) {
        const std::vector<std::string_view> words = split_words(command);
        ChildProcess tool({words.begin(), words.end()}, environment_);
        ASSERT_EQ(tool.wait(program_patience), 0) << command << ": " << tool.take_errors();
    }

    /// The stances and the moves that the first player shows in the recorded replay.
    std::pair<std::set<Stance>, std::set<std::string>> recorded_doings() {
        const std::string replays = folder_.path("breakwater/replays/");
        Playback playback(replays + list_folder(replays).at(0));
        std::pair<std::set<Stance>, std::set<std::string>> doings;
        for (WorldView world; playback.position() < playback.duration(); playback.advance(0.05)) {
            playback.view(world);
            if (const Entity* player = find_by_id(world.entities, 0)) {
                const Move* move = world.rules->moves.find(player->move);
                doings.first.insert(player->stance);
                doings.second.insert(move != nullptr ? move->name : "");
            }
        }
        return doings;
    }

    /// Such as "640x360", from the header of the picture that --screenshot saved.
    [[nodiscard]] std::string screenshot_size() const {
        const std::string png = read_file(screenshot_, 1U << 24U);
        const auto side = [&](std::size_t at) {
            const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(png.at(at + index)); };
            return std::to_string(byte(2) * 256 + byte(3));
        };
        return side(16) + "x" + side(20);
    }

    std::string screenshot_ = folder_.path("last.png");
    std::string screen_size_;
    std::optional<ChildProcess> screen_;
    std::string display_;
};

TEST_F(WindowTest, HostSwimThrowAWaveRebindQuitAndFindTheBindingKept) {
    start({});
    ASSERT_TRUE(logs("drawing with")) << log_;
    run_on_screen("xdotool search --name ^Breakwater$ windowfocus --sync mousemove 100 137 click 1");
    // The keys choose free play, no bots and a recording, and then Start.
    run_on_screen("xdotool key Down Down Left Down Down Left Left Left Down Down Down Return Down Down Return");
    ASSERT_TRUE(logs("playing sandbox on harbour")) << log_;

    run_on_screen("xdotool sleep 0.5 keydown w sleep 1.5 keyup w");
    run_on_screen("xdotool keydown Shift_L sleep 0.06 keydown w sleep 0.06 keyup Shift_L sleep 0.06 key q keyup w");
    // The keys open Settings and Controls, rebind the first key of Forward, and go back out to Quit.
    run_on_screen(
        "xdotool sleep 0.5 key Escape Up Up Up Return Return Down Return i Escape Escape Down Down Return");
    ASSERT_EQ(exit_code(), 0) << log_;

    const auto [stances, moves] = recorded_doings();
    EXPECT_THAT(stances, ::testing::Contains(Stance::swim));
    EXPECT_THAT(moves, ::testing::Contains("wave"));
    start({"--check-settings"});
    ASSERT_EQ(exit_code(), 0) << log_;
    EXPECT_THAT(game_->take_output(), HasSubstr("forward = [\"I\", \"Pad Up\"]"));
}

TEST_F(WindowTest, TheFirstLaunchAsksForANameAndAColour) {
    remove_file(folder_.path("settings.toml"));
    start({});
    ASSERT_TRUE(logs("drawing with")) << log_;
    run_on_screen("xdotool search --name ^Breakwater$ windowfocus --sync sleep 0.5 type Ada");
    run_on_screen("xdotool key Down Right Right Down Return Up Return");
    ASSERT_EQ(exit_code(), 0) << log_;
    EXPECT_THAT(read_file(folder_.path("settings.toml"), 1U << 16U), HasSubstr("name = \"Ada\"\ncolour = 2\n"));
}

TEST_F(WindowTest, TheFirstWindowIsNoLargerThanTheScreen) {
    folder_.write("settings.toml", "frame_cap = 10\n");
    start({"--host", "--map", flat_map_, "--port", "0", "--script", folder_.write("walk.txt", "1 forward\n"),
           "--screenshot", screenshot_});
    ASSERT_EQ(exit_code(), 0) << log_;
    EXPECT_EQ(screenshot_size(), "640x360");
}

TEST_F(WindowTest, KeysAreLabelledAsTheLayoutHasThem) {
    if (find_program("setxkbmap").empty()) {
        GTEST_SKIP() << "needs setxkbmap";
    }
    SDL_setenv("DISPLAY", display_.c_str(), 1);
    set_keyboard_layout(sdl_key_label);
    for (const auto& [layout, label] : {std::pair{"fr", "Z"}, {"ru", "ц"}}) {
        run_on_screen(std::string("setxkbmap ") + layout);
        ASSERT_EQ(SDL_VideoInit("x11"), 0) << SDL_GetError();
        EXPECT_EQ(control_label(*control_named("W")), label);
        SDL_VideoQuit();
    }
}

/// weston's own headless back end has no keyboard or mouse, so it runs on Xvfb, which lends it xdotool's.
class WaylandTest : public WindowTest {
protected:
    WaylandTest() : WindowTest("800x500") {}

    void SetUp() override {
        WindowTest::SetUp();
        if (IsSkipped() || find_program("weston").empty()) {
            GTEST_SKIP() << "needs Xvfb, xdotool and weston";
        }
        environment_.push_back("XDG_RUNTIME_DIR=" + folder_.path());
        const std::string config = folder_.write("weston.ini", "[shell]\npanel-position=none\n");
        compositor_.emplace(
            std::vector<std::string>{"weston", "--backend=x11-backend.so", "--use-pixman", "--config=" + config,
                                     "--socket=wayland", "--width=800", "--height=500"},
            environment_);
        ASSERT_TRUE(comes_true([&] { return file_exists(folder_.path("wayland")); }));
        // WAYLAND_DEBUG logs each message between the game and the compositor.
        std::erase(environment_, "SDL_VIDEODRIVER=x11");
        environment_.insert(environment_.end(),
                            {"SDL_VIDEODRIVER=wayland", "WAYLAND_DISPLAY=wayland", "WAYLAND_DEBUG=client"});
        // SDL's Wayland driver and the title bar's fonts leave 19 kB behind, which no call of ours can free.
        environment_.push_back("LSAN_OPTIONS=suppressions=" +
                               folder_.write("leaks.txt", "leak:libSDL2-2\nleak:libfontconfig\n"));
    }

    /// Gives input, and waits for the log to gain `answer`.
    bool answers(const std::string& input, const std::string& answer) {
        log_ = "";
        game_->take_errors();
        run_on_screen("xdotool " + input);
        return logs(answer);
    }

    std::optional<ChildProcess> compositor_;
};

TEST_F(WaylandTest, TakeTheMouseResizeGoFullscreenAndQuit) {
    start({"--host", "--map", flat_map_, "--port", "0", "--record", folder_.path("match.replay"), "--screenshot",
           screenshot_});
    ASSERT_TRUE(logs("playing sandbox")) << log_;
    // The sweep brings weston's pointer to Xvfb's. It ends inside the window, wherever that is, and beside the
    // menu.
    run_on_screen("xdotool mousemove 0 0 mousemove 799 499 mousemove 600 250");
    // weston grants the lock at a click, but until the first frames are up a click lands on the window's shadow.
    ASSERT_TRUE(comes_true([&] {
        run_on_screen("xdotool mousemove_relative 0 1 mousemove_relative -- 0 -1 click 1 sleep 0.5");
        return (log_ += game_->take_errors()).find(".locked()") != std::string::npos;
    })) << log_;
    ASSERT_TRUE(answers("mousemove_relative 50 0 sleep 0.3", ".relative_motion(")) << log_;
    ASSERT_TRUE(answers("key Escape", "zwp_locked_pointer_v1")) << "the menu lets the mouse go: " << log_;
    ASSERT_TRUE(answers("key super+shift+m", ", 0, 800, ")) << "a maximised window gets wider buffers: " << log_;

    // The keys open Settings, turn on Fullscreen, and go back out to Quit.
    ASSERT_TRUE(answers("key Up Up Up Return Up Up Up Up Up Return", ".set_fullscreen(")) << log_;
    ASSERT_TRUE(logs(".configure(800, 500, ")) << log_;
    run_on_screen("xdotool sleep 0.5 key Escape Down Down Return");
    ASSERT_EQ(exit_code(), 0) << log_;
    EXPECT_EQ(screenshot_size(), "800x500");

    Playback playback(folder_.path("match.replay"));
    std::set<Angle> yaws;
    for (WorldView world; playback.position() < playback.duration(); playback.advance(0.05)) {
        playback.view(world);
        if (const Entity* player = find_by_id(world.entities, 0)) {
            yaws.insert(player->yaw);
        }
    }
    EXPECT_GT(yaws.size(), 1) << "the mouse turns the player";
}

}  // namespace
}  // namespace breakwater::testing
