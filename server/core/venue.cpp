#include "server/core/venue.h"

#include <fmt/core.h>

#include "shared/os/log.h"
#include "shared/text/text.h"

namespace breakwater {

void Venue::publish(const ChatLine& line) const {
    const char* verb = line.team == 0 ? "says" : "tells the team";
    log_info(line.speaker.empty() ? line.text : fmt::format("{} {}: {}", line.speaker, verb, line.text));
    if (line.team == 0) {
        members.broadcast(line);
    } else {
        const ChatLine in_words{line.speaker, printable("(team) " + line.text, max_chat_bytes)};
        for (const auto& member : members.all()) {
            if (member->standing.team == line.team) {
                members.send(*member, member->seat().reads_status() ? line : in_words);
            }
        }
    }
    if (observer != nullptr) {
        observer->on_chat(line);
    }
}

}  // namespace breakwater
