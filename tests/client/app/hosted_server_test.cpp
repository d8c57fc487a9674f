// The real server's program, run as the menu runs it, with real clients on loopback.
#include "client/app/hosted_server.h"

#include <SDL_stdinc.h>
#include <gmock/gmock.h>

#include <list>

#include "client/app/options.h"
#include "client/input/player_input.h"
#include "client/prediction/client.h"
#include "client/ui/rule_rows.h"
#include "client/ui/ui_model.h"
#include "server/admin/config/config.h"
#include "shared/net/enet_transport.h"
#include "shared/os/files.h"
#include "shared/os/sockets.h"
#include "tests/client/app/waiting.h"

namespace breakwater::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

struct Visitor {
    Visitor(const Endpoint& server, ClientOptions options)
        : socket(EnetTransport::connect(server)), client(*socket, idle, std::move(options)) {}

    std::unique_ptr<EnetTransport> socket;
    PlayerInput idle;
    Client client;
};

class HostedServerTest : public ::testing::Test {
protected:
    HostedServerTest() { SDL_setenv("XDG_DATA_HOME", folder_.path().c_str(), 1); }

    template <class Condition>
    bool runs_until(const Condition& condition) {
        return comes_true([&] {
            server_->update();
            for (Visitor& visitor : visitors_) {
                visitor.client.update(steady_now());
            }
            return condition();
        });
    }

    void host(request::Host match) {
        match.port = match.port.value_or(0);
        server_.emplace(std::move(match), "ada", program_path("breakwater-server"));
        ASSERT_TRUE(runs_until([&] { return server_->endpoint().has_value(); }));
    }

    /// Returns once it plays, or has been refused.
    const Client& visit(ClientOptions options) {
        const Client& client = visitors_.emplace_back(*server_->endpoint(), std::move(options)).client;
        EXPECT_TRUE(runs_until([&] { return client.phase() >= ClientPhase::playing; }));
        return client;
    }

    TemporaryFolder folder_;
    std::optional<HostedServer> server_;
    std::list<Visitor> visitors_;
};

TEST_F(HostedServerTest, TheMenusChoicesReachTheServerAndItsBotsComeAfterTheHost) {
    host({.map = "pier",
          .mode = "brawl",
          .match_rules = {{"match_rounds", "3"}, {"teams", "true"}},
          .bots = 1,
          .bots_fill = 3,
          .name = "Friday",
          .max_players = 4});
    const Client& ada = visit({.name = "ada"});
    EXPECT_EQ(ada.id(), 0);
    EXPECT_EQ(ada.server_name(), "Friday");
    server_->start_bots();
    ASSERT_TRUE(runs_until([&] { return ada.status().players.size() == 4; }));
    EXPECT_EQ(std::ranges::count_if(ada.status().players, &SeatStatus::is_bot), 3);
    EXPECT_EQ(ada.status().rounds_to_win, 3);
    EXPECT_EQ(ada.status().teams.size(), 2);
    EXPECT_EQ(ada.status().phase, MatchPhase::warm_up) << "it waits for ada to be ready";

    server_->obey({.lines = {"rule match_rounds 1", "mode brawl"}});
    ASSERT_TRUE(runs_until([&] { return ada.status().rounds_to_win == 1; }));
    server_->obey({.lines = {"start"}});
    EXPECT_TRUE(runs_until([&] { return ada.status().phase == MatchPhase::countdown; }));
    EXPECT_THAT(server_->take_refusals(), ::testing::IsEmpty());
}

TEST_F(HostedServerTest, ASpectatorIsKickedByNameWhateverItLooksLike) {
    host({.map = "pier"});
    const Client& bob = visit({.name = "bob"});
    for (const char* name : {"\"bob\"", "#0", "bob x"}) {
        const Client& watcher = visit({.name = name, .spectator = true});
        server_->obey({.lines = {"kick " + Occupant{no_entity, watcher.name()}.console_name()}});
        ASSERT_TRUE(runs_until([&] { return std::max(watcher.phase(), bob.phase()) == ClientPhase::ended; }));
        ASSERT_EQ(bob.phase(), ClientPhase::playing) << name;
    }
}

