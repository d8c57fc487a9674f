// The game with no shell at all: plain events go in, and it plays on a real server over an in-memory link.
#include "client/game/game.h"

#include <gmock/gmock.h>

#include <list>

#include "client/render/palette.h"
#include "server/core/server.h"
#include "server/modes/modes.h"
#include "shared/link/memory_network.h"
#include "tests/client/hud/support/recording_surface.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// One machine, and the least that a shell must do.
struct Machine {
    void step(Seconds now) {
        game.update(now);
        drawn.map = scene.world.map ? scene.world.map->hash : 0;
        model = &game.describe(now, drawn);
        game.fill(scene);
        std::ranges::copy(game.take_soundtrack().events, std::back_inserter(heard));
    }

    /// All the text of the HUD.
    std::string screen() {
        RecordingSurface surface;
        game.draw_hud(surface, {1000, 600});
        std::string text;
        for (const RecordingSurface::Mark& mark : surface.texts()) {
            text += mark.text + " ";
        }
        return text;
    }

    [[nodiscard]] EntityId id() const { return model->worlds.front().self; }

    Preferences preferences;
    Switches switches;
    Game game{preferences, switches};
    const GameModel* model = nullptr;
    Scene scene;
    FrameReport drawn;
    std::vector<Event> heard;
};

class GameTest : public ::testing::Test {
protected:
    void serve(const std::string& mode, const ModeOptions& options = {}, std::vector<std::string> settings = {},
               std::vector<PollOption> poll = {}) {
        const std::string map = MapText().floor().spawn({0, 0, 0}).spawn({8, 0, 0}).spawn({-8, 0, 0}).text();
        MatchSetup match{parse_game_map("flat", map), load_rules({.overrides = std::move(settings)}),
                         make_mode(mode, options)};
        match.poll_options = std::move(poll);
        server_.emplace(network_.server(), ServerOptions{}, std::move(match));
    }

    Machine& join(const std::string& name, int players = 1) {
        Machine& machine = machines_.emplace_back();
        Invitation invitation{.name = name};
        for (int player = 0; player < players; ++player) {
            // The network owns the link.
            invitation.links.emplace_back(std::shared_ptr<Transport>(), &network_.connect());
        }
        machine.game.join(std::move(invitation));
        machine.game.set_attention(Attention::game, now_);
        run_for(0.6);
        return machine;
    }

    void run_for(Seconds seconds) {
        for (const Seconds end = now_ + seconds; now_ < end; now_ += 1.0 / 60) {
            server_->tick(now_);
            for (Machine& machine : machines_) {
                machine.step(now_);
            }
        }
    }

    void hold(Machine& machine, std::string_view key, Seconds seconds = 0.3) {
        for (const bool down : {true, false}) {
            machine.game.handle(ControlChange{control_named(key).value(), down}, now_);
            run_for(down ? seconds : 0.1);
        }
    }

    [[nodiscard]] const SeatStatus& seat(const Machine& machine) const {
        return *server_->status().player(machine.id());
    }

    [[nodiscard]] Vec3 position(const Machine& machine) const {
        return find_by_id(server_->simulation().state().players, machine.id())->position;
    }

    MemoryNetwork network_;
    std::optional<Server> server_;
    std::list<Machine> machines_;
    Seconds now_ = 0;
};

TEST_F(GameTest, PlainEventsMoveThePlayerAndGiveAPictureSoundsAndAHud) {
    serve("sandbox");
    Machine& ada = join("ada");
    ASSERT_EQ(ada.game.stage(), Stage::playing);
    const Vec3 start = position(ada);
    hold(ada, "W");
    hold(ada, "F");
    EXPECT_GT(length(position(ada) - start), 1);
    EXPECT_EQ(server_->players().at(0).presses, 1);
    EXPECT_FALSE(ada.heard.empty());
    EXPECT_THAT(ada.screen(), HasSubstr("Block"));

    ada.game.handle(MouseMotion{100, 0}, now_);
    const Frame frame = frame_at(ada.scene, now_, ada.game.view_angles());
    EXPECT_EQ(frame.world->self, ada.id());
    EXPECT_LT(frame.yaw, 0);
}

