// A client of the first release that simulates nothing. It reads with that release's schemas, and is as strict as
// that release was: it would leave on anything that it did not know.
#include <gmock/gmock.h>

#include <set>

#include "client/brains/brains.h"
#include "first_release/control_generated.h"
#include "first_release/greeting_generated.h"
#include "first_release/snapshot_generated.h"
#include "server/modes/modes.h"
#include "shared/settings/setting_values.h"
#include "tests/compatibility/kept_files.h"
#include "tests/lab/match/virtual_match.h"

namespace breakwater::testing {
namespace {

namespace old = first_release;

constexpr int first_release_id_count = 11264;
constexpr int first_release_event_kinds = 16;

/// The kept preset names every setting that there was.
std::set<std::string> first_release_keys() {
    std::set<std::string> keys;
    for (const std::string& assignment : overrides_in(read_toml(kept_path("preset.toml")), {"version", "base"})) {
        keys.insert(assignment.substr(0, assignment.find('=')));
    }
    return keys;
}

template <class Root>
const Root* verified(Bytes bytes, const char* identifier = nullptr) {
    flatbuffers::Verifier verifier(bytes.data(), bytes.size());
    return verifier.VerifyBuffer<Root>(identifier) ? flatbuffers::GetRoot<Root>(bytes.data()) : nullptr;
}

template <class List, class Visit>
void for_each_of(const List* list, const Visit& visit) {
    for (flatbuffers::uoffset_t index = 0; list != nullptr && index < list->size(); ++index) {
        visit(list->Get(index));
    }
}

class PlainClient {
public:
    explicit PlainClient(Transport& transport) : transport_(transport) {}

    void update(Seconds now) {
        while (const std::optional<NetEvent> event = transport_.poll(now)) {
            ASSERT_NE(event->kind, NetEvent::Kind::disconnected);
            server_ = event->peer;
            if (event->kind == NetEvent::Kind::connected) {
                old::FinishGreetingBuffer(out_, old::CreateGreetingDirect(out_, 1, "0.1.0"));
                send(Channel::control);
            } else if (event->channel == Channel::state) {
                on_snapshot(event->bytes);
            } else if (!is_greeted_) {
                on_greeting(event->bytes);
            } else {
                on_control(event->bytes);
            }
        }
        transport_.flush(now);
    }

    std::vector<std::string> maps;
    int tuning_changes = 0;
    int snapshots = 0;  ///< Of the latest match.

private:
    void send(Channel channel) {
        transport_.send(server_, channel, {out_.GetBufferPointer(), out_.GetSize()});
        out_.Clear();
    }

    template <class Table>
    void send(flatbuffers::Offset<Table> content) {
        out_.Finish(old::CreateControl(out_, old::ContentTraits<Table>::enum_value, content.Union()));
        send(Channel::control);
    }

    void on_greeting(Bytes bytes) {
        const auto* greeting = verified<old::Greeting>(bytes, old::GreetingIdentifier());
        ASSERT_NE(greeting, nullptr);
        EXPECT_EQ(greeting->protocol(), 1U);
        is_greeted_ = true;
        send(old::CreateJoinDirect(out_, "veteran"));
    }

    void on_control(Bytes bytes) {
        const auto* control = verified<old::Control>(bytes);
        ASSERT_NE(control, nullptr);
        using enum old::Content;
        EXPECT_THAT(control->content_type(),
                    ::testing::AnyOf(MatchOffer, Chunk, Start, TuningChange, RosterChange, Scoreboard, ChatLine));
        if (const auto* offer = control->content_as_MatchOffer()) {
            check_settings(offer->settings());
            maps.push_back(offer->map_name()->str());
            epoch_ = offer->epoch();
            id_ = offer->player_id();
            snapshots = 0;
            send(old::CreateRequest(out_, epoch_, old::Want::start));
        } else if (const auto* change = control->content_as_TuningChange()) {
            check_settings(change->settings());
            ++tuning_changes;
        } else if (const auto* start = control->content_as_Start()) {
            for_each_of(start->entities(), check_entity);
            for_each_of(start->devices(), check_device);
        }
    }

    void on_snapshot(Bytes bytes) {
        const auto* snapshot = verified<old::Snapshot>(bytes);
        ASSERT_NE(snapshot, nullptr);
        if (snapshot->header()->epoch() != epoch_) {
            return;
        }
        const auto* fields = reinterpret_cast<const flatbuffers::Table*>(snapshot)->GetVTable();
        EXPECT_LE(flatbuffers::ReadScalar<flatbuffers::voffset_t>(fields), old::Snapshot::VT_DEVICES_LEFT_OUT + 2)
            << "it pays for a field that it cannot read";
        EXPECT_EQ(snapshot->player(), nullptr);
        ASSERT_NE(snapshot->entities(), nullptr);
        EXPECT_EQ(snapshot->entities()->Get(0)->id(), id_);
        for_each_of(snapshot->entities(), check_entity);
        for_each_of(snapshot->removed(), [](int id) { EXPECT_LT(id, first_release_id_count); });
        for_each_of(snapshot->devices(), [](const old::DeviceChange* change) { check_device(&change->state()); });
        for_each_of(snapshot->events(), check_event);
        for_each_of(snapshot->splashes(), [](const old::PackedSplash* splash) { check_id(splash->owner()); });
        ++snapshots;

        const auto tick = static_cast<std::uint16_t>(snapshot->header()->tick());
        const old::InputHeader header(tick + 3, tick, epoch_);
        const std::vector inputs{old::PackedInput(0, tick * 100, 0, 0, 0, full_axis, 0, 0, 0)};
        out_.Finish(old::CreateInputPacketDirect(out_, &header, &inputs));
        send(Channel::state);
    }

