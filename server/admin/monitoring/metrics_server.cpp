#include "server/admin/monitoring/metrics_server.h"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include "shared/os/clock.h"
#include "shared/text/text.h"
#include "shared/text/version.h"

namespace breakwater {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricFamily;
using prometheus::MetricType;

MetricFamily metric_family(const std::string& name, const char* help, MetricType type, const ClientMetric& sample) {
    return {.name = "breakwater_" + name, .help = help, .type = type, .metric = {sample}};
}

template <typename Number>
MetricFamily counter_of(const std::string& name, const char* help, Number value) {
    return metric_family(name + "_total", help, MetricType::Counter, {.counter = {static_cast<double>(value)}});
}

template <typename Number>
MetricFamily gauge_of(const std::string& name, const char* help, Number value) {
    return metric_family(name, help, MetricType::Gauge, {.gauge = {static_cast<double>(value)}});
}

MetricFamily tick_histogram(const TickTotals& ticks) {
    ClientMetric sample{
        .histogram = {.sample_count = static_cast<std::uint64_t>(ticks.ticks), .sample_sum = ticks.sum}};
    std::uint64_t counted = 0;
    for (std::size_t index = 0; index < tick_bounds.size(); ++index) {
        counted += ticks.by_bound.at(index);
        sample.histogram.bucket.push_back({counted, tick_bounds.at(index)});
    }
    return metric_family("tick_duration_seconds", "All of a tick's work.", MetricType::Histogram, sample);
}

MetricFamily server_info(const Status& status) {
    const ClientMetric sample{.label = {{"version", std::string(product_version())},
                                        {"map", printable(status.map)},
                                        {"mode", status.mode}},
                              .gauge = {1}};
    return metric_family("server_info", "The version, and what is being played.", MetricType::Gauge, sample);
}

Seconds mean_round_trip(const std::vector<PlayerReport>& players) {
    double sum_ms = 0;
    for (const PlayerReport& player : players) {
        sum_ms += player.rtt_ms;
    }
    return players.empty() ? 0 : sum_ms / 1000 / static_cast<double>(players.size());
}

/// In Prometheus's text format. No label holds a player's name or address.
std::string metrics_text(const Status& status) {
    const ServerCounters& counters = status.counters;
    return prometheus::TextSerializer().Serialize({
        server_info(status),
        gauge_of("players", "Players in the match.", status.players.size()),
        gauge_of("max_players", "How many may play.", status.max_players),
        gauge_of("spectators", "Clients that only watch.", status.spectators.size()),
        gauge_of("held_seats", "Players who lost the link, and may come back.", status.held_seats.size()),
        gauge_of("round_trip_seconds", "The mean of the players' round trips.", mean_round_trip(status.players)),
        tick_histogram(status.ticks),
        counter_of("ticks", "Ticks run.", status.ticks.ticks),
        counter_of("late_ticks", "Ticks that started over a whole tick after they were due.",
                   status.ticks.late_ticks),
        counter_of("shed_snapshots", "Snapshots that were left out, so that the server could keep up.",
                   counters.shed_snapshots),
        counter_of("joins", "Clients that joined.", counters.joins),
        counter_of("refusals", "Clients that were refused.", counters.refusals),
        counter_of("bad_messages", "Messages that failed their checks.", counters.bad_messages),
        counter_of("forged_messages", "Bad messages that failed their seal.", counters.forged_messages),
        counter_of("resumes", "Players who came back to their seats.", counters.resumes),
        counter_of("missed_inputs", "Inputs that had not arrived by their tick.", counters.missed_inputs),
        counter_of("water_keyframes", "Whole copies of the water sent to clients.", counters.water_keyframes),
        counter_of("sent_bytes", "UDP payload sent.", status.traffic.bytes_sent),
        counter_of("received_bytes", "UDP payload received.", status.traffic.bytes_received),
        counter_of("cpu_seconds", "Processor time used by the process.", process_cpu_time()),
    });
}

}  // namespace

HttpResponse metrics_response(const HttpRequest& request, const StatusBoard& board, Seconds now) {
    if (request.only_reads() && request.path == "/metrics") {
        return text_response(200, metrics_text(*board.latest()), "text/plain; version=0.0.4; charset=utf-8");
    }
    if (request.only_reads() && request.path == "/health") {
        return board.is_healthy(now) ? text_response(200, "ok\n") : text_response(503, "the game is not ticking\n");
    }
    return text_response(404, "GET /metrics or /health\n");
}

std::unique_ptr<HttpServer> serve_metrics(const Endpoint& local, std::shared_ptr<const StatusBoard> board) {
    return std::make_unique<HttpServer>(local, HttpLimits{}, [board = std::move(board)](HttpCall& call) {
        call.respond(metrics_response(call.request(), *board, steady_now()));
    });
}

}  // namespace breakwater
