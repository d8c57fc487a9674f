// A real server that a faulty client talks to, and a real client that a faulty server talks to.
#include "shared/net/messages.h"
#include "shared/net/parcel.h"
#include "shared/net/terse.h"
#include "tests/fuzz/targets/conversation.h"
#include "tests/fuzz/targets/small_game.h"

namespace breakwater::fuzz {
namespace {

/// Just short of the silence after which either side times out.
constexpr Seconds stall_seconds = 7;

/// The fuzzer has two connections, and speaks on one at a time. A bystander plays throughout.
class ServerUnderTest {
public:
    ServerUnderTest() {
        seat_player(server_, postbox_, bystander, "player");
        postbox_.take_sent();  // The greeting is not a Message.
    }

    void play(const Step& step) {
        run(step.pause);
        if (step.is_message()) {
            if (!std::exchange(is_connected_[peer_], true)) {
                postbox_.connect(peer_);
            }
            postbox_.deliver(peer_, static_cast<Channel>(step.act), bytes_in(step.message));
        } else if (step.act == Step::Act::hang_up) {
            hang_up(peer_);
        } else if (step.act == Step::Act::swap_peer) {
            peer_ = peer_ == 1 ? 2 : 1;
        } else if (step.act == Step::Act::change_match) {
            server_.change_match(small_match("brawl"));
            postbox_.deliver(bystander, Channel::control, encode(Request{++epoch_, Want::start}));
            run(1);
        } else {
            now_ += stall_seconds;
        }
    }

    /// Returns whether the server accepted everything that it was sent.
    bool finish() {
        run(2);
        hang_up(1);
        hang_up(2);
        run(1);
        insist(server_.players().size() == 1 && server_.simulation().state().players.size() == 1,
               "a client that has gone leaves nothing behind");
        return !has_dismissed_ && server_.counters().bad_messages == 0;
    }

private:
    static constexpr PeerId bystander = 0;

    void hang_up(PeerId peer) {
        if (std::exchange(is_connected_[peer], false)) {
            postbox_.hang_up(peer);
        }
    }

    void run(int ticks) {
        static const std::string sign_of_life = text_of(encode(InputPacket{}));
        for (int tick = 0; tick < ticks; ++tick) {
            postbox_.deliver(bystander, Channel::state, bytes_in(sign_of_life));
            server_.tick(now_ += tick_seconds);
            for (const Postbox::Letter& letter : postbox_.take_sent()) {
                inspect(letter);
            }
        }
    }

    void inspect(const Postbox::Letter& letter) {
        if (letter.kind == NetEvent::Kind::disconnected) {
            insist(letter.peer != bystander, "no client costs another its place");
            is_connected_[letter.peer] = false;
            has_dismissed_ = true;
        } else if (letter.channel == Channel::state) {
            insist(is_sound_snapshot(letter), "every snapshot is sound");
        } else if (letter.peer == bystander) {
            insist(decode_message(letter.bytes).has_value(), "every message to a bystander is sound");
        }
    }

    /// The bystander simulates nothing. The fuzzer's clients may greet as either kind.
    bool is_sound_snapshot(const Postbox::Letter& letter) {
        if (letter.peer == bystander || !decoders_[letter.peer].decode(letter.bytes, snapshot_)) {
            return decode(letter.bytes, snapshot_);
        }
        decoders_[letter.peer].keep(snapshot_);
        return true;
    }

