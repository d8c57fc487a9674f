#include <nlohmann/json.hpp>

#include "client/bots/bot_report.h"
#include "server/admin/running/stats.h"
#include "tests/lab/report/report.h"
#include "tests/lab/scenario/expectations.h"

namespace breakwater::lab {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const std::optional<Mismatch>& mismatch) {
    if (!mismatch) {
        return nullptr;
    }
    return {{"tick", mismatch->tick},
            {"field", mismatch->field},
            {"predicted", mismatch->predicted},
            {"actual", mismatch->actual},
            {"cause", name_of(mismatch->cause)}};
}

/// The server's stats. In virtual time a tick takes no time, and is never late.
Json server_json(const Outcome& outcome) {
    std::vector<PlayerReport> players;
    for (const ClientOutcome& client : outcome.clients) {
        if (!client.at_server.name.empty()) {
            players.push_back(client.at_server);
        }
    }
    players.insert(players.end(), outcome.bots.begin(), outcome.bots.end());
    Json server = Json::parse(stats_json(TickTimes(), players, outcome.match));
    server["ticks"] = outcome.ticks;
    return server;
}

Json json_of(const Outcome& outcome) {
    Json clients = Json::array();
    for (const ClientOutcome& client : outcome.clients) {
        Json& row =
            clients.emplace_back(to_json(BotReport{client.name, client.stats, client.traffic, client.seconds}));
        for (const auto& [name, measure] : fight_measures()) {
            row[std::string(name)] = measure(client);
        }
        // Counts stay whole numbers.
        row["hits_taken"] = client.fight.blows.taken;
        row["hits_dealt"] = client.fight.blows.dealt;
        if (!client.fight.ball_errors.is_empty()) {
            for (const auto& [name, measure] : ball_measures()) {
                row[std::string(name)] = measure(client);
            }
            row["ball_corrections"] = client.stats.ball_corrections;
            row["ball_strikes"] = client.fight.strikes;
        }
        row["first_mismatch"] = json_of(client.stats.first_mismatch);
        Json& causes = row["mismatches"] = Json::object();
        for (const auto& [cause, list] : client.stats.mismatches) {
            Json& entry = causes[std::string(name_of(cause))] = {{"count", list.count}, {"first", Json::array()}};
            for (const Mismatch& mismatch : list.first) {
                entry["first"].push_back(json_of(mismatch));
            }
        }
        row["exact_after_s"] = client.exact_after ? Json(*client.exact_after) : Json();
    }
    Json json{{"scenario", outcome.name},
              {"passed", outcome.passed()},
              {"failures", outcome.failures()},
              {"clients", clients},
              {"server", server_json(outcome)}};
    for (const auto& [seed, polo] : outcome.polo_by_seed) {
        json["polo"].push_back({{"seed", seed}, {"goals", polo.goals}, {"longest_rest_s", polo.longest_rest}});
    }
    return json;
}

std::string dumped(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string to_json(const Outcome& outcome) {
    return dumped(json_of(outcome));
}

std::string to_json(std::span<const Outcome> outcomes) {
    Json list = Json::array();
    for (const Outcome& outcome : outcomes) {
        list.push_back(json_of(outcome));
    }
    return dumped(list);
}

std::string to_json(const Sweep& sweep) {
    Json cells = Json::array();
    for (std::size_t row = 0; row < sweep.latencies_ms.size(); ++row) {
        for (std::size_t column = 0; column < sweep.losses.size(); ++column) {
            Json cell{{"latency_ms", sweep.latencies_ms[row]}, {"loss", sweep.losses[column]}};
            cell.update(json_of(sweep.at(row, column)));
            cells.push_back(std::move(cell));
        }
    }
    return dumped({{"scenario", sweep.name}, {"cells", cells}});
}

}  // namespace breakwater::lab
