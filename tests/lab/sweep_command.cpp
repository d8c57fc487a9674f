#include <fmt/core.h>

#include <ostream>

#include "shared/text/input_error.h"
#include "shared/text/text.h"
#include "tests/lab/outputs.h"
#include "tests/lab/report/report.h"

namespace breakwater::lab {
namespace {

void check_axis(const char* option, const char* figure, const std::vector<double>& values) {
    constexpr std::size_t most_values = 32;
    if (values.empty() || values.size() > most_values) {
        throw InputError(fmt::format("{} takes from 1 to {} values, with commas between", option, most_values));
    }
    LinkConditions scratch;
    for (const double value : values) {
        set_link_figure(scratch, figure, value);
    }
}

}  // namespace

int sweep_command(const SweepOptions& options, std::ostream& out) {
    check_axis("--latency", "latency_ms", options.latencies_ms);
    check_axis("--loss", "loss", options.losses);
    Scenario scenario = load_scenario(options.scenario);
    check_outputs(options.outputs);

    Sweep sweep{printable(options.scenario), options.latencies_ms, options.losses};
    const std::size_t count = sweep.latencies_ms.size() * sweep.losses.size();
    for (const double latency_ms : sweep.latencies_ms) {
        for (const double loss : sweep.losses) {
            for (ScenarioClient& client : scenario.clients) {
                client.setup.link.latency_ms = latency_ms;
                client.setup.link.loss = loss;
            }
            scenario.name = fmt::format("{} at {:g} ms and {:g}% loss", sweep.name, latency_ms, 100 * loss);
            sweep.cells.push_back(play_with_progress(scenario, sweep.cells.size() + 1, count));
        }
    }
    out << (options.outputs.json ? to_json(sweep) : to_text(sweep));
    write_outputs(options.outputs, sweep.cells, [&] { return to_html(sweep); });
    return 0;
}

}  // namespace breakwater::lab