    std::vector<TerseSnapshotDecoder> decoders_{3, TerseSnapshotDecoder(small_rules().tuning.tick_rate)};
    Postbox postbox_;
    Server server_{postbox_, small_server_options(), small_match()};
    std::array<bool, 3> is_connected_{};
    PeerId peer_ = 1;
    std::uint8_t epoch_ = 0;
    Seconds now_ = 0;
    bool has_dismissed_ = false;
    Snapshot snapshot_;
};

bool take_from_client(const std::string& bytes) {
    ServerUnderTest server;
    for (const Step& step : steps_in(bytes, honest_visit().from_client.opening)) {
        server.play(step);
    }
    return server.finish();
}

Step step_of(const Message& message, int pause = 1) {
    return {std::holds_alternative<Chunk>(message) ? Step::Act::bulk : Step::Act::control, pause,
            text_of(encode(message))};
}

Seeds from_client_seeds() {
    const HonestSide& honest = honest_visit().from_client;
    const Step& greeting = honest.opening.front();
    Seeds seeds = honest.seeds();
    for (const Steps& steps : std::vector<Steps>{
             {step_of(Request{0, Want::splashes, 2}), step_of(Request{0, Want::keyframe}), {Step::Act::stall}},
             {step_of(Wish{Wish::Kind::rename, 0, "Bo"}), step_of(Wish{Wish::Kind::watch, 1})},
             {step_of(Wish{Wish::Kind::ready, 1}), step_of(Wish{Wish::Kind::vote})},
             {{Step::Act::change_match}, step_of(Request{1, Want::map}), step_of(Request{1, Want::start}, 3)},
             {{Step::Act::swap_peer}, greeting, step_of(Join{"fan", "", true}), step_of(Request{0, Want::start})},
             {{Step::Act::hang_up}, {greeting.act, 2, greeting.message}, step_of(Join{"again"})}}) {
        seeds.push_back(bytes_of(honest.opening.size(), steps));
    }
    return seeds;
}

class ClientUnderTest {
public:
    ClientUnderTest() { postbox_.connect(0); }

    void play(const Step& step) {
        run(step.pause);
        if (step.is_message()) {
            postbox_.deliver(0, static_cast<Channel>(step.act), bytes_in(step.message));
        } else if (step.act == Step::Act::hang_up) {
            postbox_.hang_up(0);
        } else if (step.act == Step::Act::stall) {
            now_ += stall_seconds;
        }
    }

    /// Returns whether the client accepted everything that it was sent.
    bool finish() {
        run(2);
        const bool has_ended = client_.phase() == ClientPhase::ended;
        insist(!has_ended || !client_.end_reason().empty(), "a client that gives up says why");
        return !has_ended;
    }

private:
    void run(int ticks) {
        for (int tick = 0; tick < ticks && client_.phase() != ClientPhase::ended; ++tick) {
            client_.update(now_ += tick_seconds);
            if (client_.phase() == ClientPhase::playing) {
                client_.view(now_, view_);
                client_.take_events();
                for (const Entity& entity : view_.entities) {
                    insist(std::isfinite(length(entity.position)), "all that is drawn has a place");
                }
            }
        }
    }

    Postbox postbox_;
    Diver diver_;
    SmallMapStore maps_;
    Client client_{postbox_, diver_, {.maps = &maps_, .sealed = false}};
    WorldView view_;
    Seconds now_ = 0;
};

bool take_from_server(const std::string& bytes) {
    ClientUnderTest client;
    for (const Step& step : steps_in(bytes, honest_visit().from_server.opening)) {
        client.play(step);
    }
    return client.finish();
}

Steps map_download() {
    const std::string text = small_map()->text + "\n";
    Parcel parcel(Want::map, 0, text);
    parcel.compress_some();
    Steps steps{step_of(MatchOffer{
        .epoch = 1, .map_name = "other", .map_hash = map_hash(text), .moves = small_rules().moves.source})};
    for (std::size_t sent = 0; sent < parcel.size(); sent += parcel.chunk(1, sent).bytes.size()) {
        steps.push_back(step_of(parcel.chunk(1, sent)));
    }
    return steps;
}

Seeds from_server_seeds() {
    const HonestSide& honest = honest_visit().from_server;
    Seeds seeds = honest.seeds();
    seeds.push_back(bytes_of(honest.opening.size(), map_download()));
    for (const Message& message :
         std::vector<Message>{SplashHistory{0, 3, 4, {}}, TuningChange{9, {{"move.gravity", 9}, {"water.cell", 1}}},
                              RosterChange{{0}, {{2, "new"}}}, Scoreboard{"headline", {{0, 1, "detail"}}},
                              busy_status(), RaceGhost{"Al", 900, {{}}}}) {
        Steps steps{step_of(message, 0)};
        steps.insert(steps.end(), honest.rest.begin(), honest.rest.begin() + 4);
        seeds.push_back(bytes_of(honest.opening.size(), steps));
    }
    return seeds;
}

}  // namespace

std::vector<Target> peer_targets() {
    return {{"to_server", take_from_client, from_client_seeds}, {"to_client", take_from_server, from_server_seeds}};
}

}  // namespace breakwater::fuzz
