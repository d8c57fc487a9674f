#include "server/web/web_port.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "shared/os/clock.h"
#include "shared/text/input_error.h"
#include "tests/support/paths.h"
#include "tests/support/raw_http.h"

namespace breakwater::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// The sockets are real, and the transport's time is the test's own.
class Web : public ::testing::Test {
public:
    Web() {
        std::filesystem::create_directory(folder.path("page"));
        folder.write("secret.txt", "secret");
        folder.write("page/index.html", "<p>");
        folder.write("page/game.wasm", "whole");
        folder.write("page/game.wasm.gz", "small");
        port.emplace(Endpoint{loopback_address, 0}, WebPage(folder.path("page")), loopback_address, 4);
    }

    [[nodiscard]] std::string get(const std::string& path, const std::string& headers = "") const {
        return all_from(send_raw(port->local_endpoint(), "GET " + path + " HTTP/1.1\r\n" + headers + "\r\n"));
    }

    /// Runs the transport until an event of this kind comes.
    std::optional<NetEvent> await(NetEvent::Kind kind) {
        for (const Seconds end = steady_now() + 20; steady_now() < end; sleep_until(steady_now() + 0.001)) {
            while (const std::optional<NetEvent> event = port->transport().poll(now)) {
                if (event->kind == kind) {
                    return event;
                }
            }
        }
        return std::nullopt;
    }

    TcpStream open_websocket(const std::string& headers = "") {
        TcpStream stream = send_raw(port->local_endpoint(), upgrade_request(headers));
        peer = await(NetEvent::Kind::connected).value().peer;
        return stream;
    }

    /// Sends snapshots, each of one repeated byte, until the kernel has long stopped taking them.
    void send_unread_snapshots() {
        for (int tick = 0; tick < 2000; ++tick) {
            port->transport().send(peer, Channel::state, std::vector<std::uint8_t>(1000, tick == 1999 ? 'z' : 's'));
            port->transport().flush(now);
        }
    }

    TemporaryFolder folder;
    std::optional<WebPort> port;
    Seconds now = 0;
    PeerId peer = 0;
};

TEST_F(Web, ServesItsOwnFilesAndNoOthers) {
    EXPECT_THAT(get("/"), AllOf(HasSubstr("text/html"), HasSubstr("default-src 'self'"), EndsWith("<p>")));
    for (const char* path :
         {"/../secret.txt", "/%2e%2e/secret.txt", "//etc/passwd", "../secret.txt", "/.", "/page"}) {
        EXPECT_THAT(get(path), StartsWith("HTTP/1.1 404")) << path;
    }
    EXPECT_THAT(all_from(send_raw(port->local_endpoint(), "PUT / HTTP/1.1\r\n\r\n")), StartsWith("HTTP/1.1 405"));
}

TEST_F(Web, FilesAreCompressedAndCached) {
    EXPECT_THAT(get("/game.wasm"), EndsWith("whole"));
    const std::string first = get("/game.wasm", "Accept-Encoding: deflate, gzip\r\n");
    EXPECT_THAT(first,
                AllOf(HasSubstr("application/wasm"), HasSubstr("Content-Encoding: gzip"), EndsWith("small")));
    const std::string known = "If-None-Match: W/" + first.substr(first.find("ETag: ") + 6, 18) + "\r\n";
    EXPECT_THAT(get("/game.wasm", known + "Accept-Encoding: gzip\r\n"),
                AllOf(StartsWith("HTTP/1.1 304"), EndsWith("\r\n\r\n")));
    EXPECT_THAT(get("/", known), StartsWith("HTTP/1.1 200"));
}

TEST_F(Web, AWeightOfZeroRefusesCompression) {
    EXPECT_THAT(get("/game.wasm", "Accept-Encoding: identity, gzip;q=0\r\n"), EndsWith("whole"));
    EXPECT_THAT(get("/game.wasm", "Accept-Encoding: br;q=0, GZip; q=0.5\r\n"), EndsWith("small"));
}

TEST_F(Web, ABuildWithoutThePageSaysSo) {
    EXPECT_THAT([&] { WebPage(folder.path("none")); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("scripts/build --web")));
}

