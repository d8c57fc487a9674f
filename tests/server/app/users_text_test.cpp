// One name, followed from a client that cleans nothing into every place where the server puts it.
#include <httplib.h>

#include <nlohmann/json.hpp>

#include "server/admin/consoles/rcon_protocol.h"
#include "shared/net/messages.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/sockets.h"
#include "shared/query/a2s.h"
#include "shared/replay/replay_block.h"
#include "tests/server/app/running_server.h"
#include "tests/support/raw_http.h"

namespace breakwater::testing {
namespace {

/// An escape sequence, a line break, a C1 control, bad UTF-8, a mark of direction, formats, markup and quotes.
constexpr const char* raw_text = "\x1B[2J\n\xC2\x9B\xFF\xE2\x80\x8F%n{}<b>\"\\'";
constexpr const char* shown_text = "?[2J????%n{}<b>\"\\'";

class UsersText : public RunningServer {
public:
    void SetUp() override {
        start({"--name", raw_text, "--map", folder.write(std::string(raw_text) + ".map", yard_map()),
               "--metrics-port=0", "--log-format=json", "--log-file", folder.path("log"), "--stats",
               folder.path("stats.json"), "--record", folder.path("match.replay")},
              {"BREAKWATER_RCON_PASSWORD=secret"});
        witness = &join({});
        author = EnetTransport::connect(endpoint);
        ASSERT_TRUE(eventually([&] { return author->poll(steady_now()).has_value(); }));
        send_and_await(encode(Greeting{}), 1);
        send_and_await(encode(Join{raw_text}), 1);
        send_and_await(encode(Request{0, Want::start}), 2);
        send_and_await(encode(ChatLine{raw_text, raw_text}), 1);
        ASSERT_TRUE(eventually_logs(" says: "));
    }

    void send_and_await(Bytes message, int replies) {
        author->send(0, Channel::control, message);
        ASSERT_TRUE(eventually([&] {
            while (const auto event = author->poll(steady_now())) {
                replies -= event->channel == Channel::control ? 1 : 0;
            }
            return replies <= 0;
        }));
    }

    void stop() {
        process->request_stop();
        ASSERT_TRUE(eventually([this] { return process->wait(0) == 0; }));
    }

    /// The reply to an A2S query, once its challenge is met.
    std::string ask(a2s::Query query) {
        const UdpSocket socket({loopback_address, 0});
        const auto exchange = [&](std::uint32_t challenge) {
            socket.send(endpoint, a2s::encode_request({query, challenge}));
            std::optional<Datagram> reply;
            return eventually([&] { return (reply = socket.receive()).has_value(); }) ? reply->bytes : "";
        };
        return exchange(a2s::decode_challenge(exchange(a2s::no_challenge)).value());
    }

    [[nodiscard]] std::string file(const std::string& name) const { return read_file(folder.path(name), 1 << 20); }

    Visitor* witness = nullptr;
    std::unique_ptr<EnetTransport> author;
};

TEST_F(UsersText, StaysTextForOtherPlayersAndInEveryReply) {
    std::vector<ChatLine> chat;
    ASSERT_TRUE(eventually([&] {
        std::ranges::copy(witness->client.take_chat(), std::back_inserter(chat));
        return chat.size() == 2;
    }));
    const ChatLine& said = chat[0].speaker.empty() ? chat[1] : chat[0];
    EXPECT_THAT(
        (Words{said.speaker, said.text, witness->client.roster().at(1).name, witness->client.server_name()}),
        ::testing::Each(shown_text));

    const std::string status = command("status");
    EXPECT_THAT(status, AllOf(::testing::StartsWith(shown_text), HasSubstr(std::string("map ") + shown_text),
                              ::testing::EndsWith(std::string(shown_text) + "\n")));
    EXPECT_EQ(command("say x\x1B[2J\xFF%s{}"), "said: x?[2J?%s{}\n");

    const TcpStream remote = connect_to(logged_endpoint("RCON is at TCP "));
    write_all(remote.descriptor(),
              rcon::encode({1, rcon::login, "secret"}) + rcon::encode({2, rcon::command, "status"}));
    std::string replies;
    EXPECT_TRUE(eventually([&] {
        read_available(remote.descriptor(), replies, 65'536);
        return replies.find(std::string("  ") + shown_text + "\n") != std::string::npos;
    })) << replies;

    const a2s::ServerInfo info = a2s::decode_info(ask(a2s::Query::info)).value();
    EXPECT_EQ(a2s::encode_info(info), ask(a2s::Query::info)) << "it was printable as it was sent";
    EXPECT_EQ(info.name, shown_text);
    EXPECT_EQ(info.map, shown_text);
    EXPECT_THAT(ask(a2s::Query::players), HasSubstr(shown_text));

    const httplib::Result metrics = httplib::Client("127.0.0.1", logged_endpoint("http://").port).Get("/metrics");
    ASSERT_TRUE(metrics);
    EXPECT_THAT(metrics->body, HasSubstr(R"(map="?[2J????%n{}<b>\"\\'")"));
}

TEST_F(UsersText, StaysTextInEveryFile) {
    command("ban #1 x\x1B\xFF\"\\");
    stop();

    std::istringstream lines(file("log"));
    Words messages;
    for (std::string line; std::getline(lines, line);) {
        messages.push_back(nlohmann::json::parse(line)["message"]);
    }
    EXPECT_THAT(messages, ::testing::Contains(std::string(shown_text) + " says: " + shown_text));
    EXPECT_THAT(log, AllOf(Not(HasSubstr("\x1B")), Not(HasSubstr("\xFF")), Not(HasSubstr("\xC2\x9B"))));
    EXPECT_EQ(nlohmann::json::parse(file("stats.json"))["players"].size(), 2U);
    EXPECT_THAT(file("stats.json"), HasSubstr(nlohmann::json(shown_text).dump()));

    BlockFile replay(folder.path("match.replay"));
    Words recorded{read_replay_block(replay, 0).match.value().map_name};
    for (std::size_t block = 0; block < replay.size(); ++block) {
        for (const RecordedFrame& frame : read_replay_block(replay, block).frames) {
            for (const ChatLine& line : frame.chat) {
                recorded.insert(recorded.end(), {line.speaker, line.text});
            }
        }
    }
    EXPECT_EQ(recorded, Words(3, shown_text));

    start();
    EXPECT_THAT(command("bans"), AllOf(HasSubstr(shown_text), HasSubstr("x??\"\\")));
}

}  // namespace
}  // namespace breakwater::testing
