#include "client/ui/ui.h"

#include <gtest/gtest.h>
#include <imgui.h>

#include "tests/client/ui/sdl_devices.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {
namespace {

class UiTest : public ::testing::Test {
protected:
    UiTest() { run(); }

    void run(int frames = 4) {
        const auto draw_hud = [this](hud::Surface& surface, hud::Point size) {
            if (model_.stage == Stage::playing) {
                hud_.draw(model_, surface, size);
            }
        };
        for (int frame = 0; frame < frames; ++frame) {
            model_.now += 0.008;
            if (std::optional<UiRequest> request = ui_.frame(model_, screen_, picture_, draw_hud)) {
                request_ = request;
            }
        }
    }

    /// All within one frame.
    void tap(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) {
            ui_.handle(key_event(key, true));
            ui_.handle(key_event(key, false));
        }
        run(2 * static_cast<int>(keys.size()) + 4);
    }

    void type(const std::string& text) {
        for (const char letter : text) {
            SDL_Event event{.text = {.type = SDL_TEXTINPUT, .text = {letter}}};
            ui_.handle(event);
        }
        run();
    }

    void click(int x, int y) {
        ui_.handle(click_event(true, x, y));
        ui_.handle(click_event(false, x, y));
        run();
    }

    void play() {
        world_ = {.map = parse_game_map("flat", MapText().floor().spawn({}).text()),
                  .rules = std::make_shared<Rules>(load_rules({})),
                  .entities = {{.id = 0, .health = 100}, {.id = 1, .health = 50}},
                  .self = 0};
        model_.stage = Stage::playing;
        model_.worlds = {&world_, 1};
        model_.roster = roster_;
        model_.match = &match_;
        model_.keys.resize(1);
        run();
    }

    template <class Kind>
    Kind requested() {
        return std::get<Kind>(std::exchange(request_, std::nullopt).value());
    }

    static constexpr SDL_Scancode up = SDL_SCANCODE_UP;
    static constexpr SDL_Scancode down = SDL_SCANCODE_DOWN;
    static constexpr SDL_Scancode right = SDL_SCANCODE_RIGHT;
    static constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
    static constexpr SDL_Scancode escape = SDL_SCANCODE_ESCAPE;

    Preferences preferences_;
    Switches switches_;
    Ui ui_{preferences_, switches_};
    hud::Hud hud_;
    MatchStatus match_;
    UiPicture picture_;
    ScreenSize screen_{640, 360, 640, 360};
    UiModel model_;
    WorldView world_;
    std::vector<RosterEntry> roster_{{0, "ada"}, {1, "bob"}};
    std::optional<UiRequest> request_;
};

TEST_F(UiTest, PlayingAloneStaysOnLoopbackAndHostingOpensToTheLan) {
    tap({enter, enter});
    EXPECT_EQ(requested<request::Host>().bind, "127.0.0.1");
    tap({escape, down, enter, down, right, right, up, enter});
    const auto match = requested<request::Host>();
    EXPECT_EQ(match.bind, "0.0.0.0");
    EXPECT_EQ(match.seating.players, 2);
    EXPECT_EQ(match.rules.overrides, std::vector<std::string>{"game.plane=true"});
}

TEST_F(UiTest, ALockedServerInTheBrowserAsksForItsPassword) {
    const std::vector<FoundServer> servers{{{loopback_address, 27016}, {.name = "%s ##x", .password = true}}};
    model_.servers = servers;
    tap({down, down, enter});
    EXPECT_TRUE(ui_.is_browsing());
    tap({enter});
    type("open sesame");
    tap({enter});
    const auto join = requested<request::Join>();
    EXPECT_EQ(join.address, "127.0.0.1:27016");
    EXPECT_EQ(join.seating.password, "open sesame");
}

TEST_F(UiTest, EachFieldThatTheKeyboardReachesTakesTyping) {
    tap({up, up, enter, down});
    type("Ada");
    EXPECT_EQ(preferences_.name, "Ada");

    tap({escape, up, up, enter});
    type("127.0.0.1:27016");
    tap({down});
    type("open sesame");
    tap({enter});
    const auto join = requested<request::Join>();
    EXPECT_EQ(join.address, "127.0.0.1:27016");
    EXPECT_EQ(join.seating.password, "open sesame");
}