TEST_F(GameTest, KeysThatNeedTheShellComeBackAsPromptsAndOnlyWhileTheGameHasThem) {
    serve("brawl", {.teams = true});
    Machine& ada = join("ada");
    for (const char* key : {"Escape", "T", "U", "F12"}) {
        hold(ada, key, 0.02);
    }
    EXPECT_THAT(ada.game.take_prompts(),
                ElementsAre(Prompt::open_menu, Prompt::open_chat, Prompt::open_team_chat, Prompt::screenshot));
    ada.game.set_attention(Attention::menu, now_);
    hold(ada, "Escape", 0.02);
    hold(ada, "T", 0.02);
    EXPECT_THAT(ada.game.take_prompts(), ElementsAre());
}

TEST_F(GameTest, ANameAndAColourThatAreChangedInTheMenuReachEveryoneWhenItCloses) {
    serve("sandbox");
    Machine& ada = join("ada");
    Machine& bob = join("bob");
    ada.game.set_attention(Attention::menu, now_);
    ada.preferences.name = "Lov";
    run_for(0.3);
    EXPECT_EQ(bob.model->name_of(ada.id()), "ada") << "a name that is half typed";
    ada.preferences.name = "Lovelace";
    ada.preferences.colour = 5;
    ada.game.set_attention(Attention::game, now_);
    run_for(1);
    EXPECT_EQ(bob.model->name_of(ada.id()), "Lovelace");
    const std::vector<Kit>& kits = bob.scene.frame.staging.kits;
    const auto kit = std::ranges::find(kits, ada.id(), &Kit::player);
    ASSERT_NE(kit, kits.end());
    EXPECT_EQ(kit->rgb, suit_colours[4].rgb);
}

TEST_F(GameTest, KeysChangeTeamAndSayReadyForEachOfTwoPlayersAtOneMachine) {
    serve("brawl", {.teams = true, .ready_check = true}, {"game.plane=true"});
    Machine& pair = join("ada", 2);
    hold(join("bob"), "Y");  // A team's last player may not leave it.
    ASSERT_EQ(server_->status().phase, MatchPhase::warm_up);
    const int team = seat(pair).team;
    hold(pair, "N");
    EXPECT_NE(seat(pair).team, team);
    hold(pair, "N");
    hold(pair, "Y");
    EXPECT_TRUE(seat(pair).is_ready);
    EXPECT_EQ(server_->status().phase, MatchPhase::warm_up);
    hold(pair, "P");
    EXPECT_EQ(server_->status().phase, MatchPhase::countdown);
}

TEST_F(GameTest, TheChooseKeyTurnsTheTrainingDummyAndTrainingShowsHitboxes) {
    serve("training");
    Machine& ada = join("ada");
    const int chosen = server_->status().choice.value().chosen;
    hold(ada, "N");
    EXPECT_EQ(server_->status().choice.value().chosen, chosen + 1);
    EXPECT_TRUE(ada.scene.frame.show_hitboxes);
}

TEST_F(GameTest, APlayerWatchesFliesTheCameraAndPlaysAgain) {
    serve("sandbox");
    Machine& ada = join("ada");
    const Machine& bob = join("bob");
    ada.game.ask(Wish{.kind = Wish::Kind::watch, .value = 1});
    run_for(1.5);
    ASSERT_TRUE(ada.model->watching);
    EXPECT_EQ(ada.scene.frame.followed, bob.id());
    hold(ada, "F", 0.05);
    const Vec3 camera = ada.scene.frame.free_camera.value();
    hold(ada, "W");
    EXPECT_GT(length(ada.scene.frame.free_camera.value() - camera), 3);

    ada.game.ask(Wish{.kind = Wish::Kind::watch, .value = 0});
    run_for(1.5);
    ASSERT_FALSE(ada.model->watching);
    const Vec3 start = position(ada);
    hold(ada, "D");
    EXPECT_GT(length(position(ada) - start), 1);
}

