#include "client/hud/net_graph.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/hud/widgets.h"

namespace breakwater::hud {
namespace {

constexpr std::size_t graph_samples = 100;
constexpr Seconds graph_interval = 0.1;

}  // namespace

void NetGraph::record(const ClientStats& stats, Seconds now) {
    if (now < next_sample_) {
        return;
    }
    next_sample_ = now + graph_interval;
    const std::int64_t corrections = std::max<std::int64_t>(stats.corrections - corrections_, 0);
    corrections_ = stats.corrections;
    samples_.push_front({stats.rtt_ms, stats.loss * 100, stats.buffer_ticks, static_cast<double>(corrections),
                         stats.input_delay_ticks, stats.jumps > jumps_ ? stats.last_jump_m : 0});
    jumps_ = stats.jumps;
    samples_.resize(std::min(samples_.size(), graph_samples));
}

void NetGraph::draw(const Canvas& canvas, const ClientStats& stats, const HudModel& model) const {
    const float right = canvas.size().x - margin;
    const float left = right - 330;
    const float bottom = canvas.size().y - (model.worlds.size() > 1 ? 140 : margin);
    float y = bottom - 216;
    canvas.box({{left, y}, {right, bottom}}, faded(deep, 0.85F));

    // Each plot is scaled to its own highest value, or to `least` if that is more.
    const auto plot = [&](const std::string& label, double Reading::* figure, double least, Colour colour) {
        y += 28;
        canvas.text({left + 12, y - 9}, label, {Face::small, colour});
        double highest = least;
        for (const Reading& sample : samples_) {
            highest = std::max(highest, sample.*figure);
        }
        const auto point = [&](std::size_t age) {
            return Point{right - 12 - 160 * static_cast<float>(age) / graph_samples,
                         y - 20 * static_cast<float>(samples_[age].*figure / highest)};
        };
        for (std::size_t age = 1; age < samples_.size(); ++age) {
            canvas.line(point(age - 1), point(age), colour, 1.3F);
        }
    };
    plot(fmt::format("round trip {:.0f} ms", stats.rtt_ms), &Reading::round_trip_ms, 100, accent);
    plot(fmt::format("loss {:.1f}%", stats.loss * 100), &Reading::loss_percent, 10, warm);
    plot(fmt::format("buffer {:.1f} ticks", stats.buffer_ticks), &Reading::buffer_ticks, 4, ink);
    plot(fmt::format("input delay {:.0f} ticks", stats.input_delay_ticks), &Reading::input_delay_ticks, 4, accent);
    plot(fmt::format("corrections {}", stats.corrections), &Reading::corrections, 3, warm);
    plot(fmt::format("jumps {}", stats.jumps), &Reading::jump_m, 1, alarm);

    const std::string last =
        stats.last_mismatch ? fmt::format("last: {}, {:.2f} m", stats.last_mismatch->field, stats.last_correction_m)
                            : "the server has corrected nothing";
    canvas.text({left + 12, y + 16}, last, 306, {Face::small, dim_ink});
    canvas.text({left + 12, y + 34},
                fmt::format("{:.0f} frames/s, {:.1f} ms, {} draw calls", model.last_frame->frames_per_second,
                            model.last_frame->cpu_time * 1000, model.last_frame->draw_calls),
                {Face::small, dim_ink});
}

}  // namespace breakwater::hud
