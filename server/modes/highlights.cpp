#include "server/modes/highlights.h"

namespace breakwater {

void Highlights::add(ModeHost& host, Highlight highlight, std::optional<std::string_view> report) {
    if (const std::string_view words = report.value_or(highlight.text); !words.empty()) {
        host.report(words);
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
