#include "client/audio/match_cues.h"

#include <gmock/gmock.h>

#include "client/audio/hearing.h"
#include "shared/net/match_status.h"

namespace breakwater::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class Announcing : public ::testing::Test {
protected:
    /// All that sounds from the next tick up to this one, without the crowd's murmur.
    std::vector<Sound> until(Tick last) {
        std::vector<Sound> sounds;
        while (world_.tick < last) {
            ++world_.tick;
            // A tick is usually drawn more than once.
            for (int scene = 0; scene < 2; ++scene) {
                std::ranges::copy(cues_.follow(status_, world_), std::back_inserter(sounds));
            }
        }
        std::erase(sounds, Sound::murmur);
        return sounds;
    }

    MatchCues cues_;
    MatchStatus status_;
    WorldView world_{.rules = std::make_shared<Rules>(), .entities = {{.id = 0, .health = 100}}, .self = 0};
};

TEST_F(Announcing, CountsDownEachSecondAndStartsOnTheTickThoughNoStatusHasCome) {
    status_ = {.phase = MatchPhase::countdown, .phase_ends = 181};
    EXPECT_THAT(until(180), ElementsAre(Sound::countdown, Sound::countdown, Sound::countdown));
    EXPECT_THAT(until(181), ElementsAre(Sound::go));
    status_.phase = MatchPhase::playing;
    EXPECT_THAT(until(400), IsEmpty());
}

TEST_F(Announcing, ARefereeStartsAndEndsAGameOfTeams) {
    status_ = {.phase = MatchPhase::countdown, .phase_ends = 30, .teams = {{}, {}}};
    EXPECT_THAT(until(60), ElementsAre(Sound::countdown, Sound::whistle));
    status_.highlights = {{1, Highlight::Kind::goal, 58}};
    EXPECT_THAT(until(500), ElementsAre(Sound::horn));
    status_.highlights.push_back({2, Highlight::Kind::match_won, 500});
    EXPECT_THAT(until(600), ElementsAre(Sound::final_whistle, Sound::roar));
}

TEST_F(Announcing, IsSilentAboutWhatHappenedBeforeAJoin) {
    world_.tick = 1000;
    status_.highlights = {{7, Highlight::Kind::round_won, 600}};
    EXPECT_THAT(until(1100), IsEmpty());
    status_.highlights.push_back({8, Highlight::Kind::round_won, 1100});
    EXPECT_THAT(until(1200), ElementsAre(Sound::round));
}

TEST_F(Announcing, AHeartBeatsOnlyWhileHealthIsLowAndThePlayerIsAtRisk) {
    status_.phase = MatchPhase::playing;
    EXPECT_THAT(until(120), IsEmpty());
    world_.entities.front().health = 20;
    EXPECT_THAT(until(240), ElementsAre(Sound::pulse, Sound::pulse));
    status_.phase = MatchPhase::results;
    EXPECT_THAT(until(360), IsEmpty());
    status_.phase = MatchPhase::playing;
    world_.entities.front().health = 0;
    EXPECT_THAT(until(480), IsEmpty());
}

TEST(Hearing, TheBallAThrowAndAGoalHaveTheirOwnSoundsAndTheCrowdIsHeardAcrossThePool) {
    const auto cue = [](EventKind kind) { return cue_for({kind, 1, 0, 0, {40, 0, 0}, 20}, {}).value_or(Cue{}); };
    EXPECT_EQ(cue(EventKind::ball_strike).sound, Sound::strike);
    EXPECT_EQ(cue(EventKind::ball_bounce).sound, Sound::bounce);
    EXPECT_EQ(cue(EventKind::thrown).sound, Sound::grab);
    EXPECT_EQ(cue(EventKind::goal).sound, Sound::roar);
    EXPECT_GT(cue(EventKind::goal).left, 0.5F);
}

}  // namespace
}  // namespace breakwater::testing
