#include "tests/lab/scenario/play.h"

#include <fmt/core.h>

#include <ostream>

#include "client/prediction/water_memo.h"
#include "server/modes/modes.h"
#include "shared/brains/brains.h"
#include "shared/replay/replay_writer.h"
#include "shared/text/text.h"
#include "tests/lab/scenario/client_watch.h"
#include "tests/lab/scenario/fight_watch.h"
#include "tests/lab/scenario/seeds.h"

namespace breakwater::lab {
namespace {

/// Clients' waters differ only by the splashes that each has predicted, so a tick has few different steps.
constexpr std::size_t water_steps_per_tick = 4;

class Performance {
public:
    Performance(const Scenario& scenario, std::uint64_t seed, const PlayOptions& options)
        : scenario_(&scenario),
          seed_(seed),
          match_(
              {.map = scenario.map,
               .rules = scenario.rules,
               .mode = make_mode(scenario.mode, {.teams = scenario.teams})},
              {.max_players = static_cast<int>(scenario.clients.size()) + scenario.bots.fill + scenario.bots.extra,
               .seed = seed,
               .first_tick = scenario.first_tick,
               .neighbours = scenario.neighbours},
              scenario.bots),
          pending_(scenario.events) {
        for (const ScenarioClient& client : scenario.clients) {
            ClientSetup setup = client.setup;
            setup.options.tests_sync = options.tests_sync;
            setup.options.water_memo = &water_memo_;
            if (client.script) {
                setup.controller = std::make_shared<ScriptController>(*client.script);
            } else if (!client.behaviour.empty()) {
                setup.controller = make_brain(client.behaviour, seed, match_.client_count());
            }
            const int number = match_.add_client(std::move(setup));
            watches_.emplace_back(match_, number, scenario.seconds);
            fight_watches_.emplace_back(match_, number, truth_, scenario.seconds, options.tick_rows);
        }
    }

    [[nodiscard]] Server& server() { return match_.server(); }

    void run_for(Seconds seconds) {
        match_.run_for(seconds, [this] {
            for (ClientWatch& watch : watches_) {
                watch.after_tick();
            }
            truth_.record(match_);
            for (FightWatch& watch : fight_watches_) {
                watch.after_tick();
            }
            if (is_polo()) {
                polo_watch_.after_tick(server());
            }
            start_due_events();
        });
    }

    Outcome outcome() {
        Outcome outcome{.name = scenario_->name,
                        .description = scenario_->description,
                        .seconds = scenario_->seconds,
                        .ticks = server().counters().ticks,
                        .events = marks_,
                        .bots = server().bots(),
                        .match = match_figures(server())};
        for (std::size_t i = 0; i < watches_.size(); ++i) {
            outcome.clients.emplace_back(watches_[i].outcome()).fight = fight_watches_[i].record();
        }
        if (is_polo()) {
            add_polo(outcome);
        }
        return outcome;
    }

private:
    [[nodiscard]] bool is_polo() const { return scenario_->mode == "polo"; }

    /// A scenario may outlast a match, so the scores are its goals over all matches.
    void add_polo(Outcome& outcome) const {
        PoloRecord record = polo_watch_.record();
        outcome.polo_by_seed[seed_] = record;
        for (std::size_t team = 0; team < outcome.match.teams.size(); ++team) {
            outcome.match.teams[team].score = record.goals.at(team);
        }
        for (ClientOutcome& client : outcome.clients) {
            client.at_server.score = record.goals_by_player[client.at_server.id];
        }
        for (PlayerReport& bot : outcome.bots) {
            bot.score = record.goals_by_player[bot.id];
        }
    }

    void start_due_events() {
        for (auto event = pending_.begin(); event != pending_.end() && event->at <= match_.now();) {
            if (event->client && match_.true_player(*event->client) == nullptr) {
                ++event;
                continue;
            }
            event->happen(match_);
            marks_.push_back({match_.now(), event->lasts, event->label, event->client});
            for (ClientWatch& watch : watches_) {
                watch.disturbed_until(match_.now() + event->lasts);
            }
            event = pending_.erase(event);
        }
    }

    const Scenario* scenario_;
    std::uint64_t seed_;
    WaterMemo water_memo_{water_steps_per_tick};
    VirtualMatch match_;
    std::vector<ClientWatch> watches_;
    TrueTrails truth_;
    std::deque<FightWatch> fight_watches_;
    PoloWatch polo_watch_;
    std::vector<ScenarioEvent> pending_;
    std::vector<EventMark> marks_;
};

/// Plays the `run`th seed, from 0.
Outcome play_seed(const Scenario& scenario, int run, const PlayOptions& options) {
    std::optional<ReplayWriter> replay;
    Performance performance(scenario, scenario.seed + run, options);
    if (!options.record.empty()) {
        performance.server().set_observer(&replay.emplace(options.record, ReplayOptions{.wait_for_disk = true}));
    }
    for (int second = 0; second < scenario.seconds; ++second) {
        performance.run_for(std::min(1.0, scenario.seconds - second));
        if (options.on_progress) {
            options.on_progress((run + std::min(1.0, (second + 1) / scenario.seconds)) / options.seeds);
        }
    }
    if (replay) {
        replay->finish();
    }
    return performance.outcome();
}

}  // namespace

Outcome play(const Scenario& scenario, const PlayOptions& options) {
    if (options.tick_rows != nullptr) {
        *options.tick_rows << "client,tick,player,kind,x,y,z\n";
    }
    Outcome outcome = play_seed(scenario, 0, options);
    for (int run = 1; run < options.seeds; ++run) {
        add_seed(outcome, play_seed(scenario, run, options));
    }
    const std::string seeds = options.seeds == 1
                                  ? fmt::format("seed {}", scenario.seed)
                                  : fmt::format("seeds {} to {}", scenario.seed, scenario.seed + options.seeds - 1);
    outcome.setting = fmt::format("{}, {:g} s, {}", printable(scenario.map->name), scenario.seconds, seeds);
    for (std::size_t i = 0; i < outcome.clients.size(); ++i) {
        outcome.clients[i].checks = judge(outcome.clients[i], scenario.clients[i].expectations);
    }
    return outcome;
}

}  // namespace breakwater::lab