    void check_settings(const flatbuffers::Vector<flatbuffers::Offset<old::SettingValue>>* settings) const {
        std::set<std::string> sent;
        for_each_of(settings, [&](const old::SettingValue* setting) { sent.insert(setting->key()->str()); });
        EXPECT_EQ(sent, keys_);
    }

    static void check_id(int id) { EXPECT_TRUE(id < first_release_id_count || id == no_entity) << id; }

    static void check_entity(const old::PackedEntity* entity) {
        EXPECT_LT(entity->id(), first_release_id_count);
        if (entity->id() < first_map_crate_id) {
            const int move = entity->detail()->Get(0);
            EXPECT_LE(move, max_moves) << "a team shows in the move's number";
            EXPECT_TRUE(move != 0 || entity->detail()->Get(1) == 0) << "a combo shows in the move's tick";
        }
    }

    static void check_event(const old::PackedEvent* event) {
        EXPECT_LT(event->kind(), first_release_event_kinds);
        check_id(event->owner());
        check_id(event->other());
    }

    static void check_device(const old::DeviceState* device) { EXPECT_LE(device->phase(), old::DevicePhase::MAX); }

    Transport& transport_;
    std::set<std::string> keys_ = first_release_keys();
    flatbuffers::FlatBufferBuilder out_;
    PeerId server_ = 0;
    bool is_greeted_ = false;
    std::uint8_t epoch_ = 0;
    EntityId id_ = no_entity;
};

void play_beside_two_fighters(const std::string& mode) {
    MemoryNetwork network;
    Server server(network.server(), {}, {load_game_map("harbour"), load_rules({}), make_mode(mode)});
    PlainClient veteran(network.connect());
    const std::array brains{make_brain("fight", 1, 0), make_brain("fight", 1, 1)};
    std::array fighters{Client(network.connect(), *brains[0], {.name = "ann"}),
                        Client(network.connect(), *brains[1], {.name = "bob"})};
    Seconds now = 0;
    const auto play = [&](int ticks) {
        for (; ticks > 0 && !::testing::Test::HasFailure(); --ticks) {
            server.tick(now += 1.0 / 60);
            veteran.update(now);
            for (Client& fighter : fighters) {
                fighter.update(now);
            }
        }
    };
    play(300);
    Tuning tuning = server.latest_tuning();
    tuning.move.gravity = 20;
    server.change_tuning(tuning);
    play(60);
    EXPECT_EQ(veteran.tuning_changes, 1);
    EXPECT_GT(veteran.snapshots, 340);

    server.change_match({load_game_map("pier"), load_rules({}), make_mode(mode)});
    play(120);
    EXPECT_THAT(veteran.maps, ::testing::ElementsAre("harbour", "pier"));
    EXPECT_GT(veteran.snapshots, 110);
    EXPECT_EQ(server.players().size(), 3U);
    EXPECT_EQ(server.counters().bad_messages, 0);
}

TEST(FirstRelease, ItsPlainClientIsSentOnlyWhatItKnew) {
    for (const char* mode : {"sandbox", "brawl", "race"}) {
        SCOPED_TRACE(mode);
        play_beside_two_fighters(mode);
    }
}

TEST(FirstRelease, ItsPlainClientHearsNothingOfTheBallOrOfTeams) {
    MemoryNetwork network;
    const RuleChoices coarse_polo{.overrides = {"water.cell=1"}, .mode = "polo"};
    Server server(network.server(), {}, {load_game_map("lido"), load_rules(coarse_polo), make_mode("sandbox")});
    PlainClient veteran(network.connect());
    const auto brain = make_brain("polo", 1, 0);
    Client striker(network.connect(), *brain, {.name = "ann"});
    bool was_struck = false;
    for (int tick = 1; tick <= 900 && !HasFailure(); ++tick) {
        server.tick(tick / 60.0);
        if (tick == 60) {
            server.queue({.kind = CommandKind::set_team, .player = 0, .value = 1});
            server.queue({.kind = CommandKind::set_team, .player = 1, .value = 2});
        }
        veteran.update(tick / 60.0);
        striker.update(tick / 60.0);
        const std::vector<Event>& events = server.simulation().output().events;
        was_struck = was_struck || std::ranges::count(events, EventKind::ball_strike, &Event::kind) > 0;
    }
    EXPECT_TRUE(was_struck);
    EXPECT_NE(server.simulation().state().players.at(0).team, no_team);
    EXPECT_GT(veteran.snapshots, 880);
    EXPECT_EQ(server.counters().bad_messages, 0);
}

}  // namespace
}  // namespace breakwater::testing
