#include "shared/net/sealed_transport.h"

#include <gmock/gmock.h>

#include <deque>
#include <set>

#include "shared/math/random.h"

namespace breakwater {
namespace {

using ::testing::ElementsAre;
using Blob = std::vector<std::uint8_t>;

/// What is sent waits in `sent`, and the test puts what it likes in `inbox`.
class Loose final : public Transport {
public:
    struct Letter {
        Channel channel = Channel::state;
        Blob bytes;
        NetEvent::Kind kind = NetEvent::Kind::message;
    };

    std::optional<NetEvent> poll(Seconds /*now*/) override {
        if (inbox.empty()) {
            return std::nullopt;
        }
        polled_ = inbox.front();
        inbox.pop_front();
        return NetEvent{polled_.kind, 0, polled_.channel, polled_.bytes};
    }

    void send(PeerId /*peer*/, Channel channel, Bytes message) override {
        sent.push_back({channel, {message.begin(), message.end()}});
    }

    void flush(Seconds /*now*/) override {}
    void disconnect(PeerId /*peer*/) override { inbox.clear(); }
    [[nodiscard]] PeerStatus status(PeerId /*peer*/) const override { return {}; }
    [[nodiscard]] Traffic traffic() const override { return {}; }

    std::deque<Letter> inbox;
    std::vector<Letter> sent;

private:
    Letter polled_;
};

struct SealedPair {
    SealedPair() {
        sender.seal(0, {.sending = {1}, .receiving = {2}});
        receiver.seal(0, {.sending = {2}, .receiving = {1}});
    }

    Loose::Letter sealed(Channel channel, const std::string& text) {
        sender.send(0, channel, Blob(text.begin(), text.end()));
        return out.sent.back();
    }

    /// The text of each message, or the kind of event.
    std::vector<std::string> receive(const std::deque<Loose::Letter>& letters) {
        in.inbox = letters;
        std::vector<std::string> heard;
        while (const std::optional<NetEvent> event = receiver.poll(0)) {
            const std::array<std::string, 4> names{"connected", "disconnected",
                                                   std::string(event->bytes.begin(), event->bytes.end()), "forged"};
            heard.push_back(names.at(static_cast<int>(event->kind)));
        }
        return heard;
    }

    Loose out;
    Loose in;
    SealedTransport sender{out};
    SealedTransport receiver{in};
};

TEST(SealedTransport, HidesEachChannelAndNeverRepeatsItself) {
    SealedPair pair;
    const std::string text = "meet at the lighthouse";
    std::set<Blob> tags;
    for (const Channel channel : {Channel::state, Channel::control, Channel::bulk, Channel::state, Channel::bulk}) {
        const Loose::Letter letter = pair.sealed(channel, text);
        EXPECT_EQ(std::string(letter.bytes.begin(), letter.bytes.end()).find("light"), std::string::npos);
        EXPECT_TRUE(tags.emplace(letter.bytes.end() - 16, letter.bytes.end()).second);
        EXPECT_THAT(pair.receive({letter}), ElementsAre(text));
    }
}

TEST(SealedTransport, TheLongestSnapshotIsStillOneDatagram) {
    EXPECT_EQ(SealedPair().sealed(Channel::state, std::string(max_state_message_bytes, 'x')).bytes.size(),
              max_unsplit_message_bytes);
}

TEST(SealedTransport, AnyChangeToASnapshotIsDroppedAndSpoilsNothing) {
    SealedPair pair;
    const Loose::Letter sound = pair.sealed(Channel::state, "text");
    for (std::size_t bit = 0; bit < 8 * sound.bytes.size(); ++bit) {
        Loose::Letter flipped = sound;
        flipped.bytes[bit / 8] ^= 1U << bit % 8;
        Loose::Letter cut = sound;
        cut.bytes.resize(bit / 8);
        ASSERT_THAT(pair.receive({flipped, cut}), ElementsAre("forged", "forged")) << bit;
    }
    EXPECT_THAT(pair.receive({sound, sound}), ElementsAre("text", "forged"));
}

TEST(SealedTransport, AReliableChannelTakesOnlyItsNextMessageAndEndsOnAnyOther) {
    const auto heard = [](const std::vector<int>& order) {
        SealedPair pair;
        std::vector<Loose::Letter> letters{pair.sealed(Channel::control, "a"), pair.sealed(Channel::control, "b")};
        letters.push_back({Channel::bulk, letters[0].bytes});
        letters.push_back({Channel::control, {'p', 'l', 'a', 'i', 'n'}});
        pair.receiver.send(0, Channel::control, Blob{'r'});
        letters.push_back(pair.in.sent.back());
        std::deque<Loose::Letter> chosen;
        for (const int index : order) {
            chosen.push_back(letters[index]);
        }
        return pair.receive(chosen);
    };
    EXPECT_THAT(heard({0, 1}), ElementsAre("a", "b"));
    EXPECT_THAT(heard({0, 0, 1}), ElementsAre("a", "forged", "disconnected")) << "repeated";
    EXPECT_THAT(heard({1, 0}), ElementsAre("forged", "disconnected")) << "out of order";
    EXPECT_THAT(heard({2}), ElementsAre("forged", "disconnected")) << "moved to another channel";
    EXPECT_THAT(heard({3}), ElementsAre("forged", "disconnected")) << "plain";
    EXPECT_THAT(heard({4}), ElementsAre("forged", "disconnected")) << "sent back to its sender";
}

TEST(SealedTransport, ThroughLossRepeatsAndReorderingEachSnapshotComesOnce) {
    constexpr int count = 70'000;  // Past the 16 bits of a number that are sent.
    SealedPair pair;
    Random random(1);
    std::vector<bool> has_come(count);
    int highest = -1;
    for (int number = 0; number < count; ++number) {
        pair.sealed(Channel::state, std::to_string(number));
        const int pick = std::max(number - random.below(90), 0);
        const bool is_new = !has_come[pick] && pick > highest - 64;
        ASSERT_EQ(pair.receive({pair.out.sent[pick]}).at(0), is_new ? std::to_string(pick) : "forged");
        has_come[pick] = true;
        highest = std::max(highest, pick);
    }
    EXPECT_EQ(pair.receive({pair.out.sent[count - 65'530]}).at(0), "forged") << "its bits are of one still to come";
}

TEST(SealedTransport, StaysSealedUntilThePeersNextConnection) {
    SealedPair pair;
    pair.receive({{.kind = NetEvent::Kind::disconnected}});
    pair.receiver.send(0, Channel::control, Blob{7});
    EXPECT_GT(pair.in.sent.back().bytes.size(), 1);
    EXPECT_THAT(pair.receive({{.kind = NetEvent::Kind::connected}, {Channel::control, {'a'}}}),
                ElementsAre("connected", "a"));
}

}  // namespace
}  // namespace breakwater
