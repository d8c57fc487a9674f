#include "tests/lab/scenario/play.h"

#include <fmt/core.h>

#include "client/brains/brains.h"
#include "server/modes/modes.h"
#include "shared/replay/replay_writer.h"
#include "shared/text/text.h"
#include "tests/lab/scenario/client_watch.h"

namespace breakwater::lab {
namespace {

class Performance {
public:
    explicit Performance(const Scenario& scenario)
        : scenario_(&scenario),
          match_({.map = scenario.map, .rules = scenario.rules, .mode = make_mode(scenario.mode)},
                 {.max_players = static_cast<int>(scenario.clients.size()),
                  .seed = scenario.seed,
                  .first_tick = scenario.first_tick}),
          pending_(scenario.events) {
        for (const ScenarioClient& client : scenario.clients) {
            ClientSetup setup = client.setup;
            if (client.script) {
                setup.controller = std::make_shared<ScriptController>(*client.script);
            } else if (!client.behaviour.empty()) {
                setup.controller = make_brain(client.behaviour, scenario.seed, match_.client_count());
            }
            watches_.emplace_back(match_, match_.add_client(std::move(setup)), scenario.seconds);
        }
    }

    [[nodiscard]] Server& server() { return match_.server(); }

    void run_for(Seconds seconds) {
        match_.run_for(seconds, [this] {
            for (ClientWatch& watch : watches_) {
                watch.after_tick();
            }
            start_due_events();
        });
    }

    Outcome outcome() {
        Outcome outcome{.name = scenario_->name,
                        .description = scenario_->description,
                        .setting = fmt::format("{}, {:g} s, seed {}", printable(scenario_->map->name),
                                               scenario_->seconds, scenario_->seed),
                        .seconds = scenario_->seconds,
                        .ticks = server().counters().ticks,
                        .events = marks_};
        for (std::size_t i = 0; i < watches_.size(); ++i) {
            ClientOutcome& client = outcome.clients.emplace_back(watches_[i].outcome());
            client.checks = judge(client, scenario_->clients[i].expectations);
        }
        return outcome;
    }

private:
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
    VirtualMatch match_;
    std::vector<ClientWatch> watches_;
    std::vector<ScenarioEvent> pending_;
    std::vector<EventMark> marks_;
};

}  // namespace

Outcome play(const Scenario& scenario, const PlayOptions& options) {
    std::optional<ReplayWriter> replay;
    Performance performance(scenario);
    if (!options.record.empty()) {
        performance.server().set_observer(&replay.emplace(options.record, ReplayOptions{.wait_for_disk = true}));
    }
    for (int second = 0; second < scenario.seconds; ++second) {
        performance.run_for(std::min(1.0, scenario.seconds - second));
        if (options.on_progress) {
            options.on_progress(std::min(1.0, (second + 1) / scenario.seconds));
        }
    }
    if (replay) {
        replay->finish();
    }
    return performance.outcome();
}

}  // namespace breakwater::lab
