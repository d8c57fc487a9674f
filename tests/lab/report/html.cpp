#include <fmt/core.h>

#include <functional>

#include "tests/lab/plot/markup.h"
#include "tests/lab/plot/plot.h"
#include "tests/lab/report/report.h"

namespace breakwater::lab {
namespace {

/// Plotting more clients would make the page too large to open. The table still lists them all.
constexpr std::size_t most_plotted_clients = 16;

constexpr std::string_view style_sheet = R"(
:root { color-scheme: light dark; --faint: #8883; --good: #1a8a4c; --bad: #d63a3a }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 1100px; margin: 2em auto; padding: 0 1em }
section { border-top: 1px solid var(--faint); margin-top: 2em }
h2 { overflow-wrap: anywhere }
table { border-collapse: collapse; margin: 1em 0; font-variant-numeric: tabular-nums }
th, td { padding: .3em .9em; text-align: right; border-bottom: 1px solid var(--faint) }
th:first-child, td:first-child { text-align: left }
summary { cursor: pointer; font-weight: 600; margin: .6em 0 }
.pass { color: var(--good) } .fail { color: var(--bad) }
.mismatch { border-left: 4px solid #e08a00; padding: .4em .8em; background: #e08a0018 }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 1em 2em }
figure { margin: 0 } figcaption { font-weight: 600 }
svg { width: 100% }
)";

std::string page(const std::string& title, const std::string& body) {
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{0}</title>\n"
        "<style>{1}{3}</style>\n</head>\n<body>\n<h1>{0}</h1>\n{2}</body>\n</html>\n",
        escaped(title), style_sheet, body, plot_style_sheet());
}

/// `heat`, if given, is from 0 to 1 for a cell, counted without the headings.
std::string table_of(const Rows& rows, const std::function<double(std::size_t, std::size_t)>& heat = {}) {
    std::string html = "<table>\n";
    for (std::size_t row = 0; row < rows.size(); ++row) {
        html += "<tr>";
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const std::string text = escaped(rows[row][column]);
            if (row == 0 || column == 0) {
                html += "<th>" + text + "</th>";
            } else if (heat) {
                html += fmt::format("<td style=\"background: rgba(230, 90, 30, {:.2f})\">{}</td>",
                                    0.8 * heat(row - 1, column - 1), text);
            } else {
                html += "<td>" + text + "</td>";
            }
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

const char* verdict(bool passed) {
    return passed ? R"(<span class="pass">PASS</span>)" : R"(<span class="fail">FAIL</span>)";
}

template <class Place>
std::vector<PlotPoint> points_of(const std::vector<TimelinePoint>& samples, Place place) {
    constexpr Seconds longest_gap = 0.5;
    std::vector<PlotPoint> points;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const TimelinePoint& before = samples[i > 0 ? i - 1 : 0];
        const Seconds usual_gap = samples.back().time / static_cast<double>(samples.size());
        points.push_back(place(samples[i]));
        points.back().starts_line = samples[i].warp_count != before.warp_count ||
                                    samples[i].time - before.time > longest_gap + 2 * usual_gap;
    }
    return points;
}

std::string bytes_figure(const ClientOutcome& client) {
    const BytesByKind& bytes = client.stats.bytes;
    const auto rate = [&](std::uint64_t count) {
        return static_cast<double>(count) / std::max(client.seconds, 0.001);
    };
    return draw_bars("Bytes by kind, without the transport's headers", "B/s",
                     {{"down: own state", rate(bytes.own_state)},
                      {"down: neighbours", rate(bytes.neighbours)},
                      {"down: other bodies", rate(bytes.entities)},
                      {"down: water", rate(bytes.water)},
                      {"down: the rest", rate(bytes.other)},
                      {"up: inputs", rate(bytes.inputs)}});
}

std::string fight_figures(const FightRecord& fight, const std::vector<Band>& events) {
    // One respawn across the map would flatten the rest of the plot.
    constexpr double highest_m = 4;
    std::vector<PlotPoint> errors;
    std::vector<PlotPoint> jumps;
    for (const FightMoment& moment : fight.moments) {
        errors.push_back({moment.time, std::min<double>(moment.opponent_error_m, highest_m)});
        if (moment.jump_m > 0) {
            jumps.push_back({moment.time, std::min<double>(moment.jump_m, highest_m)});
        }
    }
    const BlowCounts& blows = fight.blows;
    return draw_plot({.title = fmt::format("What the player saw, up to {:g} m", highest_m),
                      .x_unit = "s",
                      .y_unit = "m",
                      .series = {{"opponent error", "measure", errors}, {"own jump", "correction", jumps, true}},
                      .bands = events}) +
           draw_bars("Hits and blocks", "%",
                     {{"taken, on time", 100 * blows.taken_on_time_share()},
                      {"dealt, on time", 100 * blows.dealt_on_time_share()},
                      {"shown falsely", 100 * blows.false_share()}});
}

std::string client_figures(const ClientOutcome& client, Seconds seconds, const std::vector<Band>& events) {
    const std::vector<TimelinePoint>& all = client.samples;
    std::vector<TimelinePoint> corrected;
    std::ranges::copy_if(all, std::back_inserter(corrected), &TimelinePoint::corrected);
    const auto actual = [](const TimelinePoint& sample) { return PlotPoint{sample.actual.x, sample.actual.y}; };
    const auto predicted = [](const TimelinePoint& sample) {
        return PlotPoint{sample.predicted.x, sample.predicted.y};
    };
    const auto error = [](const TimelinePoint& sample) { return PlotPoint{sample.time, 100.0 * sample.error()}; };
    const auto depth = [](const TimelinePoint& sample) { return PlotPoint{sample.time, sample.buffer_ticks}; };
    const double wait = client.at_server.input_wait_ticks;

    std::string html = draw_plot({.title = "Path from above",
                                  .x_unit = "x, m",
                                  .y_unit = "y, m",
                                  .is_map = true,
                                  .series = {{"true", "actual", points_of(all, actual)},
                                             {"predicted", "predicted", points_of(all, predicted)},
                                             {"correction", "correction", points_of(corrected, actual), true}}});
    html += draw_plot({.title = "Prediction error",
                       .x_unit = "s",
                       .y_unit = "cm",
                       .series = {{"distance from the truth", "measure", points_of(all, error)},
                                  {"correction", "correction", points_of(corrected, error), true}},
                       .bands = events});
    html += draw_plot({.title = "Input buffer",
                       .x_unit = "s",
                       .y_unit = "ticks",
                       .series = {{"depth", "measure", points_of(all, depth)},
                                  {fmt::format("mean wait {:.2f}", wait), "mean", {{0, wait}, {seconds, wait}}}},
                       .bands = events});
    return html + bytes_figure(client) + (client.fight.moments.empty() ? "" : fight_figures(client.fight, events));
}

std::string client_section(const Outcome& outcome, std::size_t number) {
    const ClientOutcome& client = outcome.clients[number];
    const bool passed = std::ranges::all_of(client.checks, &Check::passed);
    std::string html = fmt::format("<details{}><summary>{} {}</summary>\n<ul>\n",
                                   number == 0 || !passed ? " open" : "", verdict(passed), escaped(client.name));
    for (const Check& check : client.checks) {
        html +=
            fmt::format("<li>{} {}: {}</li>\n", verdict(check.passed), escaped(check.name), escaped(check.detail));
    }
    html += "</ul>\n";
    if (const auto& mismatch = client.stats.first_mismatch) {
        html += "<p class=\"mismatch\">It first differed at " + escaped(describe(*mismatch)) + "</p>\n";
        Rows causes{{"cause", "mismatches", "first tick", "its field"}};
        for (const auto& [cause, list] : client.stats.mismatches) {
            causes.push_back({std::string(name_of(cause)), std::to_string(list.count),
                              std::to_string(list.first.front().tick), list.first.front().field});
        }
        html += table_of(causes);
    }
    if (number < most_plotted_clients) {
        std::vector<Band> events;
        for (const EventMark& event : outcome.events) {
            if (!event.client || *event.client == static_cast<int>(number)) {
                events.push_back({event.at, event.at + event.lasts, event.label});
            }
        }
        html += "<div class=\"figures\">\n" + client_figures(client, outcome.seconds, events) + "</div>\n";
    }
    return html + "</details>\n";
}

std::string outcome_section(const Outcome& outcome, std::size_t number) {
    std::string html = fmt::format("<section id=\"s{}\">\n<h2>{} {}</h2>\n<p>{} ({})</p>\n{}", number,
                                   verdict(outcome.passed()), escaped(outcome.name), escaped(outcome.description),
                                   escaped(outcome.setting), table_of(client_rows(outcome)));
    for (const Rows& rows : {fight_rows(outcome), ball_rows(outcome), polo_rows(outcome)}) {
        html += rows.empty() ? "" : table_of(rows);
    }
    for (std::size_t client = 0; client < outcome.clients.size(); ++client) {
        html += client_section(outcome, client);
    }
    return html + "</section>\n";
}

}  // namespace

std::string to_html(std::span<const Outcome> outcomes) {
    std::string contents;
    std::string sections;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        contents += fmt::format("<li>{} <a href=\"#s{}\">{}</a></li>\n", verdict(outcomes[i].passed()), i,
                                escaped(outcomes[i].name));
        sections += outcome_section(outcomes[i], i);
    }
    return page("Breakwater lab report", (outcomes.size() > 1 ? "<ul>\n" + contents + "</ul>\n" : "") + sections);
}

std::string to_html(const Sweep& sweep) {
    std::string html =
        "<p>" + escaped(sweep.name) +
        ", by the client that fared worst. * marks a failed expectation.</p>\n<div class=\"figures\">\n";
    for (const SweepFigure& figure : sweep_figures()) {
        double hottest = 1;
        for (const Outcome& cell : sweep.cells) {
            hottest = std::max(hottest, figure.worst(cell));
        }
        // The square root keeps small figures visible beside large ones.
        const auto heat = [&](std::size_t row, std::size_t column) {
            return std::sqrt(figure.worst(sweep.at(row, column)) / hottest);
        };
        html += fmt::format("<figure><figcaption>{}</figcaption>\n{}</figure>\n", figure.title,
                            table_of(sweep_rows(sweep, figure), heat));
    }
    const auto corrections = [](const Outcome& cell) { return sweep_figures().front().worst(cell); };
    html += "</div>\n<p>The run with the most corrections follows.</p>\n";
    html +=
        outcome_section(*std::ranges::max_element(sweep.cells.rbegin(), sweep.cells.rend(), {}, corrections), 0);
    return page("Breakwater lab sweep", html);
}

}  // namespace breakwater::lab
