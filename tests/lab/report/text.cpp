#include <fmt/core.h>

#include <array>

#include "tests/lab/report/report.h"

namespace breakwater::lab {
namespace {

double per_thousand_ticks(std::int64_t count, const ClientOutcome& client) {
    return 1000 * static_cast<double>(count) / static_cast<double>(std::max<std::int64_t>(client.stats.ticks, 1));
}

std::string kilobytes_a_second(std::uint64_t bytes, Seconds seconds) {
    return fmt::format("{:.1f} kB/s", seconds > 0 ? static_cast<double>(bytes) / seconds / 1000 : 0);
}

std::string percent(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

/// Lays out a table, with the first column aligned to the left and the others to the right.
std::string aligned(const Rows& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        std::ranges::transform(widths, row, widths.begin(), [](std::size_t width, const std::string& cell) {
            return std::max(width, cell.size());
        });
    }
    std::string text;
    for (const auto& row : rows) {
        text += fmt::format("  {:<{}}", row[0], widths[0]);
        for (std::size_t column = 1; column < row.size(); ++column) {
            text += fmt::format("  {:>{}}", row[column], widths[column]);
        }
        text += '\n';
    }
    return text;
}

}  // namespace

double SweepFigure::worst(const Outcome& outcome) const {
    return of(*std::ranges::max_element(outcome.clients, {}, of));
}

std::span<const SweepFigure> sweep_figures() {
    static constexpr auto figures = std::to_array<SweepFigure>({
        {"Corrections per 1,000 ticks",
         [](const ClientOutcome& client) { return per_thousand_ticks(client.stats.corrections, client); }},
        {"Missed inputs per 1,000 ticks",
         [](const ClientOutcome& client) { return per_thousand_ticks(client.at_server.missed_inputs, client); }},
        {"Input wait at the server, in ticks",
         [](const ClientOutcome& client) { return client.at_server.input_wait_ticks; }},
    });
    return figures;
}

Rows client_rows(const Outcome& outcome) {
    Rows rows{{"client", "ticks", "corrections", "largest", "missed inputs", "input wait", "rtt", "down", "up"}};
    for (const ClientOutcome& client : outcome.clients) {
        rows.push_back({client.name, std::to_string(client.stats.ticks), std::to_string(client.stats.corrections),
                        fmt::format("{:.3f} m", client.stats.max_correction_m),
                        std::to_string(client.at_server.missed_inputs),
                        fmt::format("{:.2f} ticks", client.at_server.input_wait_ticks),
                        fmt::format("{:.0f} ms", client.stats.rtt_ms),
                        kilobytes_a_second(client.traffic.bytes_received, client.seconds),
                        kilobytes_a_second(client.traffic.bytes_sent, client.seconds)});
    }
    return rows;
}

Rows fight_rows(const Outcome& outcome) {
    const auto met_nobody = [](const ClientOutcome& client) { return client.fight.opponent_errors.is_empty(); };
    if (std::ranges::all_of(outcome.clients, met_nobody)) {
        return {};
    }
    Rows rows{{"client", "jumps a minute", "hits taken", "on time", "hits dealt", "on time", "false",
               "opponent error", "input delay"}};
    for (const ClientOutcome& client : outcome.clients) {
        const BlowCounts& blows = client.fight.blows;
        rows.push_back({client.name, fmt::format("{:.2f}", client.stats.jumps_per_minute(client.seconds)),
                        std::to_string(blows.taken), percent(blows.taken_on_time_share()),
                        std::to_string(blows.dealt), percent(blows.dealt_on_time_share()),
                        percent(blows.false_share()), fmt::format("{:.3f} m", client.fight.opponent_error_m()),
                        fmt::format("{:.1f} ticks", client.stats.mean_input_delay())});
    }
    return rows;
}

Rows ball_rows(const Outcome& outcome) {
    const auto saw_none = [](const ClientOutcome& client) { return client.fight.ball_errors.is_empty(); };
    if (std::ranges::all_of(outcome.clients, saw_none)) {
        return {};
    }
    Rows rows{{"client", "ball error", "ball jumps a minute", "ball corrections", "strikes", "on time"}};
    for (const ClientOutcome& client : outcome.clients) {
        rows.push_back({client.name, fmt::format("{:.3f} m", client.fight.ball_errors.p95()),
                        fmt::format("{:.2f}", client.ball_jumps_per_minute()),
                        std::to_string(client.stats.ball_corrections), std::to_string(client.fight.strikes),
                        percent(client.fight.strikes_on_time_share())});
    }
    return rows;
}

Rows polo_rows(const Outcome& outcome) {
    if (outcome.polo_by_seed.empty()) {
        return {};
    }
    Rows rows{{"seed", outcome.match.teams.at(0).name, outcome.match.teams.at(1).name, "longest rest"}};
    for (const auto& [seed, polo] : outcome.polo_by_seed) {
        rows.push_back({std::to_string(seed), std::to_string(polo.goals[0]), std::to_string(polo.goals[1]),
                        fmt::format("{:.1f} s", polo.longest_rest)});
    }
    return rows;
}

Rows sweep_rows(const Sweep& sweep, const SweepFigure& figure) {
    Rows rows{{"latency \\ loss"}};
    for (const double loss : sweep.losses) {
        rows[0].push_back(fmt::format("{:g}%", 100 * loss));
    }
    for (std::size_t row = 0; row < sweep.latencies_ms.size(); ++row) {
        rows.push_back({fmt::format("{:g} ms", sweep.latencies_ms[row])});
        for (std::size_t column = 0; column < sweep.losses.size(); ++column) {
            const Outcome& cell = sweep.at(row, column);
            rows.back().push_back(fmt::format("{}{:.2f}", cell.passed() ? "" : "*", figure.worst(cell)));
        }
    }
    return rows;
}

std::string to_text(const Outcome& outcome) {
    std::string text =
        fmt::format("{} {} ({})\n", outcome.passed() ? "PASS" : "FAIL", outcome.name, outcome.setting);
    text += aligned(client_rows(outcome));
    for (const Rows& rows : {fight_rows(outcome), ball_rows(outcome), polo_rows(outcome)}) {
        text += rows.empty() ? "" : aligned(rows);
    }
    for (const TeamStatus& team : outcome.match.teams) {
        text += fmt::format("  {} scored {}\n", team.name, team.score);
    }
    for (const ClientOutcome& client : outcome.clients) {
        if (client.stats.first_mismatch) {
            text += fmt::format("  {} first differed at {}\n", client.name, describe(*client.stats.first_mismatch));
        }
        for (const auto& [cause, list] : client.stats.mismatches) {
            const Mismatch& first = list.first.front();
            text += fmt::format("    {} by {}, from tick {}: {}\n", list.count, name_of(cause), first.tick,
                                first.field);
        }
    }
    for (const std::string& failure : outcome.failures()) {
        text += fmt::format("  failed: {}\n", failure);
    }
    return text;
}

std::string to_text(const Sweep& sweep) {
    std::string text = sweep.name + ", by the client that fared worst. * marks a failed expectation.\n";
    for (const SweepFigure& figure : sweep_figures()) {
        text += fmt::format("\n{}\n{}", figure.title, aligned(sweep_rows(sweep, figure)));
    }
    return text;
}

}  // namespace breakwater::lab
