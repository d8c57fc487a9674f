#include "shared/net/handshake.h"

#include <gtest/gtest.h>

namespace breakwater {
namespace {

using End = Transcript::End;

class Handshake : public ::testing::Test {
protected:
    Identity server;
    Identity player;
    Greetings greetings{encode(Greeting{.release = "client"}), encode(Greeting{.release = "server"})};
    ClientHandshake client;
    AnsweredOffer answered = answer_offer(server, greetings, client.offer()).value();
};

TEST_F(Handshake, GivesBothSidesTheSameKeysAndNewOnesEachTime) {
    const SessionKeys keys = client.accept(greetings, answered.answer).value().keys;
    EXPECT_EQ(keys.sending, answered.agreement.keys.receiving);
    EXPECT_EQ(keys.receiving, answered.agreement.keys.sending);
    EXPECT_NE(keys.sending, keys.receiving);
    EXPECT_NE(answer_offer(server, greetings, client.offer())->agreement.keys.sending, keys.receiving);
}

TEST_F(Handshake, FailsIfAnyByteOfItIsChanged) {
    KeyAnswer answer = answered.answer;
    const auto try_each_byte = [&](auto& bytes) {
        for (auto& byte : bytes) {
            byte ^= 4;
            EXPECT_FALSE(client.accept(greetings, answer));
            byte ^= 4;
        }
    };
    try_each_byte(greetings.client);
    try_each_byte(greetings.server);
    try_each_byte(answer.fresh_key);
    try_each_byte(answer.key);
    try_each_byte(answer.signature);
    EXPECT_TRUE(client.accept(greetings, answer));
    EXPECT_FALSE(ClientHandshake().accept(greetings, answer)) << "an answer to another offer";
}

TEST_F(Handshake, RefusesKeysOfTheWrongLengthOrOfNoStrength) {
    for (const std::string& key : {std::string(), std::string(31, 'k'), std::string(33, 'k'), std::string(32, 0)}) {
        EXPECT_FALSE(answer_offer(server, greetings, {key}));
        KeyAnswer answer{key, server.public_key()};
        answer.signature = Transcript(greetings, client.offer(), answer).sign(End::server, server);
        EXPECT_FALSE(client.accept(greetings, answer));
        EXPECT_FALSE(answered.agreement.transcript.is_signed(End::client, key, key));
    }
}

TEST_F(Handshake, AProofHoldsForOneRoleOnOneConnection) {
    const Transcript own = client.accept(greetings, answered.answer)->transcript;
    const Transcript& servers = answered.agreement.transcript;
    const std::string signature = own.sign(End::client, player);
    const std::string proof = own.prove(End::client, "kelp");
    EXPECT_TRUE(servers.is_signed(End::client, signature, player.public_key()));
    EXPECT_TRUE(servers.is_proved(End::client, proof, "kelp"));
    EXPECT_FALSE(servers.is_proved(End::client, proof, "Kelp"));
    EXPECT_FALSE(own.is_proved(End::server, proof, "kelp")) << "sent back as the server's";
    EXPECT_FALSE(servers.is_signed(End::client, answered.answer.signature, server.public_key()));

    // Someone in the middle has one connection to each side, and can only pass the proofs on.
    const Transcript onward = answer_offer(server, greetings, ClientHandshake().offer())->agreement.transcript;
    EXPECT_FALSE(onward.is_signed(End::client, signature, player.public_key()));
    EXPECT_FALSE(onward.is_proved(End::client, proof, "kelp"));
}

}  // namespace
}  // namespace breakwater
