#include "server/modes/defeats.h"

namespace breakwater {

bool is_defeat(const Event& event) {
    return event.kind == EventKind::knockout || event.kind == EventKind::ring_out;
}

std::string describe_defeat(const ModeHost& host, const Event& event) {
    const std::string loser = host.player_name(event.owner);
    const bool fell = event.kind == EventKind::ring_out;
    if (event.other == no_entity) {
        return loser + (fell ? " fell out of the ring" : " is out");
    }
    return host.player_name(event.other) +
           (fell ? " threw " + loser + " out of the ring" : " knocked out " + loser);
}

Highlight highlight_of_defeat(const ModeHost& host, const Event& event) {
    return {.kind = event.kind == EventKind::ring_out ? Highlight::Kind::ring_out : Highlight::Kind::knockout,
            .player = event.other,
            .other = event.owner,
            .text = describe_defeat(host, event)};
}

}  // namespace breakwater
