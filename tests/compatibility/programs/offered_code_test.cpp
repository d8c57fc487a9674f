// C++ as someone would have written it from the first release's docs. It stands for their code, so it only grows.
#include <gmock/gmock.h>

#include "client/brains/brains.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

class Hopper final : public Controller {
public:
    Controls next(const Situation& situation) override {
        const bool can_see = situation.level != nullptr && situation.rules != nullptr && situation.self != nullptr;
        others_seen = std::max(others_seen, situation.others.size());
        return {.forward = can_see && situation.time > 0 ? 1.0F : 0.0F, .up = 1, .yaw = 90, .held = bit(Button::x)};
    }

    std::size_t others_seen = 0;
};

class CountJumps final : public Mode {
public:
    [[nodiscard]] std::string_view name() const override { return "jumps"; }

    void on_join(ModeHost& host, EntityId player) override {
        host.announce(host.player_name(player) + " is in");
        host.queue({CommandKind::respawn, player});
    }

    void on_leave(ModeHost& host, EntityId /*player*/) override { host.finish_match(); }

    void after_tick(ModeHost& host) override {
        const Simulation& simulation = host.simulation();
        if (!simulation.state().players.empty() && simulation.rules().tuning.tick_rate > 0) {
            jumps_ +=
                static_cast<int>(std::ranges::count(simulation.output().events, EventKind::jump, &Event::kind));
        }
    }

    [[nodiscard]] Scoreboard scoreboard() const override { return {"Jumps", {{0, jumps_, "so far"}}}; }

private:
    int jumps_ = 0;
};

/// A mode's author tests it with a host of their own.
class BareHost final : public ModeHost {
public:
    explicit BareHost(const Level& level) : simulation_(level, load_rules({}), 1, 0) {}

    [[nodiscard]] const Simulation& simulation() const override { return simulation_; }
    [[nodiscard]] std::string player_name(EntityId /*player*/) const override { return "ann"; }
    void queue(const Command& command) override { simulation_.advance({}, std::array{command}); }
    void announce(std::string_view text) override { said = text; }
    void finish_match() override {}

    std::string said;

private:
    Simulation simulation_;
};

TEST(FirstRelease, TheExampleOfTheLab) {
    lab::VirtualMatch match({load_game_map("harbour"), load_rules({})});
    const int client = match.add_client({.controller = make_brain("swim", 1, 0), .link = {.latency_ms = 150}});
    match.run_for(5);
    match.black_out(client, 3);
    match.run_for(4);
    EXPECT_TRUE(match.is_exact(client));
}

TEST(FirstRelease, TheExampleOfAMechanic) {
    Playground game(MapText().floor(), {0, 0, 0}, {.move = {.gravity = 20}});
    game.play("1");
    play_predicted(game, "1 jump\n23");
    EXPECT_EQ(game.count(EventKind::jump), 1);
    EXPECT_GT(game.position().z, 2);
}

TEST(FirstRelease, AModeAndItsOwnHost) {
    const auto map = load_game_map("pier");
    BareHost host(map->level);
    CountJumps().on_join(host, 0);
    EXPECT_EQ(host.said, "ann is in");
    EXPECT_EQ(host.simulation().state().tick, 1);
}

void use_client(lab::VirtualMatch& match, Client& client) {
    WorldView view;
    client.show_prediction(true);
    client.update(match.client_time(0));
    client.view(match.client_time(0), view);
    EXPECT_EQ(view.self, client.id());
    EXPECT_EQ(std::tie(client.name(), client.server_name(), client.mode(), client.end_reason()),
              std::tuple("ann", "Yard", "jumps", ""));
    EXPECT_EQ(client.phase(), ClientPhase::playing);
    EXPECT_GE(client.download_progress(), 0);
    EXPECT_GT(client.next_tick_time(), match.now() - 0.1);
    EXPECT_EQ(client.roster().size(), 2U);
    EXPECT_GT(client.scoreboard().rows.at(0).score, 0);
    const std::vector<Event> events = client.take_events();
    const std::vector<ChatLine> chat = client.take_chat();
    EXPECT_FALSE(events.empty() || chat.empty());
    const ClientStats& stats = client.stats();
    EXPECT_NE(client.predicted_player(stats.predicted_tick), nullptr);
    EXPECT_LT(client.drawn_tick(match.client_time(0)), stats.predicted_tick);
    EXPECT_NE(client.confirmed_water(), nullptr);
    EXPECT_GT(client.confirmed_water_tick(), 0);
    client.reset_stats();
    client.say("hello");
}

void use_server(Server& server) {
    server.set_observer(nullptr);
    server.announce("hello");
    server.queue({.kind = CommandKind::shove, .player = 0, .vector = {0, 0, 5}});
    server.change_tuning(server.latest_tuning());
    EXPECT_EQ(server.options().name, "Yard");
    EXPECT_EQ(server.map().name, "pier");
    EXPECT_EQ(server.mode().name(), "jumps");
    EXPECT_EQ(server.simulation().state().tick, server.counters().ticks);
    EXPECT_FALSE(server.match_finished() || server.is_empty() || server.kick("nobody", "for no reason"));
    EXPECT_EQ(server.players().size() + server.departed_players().size(), 2U);
}

TEST(FirstRelease, AllThatAVirtualMatchHandsOut) {
    lab::VirtualMatch match({load_game_map("pier"), load_rules({}), std::make_unique<CountJumps>()},
                            {.name = "Yard", .max_players = 4, .seed = 7});
    const auto hopper = std::make_shared<Hopper>();
    match.add_client({.controller = hopper, .join_at = 0, .clock_rate = 1, .options = {.name = "ann"}});
    match.add_client({.at = Vec3{-9, 0, 0}, .has_map = false});
    ASSERT_TRUE(match.run_until_playing());
    match.run_for(2, [] {});
    EXPECT_GT(hopper->others_seen, 0U);
    use_client(match, match.client(0));
    use_server(match.server());

    match.transport(0).conditions().loss = 0.01;
    match.stall_client(0, 0.1);
    match.stall_server(0.1);
    match.replace_client(1);
    match.change_match({load_game_map("pier"), load_rules({})});
    ASSERT_TRUE(match.run_until([&] { return match.true_player(1) != nullptr; }, 5));
    EXPECT_EQ(match.client_count(), 2);
    EXPECT_EQ(match.report(0).value().name, "ann");
    EXPECT_GT(match.server_transport().traffic().bytes_sent, match.transport(0).traffic().bytes_received);
    match.client(0).leave();
    match.server().stop("the evening is over");
    match.run_for(1);
    EXPECT_EQ(match.client(1).phase(), ClientPhase::ended);
}

}  // namespace
}  // namespace breakwater::testing
