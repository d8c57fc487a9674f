#include "tests/lab/scenario/expectations.h"

#include <fmt/core.h>

#include <cmath>

#include "shared/link/delay_queue.h"

namespace breakwater::lab {
namespace {

using Measure = double (*)(const ClientOutcome&);

template <auto Member>
double on_client(const ClientOutcome& client) {
    return static_cast<double>(client.stats.*Member);
}

template <auto Member>
double on_server(const ClientOutcome& client) {
    return static_cast<double>(client.at_server.*Member);
}

double press_errors(const ClientOutcome& client) {
    return static_cast<double>(std::abs(client.stats.presses - client.at_server.presses));
}

double down_rate(const ClientOutcome& client) {
    return client.seconds > 0 ? static_cast<double>(client.traffic.bytes_received) / client.seconds : 0;
}

double correction_rate(const ClientOutcome& client) {
    return 1000 * static_cast<double>(client.stats.corrections) /
           static_cast<double>(std::max<std::int64_t>(client.stats.ticks, 1));
}

double desyncs(const ClientOutcome& client) {
    const auto found = client.stats.mismatches.find(MismatchCause::different_rules);
    return found != client.stats.mismatches.end() ? static_cast<double>(found->second.count) : 0;
}

/// Each can be bounded by max_NAME and min_NAME.
constexpr auto measures = std::to_array<Named<Measure>>({
    {"corrections", on_client<&ClientStats::corrections>},
    {"corrections_per_1000_ticks", correction_rate},
    {"desyncs", desyncs},
    {"correction_m", on_client<&ClientStats::max_correction_m>},
    {"water_resyncs", on_client<&ClientStats::water_resyncs>},
    {"distance_m", on_client<&ClientStats::distance_m>},
    {"others_seen", on_client<&ClientStats::others_seen>},
    {"missed_inputs", on_server<&PlayerReport::missed_inputs>},
    {"input_wait_ticks", on_server<&PlayerReport::input_wait_ticks>},
    {"presses", on_server<&PlayerReport::presses>},
    {"press_errors", press_errors},
    {"down_bytes_per_second", down_rate},
});

std::vector<Expectation> possible_expectations() {
    std::vector<Expectation> possible{
        {"exact_within_s", [](const ClientOutcome& client) { return client.exact_after.value_or(link::never); }}};
    for (const std::span<const Named<Measure>> list :
         {std::span<const Named<Measure>>(measures), fight_measures(), ball_measures()}) {
        for (const auto& [name, measure] : list) {
            possible.push_back({fmt::format("max_{}", name), measure, true});
            possible.push_back({fmt::format("min_{}", name), measure, false});
        }
    }
    return possible;
}

}  // namespace

std::span<const Named<Measure>> fight_measures() {
    using Of = const ClientOutcome&;
    static constexpr auto list = std::to_array<Named<Measure>>({
        {"jumps_per_minute", [](Of client) { return client.stats.jumps_per_minute(client.seconds); }},
        {"hits_taken", [](Of client) { return static_cast<double>(client.fight.blows.taken); }},
        {"hits_on_time", [](Of client) { return client.fight.blows.taken_on_time_share(); }},
        {"hits_dealt", [](Of client) { return static_cast<double>(client.fight.blows.dealt); }},
        {"hits_dealt_on_time", [](Of client) { return client.fight.blows.dealt_on_time_share(); }},
        {"false_hits", [](Of client) { return client.fight.blows.false_share(); }},
        {"opponent_error_m", [](Of client) { return client.fight.opponent_error_m(); }},
        {"input_delay_ticks", [](Of client) { return client.stats.mean_input_delay(); }},
    });
    return list;
}

std::span<const Named<Measure>> ball_measures() {
    using Of = const ClientOutcome&;
    static constexpr auto list = std::to_array<Named<Measure>>({
        {"ball_error_m", [](Of client) { return client.fight.ball_errors.p95(); }},
        {"ball_jumps_per_minute", [](Of client) { return client.ball_jumps_per_minute(); }},
        {"ball_corrections", on_client<&ClientStats::ball_corrections>},
        {"ball_strikes", [](Of client) { return static_cast<double>(client.fight.strikes); }},
        {"ball_strikes_on_time", [](Of client) { return client.fight.strikes_on_time_share(); }},
    });
    return list;
}

void read_expectations(const TomlValue& table, std::vector<Expectation>& expectations) {
    constexpr double largest_bound = 1e9;
    std::vector<std::string> keys;
    for (Expectation& expectation : possible_expectations()) {
        keys.push_back(expectation.key);
        if (const auto bound = table.find(expectation.key)) {
            expectation.bound = bound->number(0, largest_bound);
            std::erase_if(expectations, [&](const Expectation& other) { return other.key == expectation.key; });
            expectations.push_back(std::move(expectation));
        }
    }
    table.allow_only(keys);
}

std::vector<Check> judge(const ClientOutcome& client, const std::vector<Expectation>& expectations) {
    std::vector<Check> checks{
        {"connected", client.problem.empty() ? "yes" : client.problem, client.problem.empty()}};
    if (const std::optional<Mismatch>& failure = client.stats.sync_failure) {
        checks.push_back(
            {.name = "sync_test",
             .detail = fmt::format("on tick {}, {} was {:.9g}, and after a rewind {:.9g}", failure->tick,
                                   failure->field, failure->predicted, failure->actual)});
    }
    for (const Expectation& expectation : expectations) {
        const double value = expectation.measure(client);
        checks.push_back(
            {.name = expectation.key,
             .detail = fmt::format("{}, and at {} {:g} was expected",
                                   std::isinf(value) ? "never" : fmt::format("{:g}", value),
                                   expectation.is_upper ? "most" : "least", expectation.bound),
             .passed = expectation.is_upper ? value <= expectation.bound : value >= expectation.bound});
    }
    return checks;
}

}  // namespace breakwater::lab
