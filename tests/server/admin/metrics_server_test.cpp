#include "server/admin/metrics_server.h"

#include <gmock/gmock.h>

namespace breakwater {
namespace {

class Metrics : public ::testing::Test {
public:
    [[nodiscard]] std::string status_line_for(const std::string& request) const {
        const std::string reply = http_reply(request, *board, now).value_or("none");
        return reply.substr(0, reply.find('\r'));
    }

    /// Connects, sends, and runs the server until it has nothing to do.
    TcpStream send(std::string_view bytes) {
        TcpStream stream = TcpStream::connect(server.local_endpoint());
        write_all(stream.descriptor(), bytes);
        std::vector<int> waiting{};
        do {
            server.poll(now);
            waiting.clear();
            server.list_descriptors(waiting, waiting);
        } while (wait_until_ready(waiting, {}, 0.005));
        return stream;
    }

    /// All that comes before the server closes the connection, or "open".
    static std::string all_from(const TcpStream& stream, Seconds timeout = 20) {
        std::string bytes;
        while (wait_until_ready(std::array{stream.descriptor()}, {}, timeout)) {
            if (!read_available(stream.descriptor(), bytes, 65'536)) {
                return bytes;
            }
        }
        return "open";
    }

    Seconds now = 100;
    std::shared_ptr<StatusBoard> board = std::make_shared<StatusBoard>();
    MetricsServer server{{loopback_address, 0}, board};
};

TEST_F(Metrics, EachRequestGetsItsStatus) {
    EXPECT_EQ(status_line_for("GET /metrics?x=1 HTTP/1.1\r\nHost: a\r\n\r\n"), "HTTP/1.1 200 OK");
    EXPECT_EQ(status_line_for("GET /metrics HTTP/1.1\r\nHost: a\r\n"), "none");
    EXPECT_EQ(status_line_for("POST /metrics HTTP/1.1\r\n\r\n"), "HTTP/1.1 404 Not Found");
    EXPECT_EQ(status_line_for("\r\n\r\n"), "HTTP/1.1 400 Bad Request");
    EXPECT_EQ(status_line_for("GET /health HTTP/1.0\n\n"), "HTTP/1.1 503 Service Unavailable");
    board->note_tick(now);
    EXPECT_THAT(http_reply("HEAD /health HTTP/1.1\r\n\r\n", *board, now).value(),
                ::testing::EndsWith("Content-Length: 3\r\nConnection: close\r\n\r\n"));
}

TEST_F(Metrics, HealthFailsWhileATickIsStuck) {
    const std::string request = "GET /health HTTP/1.1\r\n\r\n";
    board->note_tick(now);
    now += 1.9;
    EXPECT_EQ(status_line_for(request), "HTTP/1.1 200 OK");
    now += 0.2;
    EXPECT_EQ(status_line_for(request), "HTTP/1.1 503 Service Unavailable");
    board->note_tick(now);
    EXPECT_EQ(status_line_for(request), "HTTP/1.1 200 OK");
}

TEST_F(Metrics, HeadersThatNeverEndAreRefusedAtTheLimit) {
    std::string request = "GET /metrics HTTP/1.1\r\n";
    while (request.size() < max_http_request_bytes) {
        request += "A: b\r\n";
    }
    EXPECT_THAT(all_from(send(request.substr(0, max_http_request_bytes))), ::testing::StartsWith("HTTP/1.1 431"));
}

TEST_F(Metrics, SlowClientsGiveWayAndTimeOut) {
    std::vector<TcpStream> slow;
    while (slow.size() < MetricsServer::max_connections) {
        slow.push_back(send("GET /metr"));
    }
    EXPECT_THAT(all_from(send("GET /metrics HTTP/1.1\r\n\r\n")), ::testing::HasSubstr("\nbreakwater_players 0\n"));
    EXPECT_EQ(all_from(slow.front()), "");
    EXPECT_EQ(all_from(slow.back(), 0), "open");
    server.poll(now + MetricsServer::longest_connection);
    EXPECT_EQ(all_from(slow.back()), "");
}

}  // namespace
}  // namespace breakwater
