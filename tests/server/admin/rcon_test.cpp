#include <gmock/gmock.h>

#include "server/admin/consoles/rcon_server.h"
#include "tests/support/raw_http.h"

namespace breakwater {
namespace {

using namespace std::string_literals;
using rcon::Packet;
using Result = rcon::Parsed::Result;
using ::testing::ElementsAre;

TEST(RconProtocol, APacketIsCompleteOnlyAtItsLastByte) {
    const std::string bytes = rcon::encode({7, rcon::login, "pw"});
    EXPECT_EQ(bytes, "\x0C\0\0\0\7\0\0\0\3\0\0\0pw\0\0"s);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_EQ(rcon::parse(bytes.substr(0, size)).result, Result::incomplete);
    }
    EXPECT_EQ(rcon::parse(bytes + "next").packet, (Packet{7, rcon::login, "pw"}));
    EXPECT_EQ(rcon::parse(bytes + "next").bytes, bytes.size());
}

TEST(RconProtocol, ABadSizeOrAMissingEndIsMalformed) {
    for (const std::string& bytes :
         {"\x09\0\0\0"s, "\xFF\xFF\xFF\xFF"s, "GET / HTTP/1.1"s, "\x0A\0\0\0abcdefghij"s}) {
        EXPECT_EQ(rcon::parse(bytes).result, Result::malformed);
    }
}

class Rcon : public ::testing::Test {
public:
    std::vector<std::string> commands;
    RconServer server{{loopback_address, 0}, "secret", [this](std::string_view line, const std::string& /*who*/) {
                          commands.emplace_back(line);
                          return std::string(line == "huge" ? 20'000'000 : line == "long" ? 5000 : 1, 'x');
                      }};
    Seconds now = 100;
    bool closed = false;

    [[nodiscard]] TcpStream connect() const { return testing::connect_to(server.local_endpoint()); }

    /// Runs the server until it has nothing to do.
    void settle() {
        std::vector<int> readers;
        std::vector<int> writers;
        do {
            server.poll(now);
            readers.clear();
            writers.clear();
            server.list_descriptors(readers, writers);
        } while (wait_until_ready(readers, writers, 0.005));
    }

    void send(const TcpStream& stream, const std::vector<Packet>& requests) {
        for (const Packet& request : requests) {
            write_all(stream.descriptor(), rcon::encode(request));
        }
        settle();
    }

    std::vector<Packet> exchange(const TcpStream& stream, const std::vector<Packet>& requests) {
        send(stream, requests);
        std::string bytes;
        closed = !read_available(stream.descriptor(), bytes, 65'536);
        std::vector<Packet> replies;
        for (rcon::Parsed next; (next = rcon::parse(bytes)).result == Result::complete;
             bytes.erase(0, next.bytes)) {
            replies.push_back(next.packet);
        }
        return replies;
    }
};

TEST_F(Rcon, AnswersEverythingInOrderAndSplitsLongOutput) {
    EXPECT_THAT(exchange(connect(), {{1, rcon::login, "secret"}, {2, rcon::command, "long"}, {3, 99}}),
                ElementsAre(Packet{1, rcon::login_result}, Packet{2, rcon::output, std::string(4096, 'x')},
                            Packet{2, rcon::output, std::string(904, 'x')}, Packet{3, rcon::output}));
}

TEST_F(Rcon, AnEmptyOutputPacketGetsValvesTwoAndAnEmptyCommandOnlyOne) {
    const TcpStream stream = connect();
    EXPECT_THAT(exchange(stream, {{1, rcon::output}, {2, rcon::login, "secret"}, {3, rcon::command}}),
                ElementsAre(Packet{rcon::refused_id, rcon::login_result}, Packet{2, rcon::login_result},
                            Packet{3, rcon::output, "x"}));
    send(stream, {{7, rcon::output}});
    std::string bytes;
    read_available(stream.descriptor(), bytes, 65'536);
    EXPECT_EQ(bytes, "\x0A\0\0\0\7\0\0\0\0\0\0\0\0\0"s + "\x0E\0\0\0\7\0\0\0\0\0\0\0\0\1\0\0\0\0"s);
}

TEST_F(Rcon, RunsNothingWithoutThePassword) {
    const Packet refusal{rcon::refused_id, rcon::login_result};
    EXPECT_THAT(
        exchange(connect(), {{1, rcon::command, "quit"}, {2, rcon::login, "secre"}, {3, rcon::command, "quit"}}),
        ElementsAre(refusal, refusal, refusal));
    EXPECT_TRUE(commands.empty());
}

TEST_F(Rcon, AWrongPasswordDelaysTheNextTryOnAnyConnection) {
    exchange(connect(), {{1, rcon::login, "wrong"}});
    const TcpStream second = connect();
    EXPECT_TRUE(exchange(second, {{2, rcon::login, "secret"}}).empty());
    now += RconServer::delay_after_wrong_password;
    EXPECT_THAT(exchange(second, {}), ElementsAre(Packet{2, rcon::login_result}));
}

TEST_F(Rcon, IdleStrangersGiveWayAndTimeOut) {
    std::vector<TcpStream> idle;
    idle.reserve(RconServer::max_connections);
    for (std::size_t count = 0; count < RconServer::max_connections; ++count) {
        idle.push_back(connect());
    }
    const TcpStream admin = connect();
    EXPECT_EQ(exchange(admin, {{1, rcon::login, "secret"}}).size(), 1U);
    now += RconServer::login_timeout + 1;
    exchange(idle.back(), {});
    EXPECT_TRUE(closed);
    EXPECT_EQ(exchange(admin, {{2, rcon::command, "status"}}).size(), 1U);
}

TEST_F(Rcon, AClientThatStopsReadingOrLeavesMidReplyHoldsUpNobody) {
    const std::vector<Packet> session{{1, rcon::login, "secret"}, {2, rcon::command, "status"}};
    {
        const TcpStream deaf = connect();
        send(deaf, {{1, rcon::login, "secret"}, {2, rcon::command, "huge"}, {3, rcon::command, "huge"}});
        EXPECT_EQ(exchange(connect(), session).size(), 2U);
    }
    EXPECT_EQ(exchange(connect(), session).size(), 2U);
    EXPECT_THAT(commands, ElementsAre("huge", "status", "status"));
}

}  // namespace
}  // namespace breakwater
