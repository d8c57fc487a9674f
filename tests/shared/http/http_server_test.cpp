#include "shared/http/http_server.h"

#include <gmock/gmock.h>

#include "shared/http/http_client.h"
#include "tests/support/raw_http.h"

namespace breakwater::testing {
namespace {

using ::testing::EndsWith;
using ::testing::StartsWith;

void echo_path(HttpCall& call) {
    const std::string& path = call.request().path;
    call.respond(text_response(200, path == "/large" ? std::string(32 << 20, 'x') : path));
}

class Http : public ::testing::Test {
public:
    void start(const HttpLimits& limits = {}) { server.emplace(Endpoint{loopback_address, 0}, limits, echo_path); }
    [[nodiscard]] TcpStream send(std::string_view bytes) const { return send_raw(server->local_endpoint(), bytes); }

    std::optional<HttpServer> server;
};

TEST_F(Http, EachRequestGetsItsAnswer) {
    start();
    EXPECT_THAT(all_from(send("GET /a?x=1 HTTP/1.1\r\nHost: a\r\n\r\n")), EndsWith("\r\n\r\n/a"));
    EXPECT_THAT(all_from(send("GET /bare HTTP/1.0\n\n")), EndsWith("\r\n\r\n/bare"));
    EXPECT_THAT(all_from(send("HEAD /ab HTTP/1.1\r\n\r\n")),
                EndsWith("Content-Length: 3\r\nConnection: close\r\n\r\n"));
    EXPECT_THAT(all_from(send("\r\n\r\n")), StartsWith("HTTP/1.1 400 Bad Request"));
    EXPECT_THAT(all_from(send("GET / HTTP/1.1\r\nno colon\r\n\r\n")), StartsWith("HTTP/1.1 400"));
    EXPECT_EQ(all_from(send("GET /a HTTP/1.1\r\nHost: a\r\n"), 0.05), "open");
    EXPECT_EQ(send_json(server->local_endpoint(), "PATCH", "/a", "{}", 20), 200U);
}

TEST_F(Http, HeadersThatNeverEndAreRefusedAtTheLimit) {
    start();
    std::string request = "GET / HTTP/1.1\r\n";
    while (request.size() < 3 * max_http_request_bytes) {
        request += "A: b\r\n";
    }
    EXPECT_THAT(all_from(send(request)), StartsWith("HTTP/1.1 431"));
}

TEST_F(Http, ThoseWhoNeverAskGiveWayBeforeADownloadDoes) {
    start({.connections = 4, .longest_request = 60, .longest_response = 60});
    const TcpStream download = send("GET /large HTTP/1.1\r\n\r\n");
    ASSERT_TRUE(wait_until_ready(std::array{download.descriptor()}, {}, 20));
    const std::array slow{send("GET /"), send("GET /"), send("GET /")};
    EXPECT_THAT(all_from(send("GET /new HTTP/1.1\r\n\r\n")), EndsWith("/new"));
    EXPECT_EQ(all_from(slow.front()), "");
    EXPECT_EQ(all_from(slow.back(), 0), "open");
    EXPECT_GT(all_from(download).size(), 32 << 20);
}

TEST_F(Http, OneAddressHasOnlyItsShareUnlessItIsTheProxy) {
    for (const bool is_proxy : {false, true}) {
        start({.connections_per_address = 1,
               .proxy = is_proxy ? std::optional(loopback_address) : std::nullopt,
               .longest_request = 60});
        const TcpStream first = send("GET /");
        EXPECT_THAT(all_from(send("GET /b HTTP/1.1\r\n\r\n")), EndsWith("/b"));
        EXPECT_EQ(all_from(first, is_proxy ? 0 : 20), is_proxy ? "open" : "");
    }
}

TEST_F(Http, AnIdleRequestAndAnUnreadResponseEachTimeOut) {
    start({.longest_request = 0.3, .longest_response = 0.01});
    const TcpStream unread = send("GET /large HTTP/1.1\r\n\r\n");
    ASSERT_TRUE(wait_until_ready(std::array{unread.descriptor()}, {}, 20));
    EXPECT_EQ(all_from(send("GET /")), "");
    EXPECT_LT(all_from(unread).size(), 32 << 20);
}

TEST_F(Http, ATakenPortAndASilentServerAreReported) {
    const TcpListener silent({loopback_address, 0});
    EXPECT_THAT(
        [&] { HttpServer(silent.local_endpoint(), {}, echo_path); },
        ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr(to_string(silent.local_endpoint()))));
    EXPECT_EQ(send_json(silent.local_endpoint(), "POST", "/", "{}", 0.05), std::nullopt);
}

}  // namespace
}  // namespace breakwater::testing
