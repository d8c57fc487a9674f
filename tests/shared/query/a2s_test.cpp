#include "shared/query/a2s.h"

#include <gtest/gtest.h>

namespace breakwater::a2s {
namespace {

using namespace std::string_literals;

ServerInfo crowded_server() {
    return {"Quay", "harbour", "brawl", "1.2.3", 700, 1024, true, 0xFEDCBA9876543210};
}

TEST(A2s, RequestsAreValves) {
    EXPECT_EQ(encode_request({}), "\xFF\xFF\xFF\xFFTSource Engine Query\0"s);
    EXPECT_EQ(encode_request({Query::players, 0x04030201}), "\xFF\xFF\xFF\xFFU\1\2\3\4");
    for (const Query query : {Query::info, Query::players, Query::rules}) {
        for (const QueryRequest request : {QueryRequest{query}, QueryRequest{query, 7}}) {
            EXPECT_EQ(decode_request(encode_request(request)), request);
        }
    }
}

TEST(A2s, AReplyIsNotARequestSoTwoServersCannotEcho) {
    EXPECT_FALSE(decode_request(encode_challenge(7)));
    EXPECT_FALSE(decode_request(encode_info(crowded_server())));
    EXPECT_FALSE(decode_request(encode_players({})));
    EXPECT_FALSE(decode_request(encode_rules({})));
}

TEST(A2s, InfoKeepsCountsThatPassAByte) {
    EXPECT_EQ(decode_info(encode_info(crowded_server())), crowded_server());
}

TEST(A2s, InfoThatIsCutShortOrAnotherGamesIsRefused) {
    std::string reply = encode_info(crowded_server());
    for (std::size_t size = 0; size <= reply.find("1.2.3") + 5; ++size) {
        EXPECT_FALSE(decode_info(reply.substr(0, size))) << size;
    }
    reply.replace(reply.find("breakwater"), 5, "other");
    EXPECT_FALSE(decode_info(reply));
}

TEST(A2s, AnotherServersTextIsMadePrintable) {
    std::string reply = encode_info(crowded_server());
    reply.replace(reply.find("Quay"), 2, "\x1b\n");
    EXPECT_EQ(decode_info(reply)->name, "??ay");
}

TEST(A2s, PlayersStopAt255) {
    EXPECT_EQ(encode_players(std::vector<Player>{{"Al", -2, 1}}),
              "\xFF\xFF\xFF\xFF"
              "D\1\0Al\0\xFE\xFF\xFF\xFF\0\0\x80\x3F"s);
    EXPECT_EQ(encode_players(std::vector<Player>(300)), encode_players(std::vector<Player>(255)));
}

TEST(A2s, ALongReplyIsSplitIntoNumberedParts) {
    const std::string reply = encode_players(std::vector<Player>(255, {"a player"}));
    const std::vector<std::string> parts = split_reply(reply, 0x8001);
    ASSERT_EQ(parts.size(), 4U);
    std::string joined;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        EXPECT_LE(parts[index].size(), max_datagram_bytes);
        EXPECT_EQ(parts[index].substr(0, 10), "\xFE\xFF\xFF\xFF\1\0\0\0\4"s + static_cast<char>(index));
        joined += parts[index].substr(12);
    }
    EXPECT_EQ(joined, reply);
}

}  // namespace
}  // namespace breakwater::a2s
