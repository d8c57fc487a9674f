#include "server/modes/highlights.h"

namespace breakwater {

void Highlights::add(ModeHost& host, Highlight highlight) {
    const std::string text = highlight.text;
    add(host, std::move(highlight), text);
}

void Highlights::add(ModeHost& host, Highlight highlight, std::string_view report) {
    if (!report.empty()) {
        host.report(report);
    }
    host.hurry_status();
    highlight.number = ++count_;
    highlight.tick = host.simulation().state().tick;
    if (latest_.size() == max_highlights) {
        latest_.erase(latest_.begin());
    }
    latest_.push_back(std::move(highlight));
}

}  // namespace breakwater
