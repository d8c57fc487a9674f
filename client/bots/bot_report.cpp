#include "client/bots/bot_report.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace breakwater {
namespace {

double per_second(std::uint64_t bytes, Seconds seconds) {
    return seconds > 0 ? std::round(static_cast<double>(bytes) / seconds) : 0;
}

}  // namespace

nlohmann::ordered_json to_json(const BotReport& report) {
    const ClientStats& stats = report.stats;
    nlohmann::ordered_json json;
    json["name"] = report.name;
    json["ticks"] = stats.ticks;
    json["snapshots"] = stats.snapshots;
    json["corrections"] = stats.corrections;
    json["max_correction_m"] = stats.max_correction_m;
    json["water_resyncs"] = stats.water_resyncs;
    json["presses"] = stats.presses;
    json["others_seen"] = stats.others_seen;
    json["position"] = {stats.position.x, stats.position.y, stats.position.z};
    json["distance_m"] = stats.distance_m;
    json["rtt_ms"] = std::round(stats.rtt_ms * 10) / 10;
    json["down_bytes_per_second"] = per_second(report.traffic.bytes_received, report.seconds);
    json["up_bytes_per_second"] = per_second(report.traffic.bytes_sent, report.seconds);
    json["jumps_per_minute"] = stats.jumps_per_minute(report.seconds);
    json["hits_taken"] = stats.blows.taken;
    json["hits_on_time"] = stats.blows.taken_on_time_share();
    json["hits_dealt"] = stats.blows.dealt;
    json["hits_dealt_on_time"] = stats.blows.dealt_on_time_share();
    json["false_hits"] = stats.blows.false_share();
    json["input_delay_ticks"] = stats.mean_input_delay();
    json["reconnects"] = stats.reconnects;
    json["forged_messages"] = stats.forged_messages;
    return json;
}

std::string summary_of(const BotReport& report) {
    const ClientStats& stats = report.stats;
    return fmt::format(
        "{}: {} ticks, {} snapshots, {} corrections, went {:.0f} m, saw {} others, {:.1f} kB/s down, {:.1f} up",
        report.name, stats.ticks, stats.snapshots, stats.corrections, stats.distance_m, stats.others_seen,
        per_second(report.traffic.bytes_received, report.seconds) / 1000,
        per_second(report.traffic.bytes_sent, report.seconds) / 1000);
}

}  // namespace breakwater