TEST_F(HostedServerTest, ABanKeepsOutAGuestAtTheHostsOwnMachineAndSparesTheHost) {
    host({.map = "pier"});
    const Identity key;
    const Client& ada = visit({.name = "ada"});
    const Client& bob = visit({.name = "bob", .identity = key});
    server_->obey({.lines = {"ban " + Occupant{bob.id(), "bob"}.console_name() + " 12h"}});
    ASSERT_TRUE(runs_until([&] { return bob.phase() == ClientPhase::ended; }));
    EXPECT_THAT(visit({.name = "rob", .identity = key}).end_reason(), HasSubstr("banned"));
    EXPECT_EQ(ada.phase(), ClientPhase::playing);
}

TEST_F(HostedServerTest, OnlyARefusalIsPassedOnToTheHost) {
    host({.map = "pier"});
    server_->obey({.lines = {"set game.plane true", "mode brawl"}});
    server_->obey({.lines = {"kick \"nobody\""}});
    std::vector<std::string> refusals;
    ASSERT_TRUE(runs_until([&] { return !(refusals = server_->take_refusals()).empty(); }));
    EXPECT_THAT(refusals, ::testing::ElementsAre(HasSubstr("nobody")));
}

TEST_F(HostedServerTest, AWebPortThatCannotOpenIsReportedAndTheGameGoesOn) {
    // The problem is the missing page if this build has none, and otherwise the taken port.
    const TcpListener taken({loopback_address, 0});
    host({.map = "pier", .web_port = taken.local_endpoint().port});
    const bool has_page = file_exists(program_path("../share/breakwater-web/index.html"));
    const std::string problem = server_->status().web_problem;
    if (has_page) {
        EXPECT_THAT(problem, HasSubstr(to_string(taken.local_endpoint())));
    } else {
        EXPECT_EQ(problem, "this build has no web page. To add it, run scripts/build --web.");
    }
    EXPECT_EQ(visit({.name = "ada"}).phase(), ClientPhase::playing);
}

TEST_F(HostedServerTest, AServerThatCannotStartSaysWhy) {
    EXPECT_THAT([this] { host({.map = "harbour", .mode = "polo"}); },
                ::testing::ThrowsMessage<std::runtime_error>(HasSubstr("ball")));
}

TEST(Hosting, TheMenuShowsTheServersOwnDefaultsWithinItsLimits) {
    for (const ui::RuleRow& row : ui::rule_table) {
        const auto option = std::ranges::find(config_options(), row.key, &Option::key);
        ASSERT_NE(option, config_options().end()) << row.key;
        if (row.unit == ui::RuleRow::Unit::flag) {
            EXPECT_EQ(option->text({}), "false") << row.key;
        } else {
            EXPECT_EQ(option->text({}), std::to_string(row.usual)) << row.key;
            EXPECT_TRUE(option->lowest <= row.step && row.highest <= option->highest) << row.key;
        }
    }
}

TEST(Hosting, AScriptIsNeverKeptWaitingForReady) {
    const TemporaryFolder folder;
    const auto flags_of = [](const ClientCommandLine& typed) {
        return server_command("server", std::get<request::Host>(plan_launch(typed).first.value()), "ada");
    };
    EXPECT_THAT(flags_of({.host = true, .map = "pier"}), ::testing::IsSupersetOf({"--ready-check", "--votes"}));
    EXPECT_THAT(flags_of({.host = true, .map = "pier", .script = folder.write("walk.txt", "1 forward\n")}),
                ::testing::Not(Contains("--ready-check")));
}

TEST(Hosting, PoloAloneOnTheCommandLineHasAPoolAndTeamsOfBots) {
    const auto match =
        std::get<request::Host>(plan_launch({.host = true, .match = {.mode = "polo"}}).first.value());
    EXPECT_EQ(std::tuple(match.map, match.bots, match.bots_fill), std::tuple("lido", 0, 6));
}

}  // namespace
}  // namespace breakwater::testing
