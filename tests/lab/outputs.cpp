#include "tests/lab/outputs.h"

#include <fmt/core.h>

#include <iostream>

#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/program.h"
#include "tests/lab/report/report.h"

namespace breakwater::lab {

void check_outputs(const Outputs& outputs) {
    for (const std::string& path : {outputs.report, outputs.junit}) {
        if (!path.empty()) {
            check_writable(path);
        }
    }
}

void write_outputs(const Outputs& outputs, std::span<const Outcome> outcomes,
                   const std::function<std::string()>& html) {
    if (!outputs.report.empty()) {
        write_file_atomically(outputs.report, html());
    }
    if (!outputs.junit.empty()) {
        write_file_atomically(outputs.junit, to_junit(outcomes));
    }
}

Outcome play_with_progress(const Scenario& scenario, std::size_t number, std::size_t count, PlayOptions options) {
    constexpr int standard_error = 2;
    const bool on_terminal = is_terminal(standard_error);
    const Seconds interval = on_terminal ? 0.25 : 10;
    Seconds next_line = steady_now() + interval;
    options.on_progress = [&](double share) {
        if (steady_now() >= next_line) {
            next_line = steady_now() + interval;
            std::cerr << fmt::format("[{}/{}] {:.0f}%{}", number, count, 100 * share, on_terminal ? '\r' : '\n');
        }
    };
    const Seconds started = process_cpu_time();
    Outcome outcome = play(scenario, options);
    std::cerr << fmt::format("[{}/{}] {}: {:.0f} times real time\n", number, count, outcome.name,
                             options.seeds * scenario.seconds / std::max(process_cpu_time() - started, 1e-6));
    return outcome;
}

}  // namespace breakwater::lab