TEST_F(GameTest, ASpectatorVotesWithAGamepad) {
    ModeOptions one_fall;
    one_fall.round_points = 0;
    one_fall.match_rounds = 1;
    serve("brawl", one_fall, {}, {{"Rematch"}, {"Lido"}});
    Machine& cy = join("cy");
    cy.game.ask(Wish{.kind = Wish::Kind::watch, .value = 1});
    run_for(1.5);
    join("ada");
    const Machine& bob = join("bob");
    run_for(3.5);
    server_->queue({CommandKind::place, bob.id(), {50, 0, -1000}});
    run_for(1);
    ASSERT_EQ(server_->status().phase, MatchPhase::results);
    cy.game.handle(PadPlugged{0}, now_);
    for (const int option : {0, 1}) {
        for (const bool down : {true, false}) {
            cy.game.handle(ControlChange{control_named("Pad Right").value(), down, 0}, now_);
            run_for(0.2);
        }
        EXPECT_EQ(server_->status().spectators.at(0).vote, option);
    }
}

TEST_F(GameTest, TwoPlayersAtOneMachineAreToldThatTheServerIs3d) {
    serve("sandbox");
    Machine& pair = join("ada", 2);
    EXPECT_THAT(pair.screen(), HasSubstr("playing the 3D game"));
    run_for(10);
    EXPECT_THAT(pair.screen(), HasSubstr("two at one screen need 2D"));
    EXPECT_THAT(join("bob").screen(), ::testing::Not(HasSubstr("3D game")));
}

TEST_F(GameTest, ANoticeWaitsWhileTheMapIsBeingPrepared) {
    serve("sandbox");
    Machine& ada = join("ada");
    ada.game.tell("The key has changed.");
    for (const Seconds end = now_ + 10; now_ < end; now_ += 1.0 / 60) {
        server_->tick(now_);
        ada.game.update(now_);
        ada.game.describe(now_, {});
    }
    run_for(0.1);
    EXPECT_THAT(ada.screen(), HasSubstr("The key has changed."));
}

TEST_F(GameTest, OneWhoChoosesAnothersColourIsNotTheirTwin) {
    serve("sandbox");
    Machine& ada = join("ada");
    join("bob");
    ada.preferences.colour = 2;
    run_for(1);
    const std::vector<Kit>& kits = ada.scene.frame.staging.kits;
    ASSERT_EQ(kits.size(), 2);
    EXPECT_EQ(kits[0].rgb, suit_colours[1].rgb);
    EXPECT_NE(kits[1].rgb, kits[0].rgb);
}

TEST_F(GameTest, AnAdminIsShownARefusalButNotTheConsolesEchoOfASetting) {
    serve("sandbox");
    Machine& ada = join("ada");
    ada.game.ask(request::Manage{"set game.plane true"});
    server_->tell("ada", "game.plane = true, from the next map");
    server_->tell("ada", "error: no such map");
    run_for(0.3);
    EXPECT_THAT(ada.screen(), HasSubstr("no such map"));
    EXPECT_THAT(ada.screen(), ::testing::Not(HasSubstr("game.plane")));
}

TEST_F(GameTest, AKickEndsTheGameWithItsReasonAndKeysThenDoNothing) {
    serve("brawl", {.ready_check = true});
    Machine& ada = join("ada");
    server_->kick("ada", "you were kicked");
    for (int ticks = 0; ticks < 30; ++ticks, now_ += 1.0 / 60) {
        server_->tick(now_);
        ada.game.update(now_);
        ada.game.handle(ControlChange{control_named("Y").value(), ticks % 2 == 0}, now_);
    }
    EXPECT_EQ(ada.game.stage(), Stage::ended);
    EXPECT_THAT(ada.game.describe(now_, {}).status, HasSubstr("you were kicked"));
    EXPECT_EQ(ada.game.server_proof().value().key, server_->options().identity.fingerprint());
}

}  // namespace
}  // namespace breakwater::testing
