#include "client/ui/ui.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <imgui.h>

#include <set>

#include "tests/client/ui/sdl_devices.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {
namespace {

class UiTest : public ::testing::Test {
protected:
    UiTest() { run(); }

    void run(int frames = 4) {
        const auto draw_hud = [this](hud::HudSurface& surface, hud::Point size) {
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

    /// Presses and releases each key, all within one frame.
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

    /// Plays as the host, with bob, a bot, and cy who watches.
    void host() {
        roster_.push_back({2, "Gull"});
        match_.players = {
            {.id = 0, .name = "ada"}, {.id = 1, .name = "bob"}, {.id = 2, .name = "Gull", .is_bot = true}};
        match_.spectators = {{.name = "cy"}};
        model_.host = &host_;
        model_.mode = "brawl";
        play();
        ui_.answer(Prompt::open_menu);
    }

    /// The last frame. It notes the pictures that are in it.
    const ImDrawData& drawn() {
        pictures_.clear();
        return picture_.draw_data(0, [this](const auto& image) {
            pictures_.insert(image.get());
            return 1U;
        });
    }

    using Lines = std::vector<std::string>;
    Lines ordered() { return requested<request::Order>().lines; }

    template <class Kind>
    Kind requested() {
        return std::get<Kind>(std::exchange(request_, std::nullopt).value());
    }

    static constexpr SDL_Scancode up = SDL_SCANCODE_UP;
    static constexpr SDL_Scancode down = SDL_SCANCODE_DOWN;
    static constexpr SDL_Scancode left = SDL_SCANCODE_LEFT;
    static constexpr SDL_Scancode right = SDL_SCANCODE_RIGHT;
    static constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
    static constexpr SDL_Scancode escape = SDL_SCANCODE_ESCAPE;

    Preferences preferences_;
    Switches switches_;
    Ui ui_{preferences_, switches_};
    hud::Hud hud_;
    MatchStatus match_;
    HostStatus host_;
    std::set<const ui::Image*> pictures_;
    UiPicture picture_;
    ScreenSize screen_{640, 360, 640, 360};
    UiModel model_;
    WorldView world_;
    std::vector<RosterEntry> roster_{{0, "ada"}, {1, "bob"}};
    std::optional<UiRequest> request_;
};

TEST_F(UiTest, PlayingAloneStaysOnLoopbackAndHostingOpensToTheLan) {
    tap({enter, enter});
    const auto alone = requested<request::Host>();
    EXPECT_EQ(alone.bind, "127.0.0.1");
    EXPECT_FALSE(alone.web_port);
    tap({escape, down, enter, down, right, right, up, enter});
    const auto match = requested<request::Host>();
    EXPECT_EQ(match.bind, "0.0.0.0");
    EXPECT_TRUE(match.web_port);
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
    const auto join = requested<request::JoinServer>();
    EXPECT_EQ(join.address, "127.0.0.1:27016");
    EXPECT_EQ(join.seating.password, "open sesame");
}

TEST_F(UiTest, EachFieldThatTheKeyboardReachesTakesTyping) {
    tap({up, up, enter, down});
    type("Ada");
    EXPECT_EQ(preferences_.name, "Ada");

    tap({escape, up, up, up, up, enter});
    type("127.0.0.1:27016");
    tap({down});
    type("open sesame");
    tap({enter});
    const auto join = requested<request::JoinServer>();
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
    const auto join = requested<request::JoinServer>();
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
        const ImDrawData& data = drawn();
        EXPECT_EQ(data.DisplaySize.x * data.FramebufferScale.x, screen_.drawable_width);
        EXPECT_EQ(data.DisplaySize.y * data.FramebufferScale.y, screen_.drawable_height);
        click(100, 321);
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

TEST_F(UiTest, TheHostSetsTheRulesTheBotsTheNameAndTheSize) {
    tap({down, enter, down, down, right});
    tap({down, down, left, down, down, right, down, enter, down, right, down, right, down, down, down});
    type("Friday");
    tap({down, left, down, down, down, enter});
    const auto match = requested<request::Host>();
    EXPECT_EQ(std::tuple(match.mode, match.map, match.name, match.max_players),
              std::tuple("brawl", "rafts", "Friday", 63));
    EXPECT_EQ(match.match_rules, (MatchRules{{"round_points", "4"}, {"round_seconds", "150"}, {"teams", "true"}}));
    EXPECT_EQ(std::tuple(match.bots_fill, match.bot_skill), std::tuple(5, Skill::hard));
}

TEST_F(UiTest, TheModeAndTheMapEachHaveAPictureThatFollowsTheChoice) {
    tap({enter});
    drawn();
    const std::set<const ui::Image*> before = pictures_;
    EXPECT_EQ(before.size(), 2);
    tap({down, down, right});
    drawn();
    EXPECT_EQ(pictures_.size(), 2);
    EXPECT_NE(pictures_, before);
}

TEST_F(UiTest, TrainingAndTheTutorialStartFromTheFirstPageWithNoBots) {
    tap({down, down, down});
    for (const char* mode : {"training", "tutorial"}) {
        tap({down, enter, enter, escape});
        const auto match = requested<request::Host>();
        EXPECT_EQ(std::tuple(match.mode, match.map, match.bots_fill, match.bind),
                  std::tuple(mode, "school", 0, "127.0.0.1"));
    }
}

TEST_F(UiTest, AGameThatIsOpenedToGuestsBeginsWithItsQrCode) {
    host_ = {.addresses = {"192.0.2.7:27015"}, .web_addresses = {"http://192.0.2.7:8080"}};
    model_.host = &host_;
    tap({down, enter, enter});
    play();
    EXPECT_EQ(ui_.attention(), Attention::menu);
    const ImVector<ImDrawVert>& vertices = drawn().CmdLists[0]->VtxBuffer;
    EXPECT_EQ(std::ranges::count(vertices, ui::rgb(0, 0, 0), &ImDrawVert::col),
              4 * std::ranges::count(ui::qr_code_of(host_.web_addresses[0]).modules, true));
}

TEST_F(UiTest, TheHostKicksAndBansPlayersAndSpectators) {
    host();
    tap({down, down, enter, down, enter, enter, enter});
    EXPECT_EQ(ordered(), Lines{"kick #1"});
    tap({down, enter, down, enter});
    EXPECT_EQ(ordered(), Lines{"ban \"cy\" 12h"});
}

TEST_F(UiTest, WhoeverTakesTheIdOfOneWhoLeftIsNotKickedInTheirPlace) {
    host();
    tap({down, down, enter, down, enter, enter});
    roster_[1].name = "dee";
    tap({enter});
    EXPECT_FALSE(request_);
}

TEST_F(UiTest, AnotherMatchChangesOnlyWhatTheHostChanged) {
    host();
    tap({down, down, enter, enter, down, down, down, down, right, up, up, up, up, enter});
    EXPECT_EQ(ordered(), (Lines{"rule round_points 6", "mode brawl"}));
}

TEST_F(UiTest, AMatchInTwoDimensionsIsOrderedWithItsMap) {
    host();
    tap({down, down, enter, enter, down, right, up, enter});
    EXPECT_THAT(ordered(),
                ::testing::ElementsAre("set game.plane true", ::testing::MatchesRegex("map [a-z]+ brawl")));
}

TEST_F(UiTest, TheHostEndsTheWarmUp) {
    match_.phase = MatchPhase::warm_up;
    host();
    tap({down, down, enter, up, up, enter});
    EXPECT_EQ(ordered(), Lines{"start"});
}

TEST_F(UiTest, TheHostIsAskedBeforeEndingOthersGameAndEnterStays) {
    host();
    tap({up, up, enter, enter});
    EXPECT_FALSE(request_);
    tap({enter, down, enter});
    EXPECT_NO_THROW(requested<request::Leave>());
    EXPECT_FALSE(ui_.ask_before_quitting()) << "closing the window while it asks is an answer";
    tap({escape});
    EXPECT_TRUE(ui_.ask_before_quitting());
    tap({down, enter});
    EXPECT_NO_THROW(requested<request::Quit>());
}

TEST_F(UiTest, AHostWithOnlyBotsIsNotAsked) {
    host();
    model_.roster = std::span(roster_).last(1);
    match_.spectators.clear();
    tap({up, up, enter});
    EXPECT_NO_THROW(requested<request::Leave>());
}

TEST_F(UiTest, AnyoneSwitchesBetweenPlayingAndWatching) {
    play();
    for (const bool is_watching : {false, true}) {
        model_.watching = is_watching;
        ui_.answer(Prompt::open_menu);
        tap({down, enter});
        const Wish wish = std::get<Wish>(requested<GameRequest>());
        EXPECT_EQ(std::tuple(wish.kind, wish.value == 1), std::tuple(Wish::Kind::watch, !is_watching));
    }
}

TEST_F(UiTest, ASpectatorVotesFromTheMenu) {
    match_.spectators = {{.name = "bo"}, {.name = "cy", .vote = 0}};
    match_.poll.options = {{"Rematch"}, {"Lido"}};
    model_.watching = true;
    model_.own_name = "cy";
    play();
    ui_.answer(Prompt::open_menu);
    tap({down, down, right});
    EXPECT_EQ(std::get<Wish>(requested<GameRequest>()), (Wish{Wish::Kind::vote, 1}));
}

TEST_F(UiTest, TakingForwardsOnlyKeyPutsUpANotice) {
    tap({up, up, enter, enter, down, down, enter});
    const auto notices = [this] { return drawn().CmdListsCount > 2 ? drawn().CmdLists[0]->VtxBuffer.Size : 0; };
    tap({SDL_SCANCODE_I});
    EXPECT_EQ(notices(), 0);
    tap({enter, SDL_SCANCODE_W});
    const int with_both = notices();
    tap({escape});
    EXPECT_GT(with_both, notices());
    EXPECT_GT(notices(), 0) << "the settings go on saying that it has none";
}

TEST_F(UiTest, TheSlidersWorsenTheLink) {
    play();
    ui_.answer(Prompt::open_menu);
    tap({down, down, enter, right, right, down, down, right, down, enter});
    EXPECT_EQ(switches_.link, (LinkConditions{.latency_ms = 20, .loss = 0.01}));
    EXPECT_FALSE(switches_.prediction);
}

TEST_F(UiTest, ANameTagStandsWhereTheFrameBeingDrawnPutsItsPlayer) {
    const FrameReport older{.name_tags = {{1, 0.1F, 0.1F, 5}}};
    model_.last_frame = &older;
    play();
    for (const float x : {0.25F, 0.75F}) {
        picture_.place_tags(std::vector<NameTag>{{1, x, 0.5F, 5}});
        EXPECT_NEAR(drawn().CmdLists[0]->VtxBuffer[0].pos.x, x * 640, 20);
    }
}

TEST_F(UiTest, FormatsAndImGuisMarksInNamesAndChatAreDrawnAsLetters) {
    const auto vertices_with = [this](const std::string& text) {
        model_.now += 1000;
        roster_.at(1).name = text;
        hud_.add_chat({text, text}, model_.now);
        run();
        return drawn().TotalVtxCount;
    };
    const FrameReport frame{.name_tags = {{1, 0.5F, 0.5F, 5}}};
    model_.last_frame = &frame;
    play();
    EXPECT_EQ(vertices_with("a##b%s%n{}"), vertices_with("abcdefghij"));
    EXPECT_GT(vertices_with("a##b%s%n{}"), vertices_with("abcdefghi"));
}

}  // namespace
}  // namespace breakwater::testing