TEST_F(UiTest, LettersThatArriveWithTheKeyThatReachesAFieldAreKept) {
    const auto burst = [this](SDL_Scancode first, const std::string& text) {
        ui_.handle(key_event(first, true));
        ui_.handle(key_event(first, false));
        for (const char letter : text) {
            ui_.handle(key_event(SDL_SCANCODE_K, true));
            ui_.handle({.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
            ui_.handle(key_event(SDL_SCANCODE_K, false));
        }
        run(20);
    };
    tap({down, down, down});
    burst(enter, "host");
    burst(down, "secret");
    tap({enter});
    const auto join = requested<request::Join>();
    EXPECT_EQ(join.address, "host");
    EXPECT_EQ(join.seating.password, "secret");
}

TEST_F(UiTest, OneKeyRejoins) {
    model_.stage = Stage::ended;
    run();
    tap({enter});
    EXPECT_NO_THROW(requested<request::Rejoin>());
}

TEST_F(UiTest, ADrawableTwiceTheWindowIsFilledAndClicksLandAlike) {
    for (const int density : {1, 2}) {
        screen_ = {640, 360, 640 * density, 360 * density};
        run();
        const ImDrawData& drawn = picture_.draw_data(0);
        EXPECT_EQ(drawn.DisplaySize.x * drawn.FramebufferScale.x, screen_.drawable_width);
        EXPECT_EQ(drawn.DisplaySize.y * drawn.FramebufferScale.y, screen_.drawable_height);
        click(100, 275);
        EXPECT_NO_THROW(requested<request::Quit>()) << "density " << density;
    }
}

TEST_F(UiTest, AClickThatIsBeingBoundPressesNothing) {
    tap({up, up, enter, enter, down, enter});
    click(100, 76);
    EXPECT_EQ(preferences_.input.bindings[0].action_of(*control_named("Mouse Left")), Action::forward);
    tap({enter, SDL_SCANCODE_I, enter, escape});
    EXPECT_EQ(preferences_.input.bindings[0].control(Action::forward, 0), control_named("I"));
    EXPECT_EQ(preferences_.input.bindings[1], Bindings::for_second_player());
}

TEST_F(UiTest, ChatTakesTheKeyboardUntilItsLineIsSent) {
    play();
    EXPECT_EQ(ui_.attention(), Attention::game);
    ui_.answer(Prompt::open_chat);
    run();
    EXPECT_EQ(ui_.attention(), Attention::chat);
    type(" hello " + std::string(300, 'o'));
    tap({enter});
    EXPECT_EQ(std::get<request::Say>(requested<GameRequest>()).text,
              "hello " + std::string(max_chat_bytes - 7, 'o'));
    EXPECT_EQ(ui_.attention(), Attention::game);
    hud_.add_chat({std::string(32, 'W'), std::string(200, 'W')}, model_.now);
    run();
}

// ImGui changed how it takes keys between the versions that Debian and Ubuntu ship.
TEST_F(UiTest, ALineIsEditedWithTheUsualKeys) {
    const auto edit = [this](SDL_Keycode letter, SDL_Keymod held = KMOD_NONE) {
        for (const bool is_down : {true, false}) {
            SDL_Event event = key_event(SDL_GetScancodeFromName(SDL_GetKeyName(letter)), is_down, letter);
            event.key.keysym.mod = static_cast<Uint16>(is_down ? held : KMOD_NONE);
            ui_.handle(event);
        }
        run();
    };
    play();
    ui_.answer(Prompt::open_chat);
    run();
    type("wrong");
    edit(SDLK_a, KMOD_LCTRL);
    type("hoy!");
    edit(SDLK_BACKSPACE);
    edit(SDLK_HOME);
    type("a");
    tap({enter});
    EXPECT_EQ(std::get<request::Say>(requested<GameRequest>()).text, "ahoy");
}

TEST_F(UiTest, TheHostCanKickOthersAndTheSlidersWorsenTheLink) {
    const HostStatus host;
    model_.host = &host;
    play();
    ui_.answer(Prompt::open_menu);
    tap({down, enter, up, up, enter});
    EXPECT_EQ(std::get<request::Kick>(requested<HostOrder>()).player, 1);
    tap({escape, down, enter, right, right, down, down, right, down, enter});
    EXPECT_EQ(switches_.link, (LinkConditions{.latency_ms = 20, .loss = 0.01}));
    EXPECT_FALSE(switches_.prediction);
}

TEST_F(UiTest, ANameTagStandsWhereTheFrameBeingDrawnPutsItsPlayer) {
    const FrameReport older{.name_tags = {{1, 0.1F, 0.1F, 5}}};
    model_.last_frame = &older;
    play();
    for (const float x : {0.25F, 0.75F}) {
        picture_.place_tags(std::vector<NameTag>{{1, x, 0.5F, 5}});
        EXPECT_NEAR(picture_.draw_data(0).CmdLists[0]->VtxBuffer[0].pos.x, x * 640, 20);
    }
}

TEST_F(UiTest, FormatsAndImGuisMarksInNamesAndChatAreDrawnAsLetters) {
    const auto vertices_with = [this](const std::string& text) {
        model_.now += 1000;
        roster_.at(1).name = text;
        hud_.add_chat({text, text}, model_.now);
        run();
        return picture_.draw_data(0).TotalVtxCount;
    };
    const FrameReport frame{.name_tags = {{1, 0.5F, 0.5F, 5}}};
    model_.last_frame = &frame;
    play();
    EXPECT_EQ(vertices_with("a##b%s%n{}"), vertices_with("abcdefghij"));
    EXPECT_GT(vertices_with("a##b%s%n{}"), vertices_with("abcdefghi"));
}

}  // namespace
}  // namespace breakwater::testing
