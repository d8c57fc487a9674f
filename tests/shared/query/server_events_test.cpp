#include "shared/query/server_events.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace breakwater {
namespace {

TEST(ServerEvents, EachIsOneLineThatReadsBack) {
    using namespace server_event;
    const std::vector<ServerEvent> events{Listening{{any_address, 27015}, Endpoint{loopback_address, 8080}, ""},
                                          Listening{{loopback_address, 1}, std::nullopt, "no page"},
                                          Reply{true, "no player \"Zoë\"\nlistening on 1.2.3.4:5\n"},
                                          Failure{"the port is taken"}, Logged{LogLevel::warning, "late"}};
    for (const ServerEvent& event : events) {
        const std::string line = event_line(event);
        EXPECT_EQ(std::ranges::count(line, '\n'), 1) << line;
        EXPECT_EQ(parse_event_line(line), event) << line;
    }
}

TEST(ServerEvents, AnyOtherLineIsNone) {
    for (const char* line : {"", "listening on 127.0.0.1:27015", "[]", "7", "{}", R"({"event": "novelty"})",
                             R"({"event": "reply", "failed": "yes", "text": ""})", R"({"event": "listening"})"}) {
        EXPECT_EQ(parse_event_line(line), std::nullopt) << line;
    }
}

}  // namespace
}  // namespace breakwater