TEST_F(Web, AnotherSitesPageGetsNoSocket) {
    EXPECT_THAT(all_from(send_raw(port->local_endpoint(), upgrade_request("Origin: http://other.example\r\n"))),
                StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(get("/play"), StartsWith("HTTP/1.1 426"));
}

TEST_F(Web, RequestsAreCountedByTheForwardedAddress) {
    int answered = 0;
    while (answered < 100'000 && get("/", "X-Forwarded-For: 192.0.2.1\r\n").starts_with("HTTP/1.1 200")) {
        ++answered;
    }
    EXPECT_THAT(answered, AllOf(::testing::Ge(2000), ::testing::Lt(100'000)));
    EXPECT_THAT(get("/", "X-Forwarded-For: 192.0.2.2\r\n"), StartsWith("HTTP/1.1 200"));
}

TEST_F(Web, MessagesPassEachWayAndAFarewellGetsOut) {
    const TcpStream guest = open_websocket("Origin: https://game.example\r\nX-Forwarded-For: 192.0.2.7\r\n");
    EXPECT_EQ(port->transport().status(peer).address, "192.0.2.7");
    EXPECT_EQ(port->transport().status(peer).carrier, Carrier::secure_web);
    write_all(guest.descriptor(), client_frame("\1hi"));
    const NetEvent event = await(NetEvent::Kind::message).value();
    EXPECT_EQ(event.channel, Channel::control);
    EXPECT_THAT(event.bytes, ::testing::ElementsAre('h', 'i'));

    port->transport().send(peer, Channel::bulk, std::array<std::uint8_t, 1>{'a'});
    port->transport().send(peer, Channel::control, std::array<std::uint8_t, 1>{'b'});
    port->transport().disconnect(peer);
    port->transport().linger(0.1);
    for (int round = 0; round < 3; ++round) {
        EXPECT_FALSE(port->transport().poll(now += 2));
    }
    EXPECT_THAT(all_from(guest), AllOf(StartsWith("HTTP/1.1 101"), HasSubstr("\x82\2\2a\x82\2\1b\x88")));
}

TEST_F(Web, AFrameThatIsNoMessageOfTheGameEndsTheLink) {
    const std::string huge = std::string("\x82\xFF\0\0\0\0\x7F\0\0\0\0\0\0\0", 14);
    for (const std::string& frame : {client_frame(""), client_frame("\3x"), client_frame("\1x", '\x81'), huge,
                                     std::string("\x82\1\1"), std::string(40, '\xFF')}) {
        std::optional<TcpStream> guest = open_websocket();
        write_all(guest->descriptor(), frame);
        // A guest that ignores a closing frame, and does not hang up, must still lose its place.
        EXPECT_TRUE(await(NetEvent::Kind::disconnected));
    }
}

TEST_F(Web, StaleSnapshotsGiveWayToTheNewest) {
    const TcpStream guest = open_websocket();
    send_unread_snapshots();
    std::string received;
    for (const Seconds end = steady_now() + 20; !received.ends_with("zz") && steady_now() < end;) {
        ASSERT_TRUE(read_available(guest.descriptor(), received, 1 << 20));
        EXPECT_FALSE(port->transport().poll(now));
    }
    EXPECT_TRUE(received.ends_with("zz"));
    EXPECT_LT(received.size(), 500'000);
}

TEST_F(Web, AGuestThatStopsReadingIsDropped) {
    const TcpStream guest = open_websocket();
    std::optional<NetEvent> event;
    for (int second = 0; second < 60 && !event; ++second) {
        send_unread_snapshots();
        EXPECT_EQ(port->transport().status(peer).unsent_bytes, 0);
        event = port->transport().poll(now += 1);
    }
    EXPECT_EQ(event.value().kind, NetEvent::Kind::disconnected);
    EXPECT_GT(now, WebSocketTransport::longest_blocked_write);
}

TEST_F(Web, AQueueOfReliableMessagesIsBounded) {
    const TcpStream guest = open_websocket();
    for (int count = 0; count < 100; ++count) {
        port->transport().send(peer, Channel::bulk, std::vector<std::uint8_t>(100'000));
    }
    EXPECT_LT(port->transport().status(peer).unsent_bytes, 2'200'000);
    EXPECT_TRUE(await(NetEvent::Kind::disconnected));
}

TEST_F(Web, SoManyMessagesWaitToBeHandedOutAndTheRestAreReadLater) {
    constexpr std::size_t sent = 6000;
    constexpr std::size_t most_waiting = 4096;
    const TcpStream guest = open_websocket();
    std::string frames;
    for (std::size_t count = 0; count < sent; ++count) {
        frames += client_frame("\1");
    }
    ASSERT_TRUE(write_all(guest.descriptor(), frames));

    // A flush reads the sockets too while a link has a backlog, but hands nothing out. Each message is one byte.
    const auto messages_read = [this] { return port->transport().traffic().bytes_received; };
    const Seconds end = steady_now() + 20;
    while (messages_read() < most_waiting && steady_now() < end) {
        send_unread_snapshots();
    }
    send_unread_snapshots();
    EXPECT_EQ(messages_read(), most_waiting);

    std::size_t handed_out = 0;
    while (handed_out < sent && steady_now() < end) {
        handed_out += port->transport().poll(now) ? 1 : 0;
    }
    EXPECT_EQ(handed_out, sent);
    EXPECT_EQ(messages_read(), sent);
}

TEST_F(Web, AFloodIsReadNoFasterThanAPlayerWouldSend) {
    const TcpStream guest = open_websocket();
    const Seconds start = steady_now();
    for (int round = 0; round < 300; ++round) {
        std::string frames;
        while (frames.size() < 10'700) {
            frames += client_frame(std::string(101, '\0'));
        }
        if (guest.send_some(frames); !frames.empty()) {
            break;
        }
        while (port->transport().poll(now)) {
        }
    }
    EXPECT_THAT(port->transport().traffic().bytes_received,
                AllOf(::testing::Gt(10'000), ::testing::Lt((steady_now() - start + 2) * 65'536)));
}

}  // namespace
}  // namespace breakwater::testing
