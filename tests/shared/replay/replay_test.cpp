#include <gmock/gmock.h>

#include <sstream>

#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/replay/verification.h"
#include "shared/text/input_error.h"
#include "tests/determinism/recorded_tour.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Replay : public ::testing::Test {
protected:
    std::string finished_bytes() {
        writer_.reset();
        return read_file(path_, SIZE_MAX / 2);
    }

    static BlockFile file_of(const std::string& bytes) {
        return {std::make_unique<std::istringstream>(bytes), "a.replay"};
    }

    static Verification verified(const std::string& bytes) {
        BlockFile file = file_of(bytes);
        return verify_replay(file);
    }

    void record(int ticks) {
        begin_recording(*writer_, tour_);
        record_ticks(*writer_, tour_, ticks);
    }

    TemporaryFolder folder_;
    std::string path_ = folder_.path("a.replay");
    Tour tour_{"pier", {}};
    std::optional<ReplayWriter> writer_{std::in_place, path_, ReplayOptions{.wait_for_disk = true}};
};

TEST_F(Replay, VerifiesThroughChangesOfSettingsAndMap) {
    record(100);
    Tuning tuning;
    tuning.move.gravity = 12;
    tour_.simulation().set_tuning(tuning);
    writer_->on_tuning(tuning);
    record_ticks(*writer_, tour_, 100);
    tuning.water.cell = 1;
    Tour second("harbour", tuning, 5000);
    begin_recording(*writer_, second);
    record_ticks(*writer_, second, 3000);

    const std::string bytes = finished_bytes();
    const Verification result = verified(bytes);
    EXPECT_FALSE(result.divergence);
    EXPECT_EQ(result.matches, 2);
    EXPECT_EQ(result.ticks, 3200);
    EXPECT_EQ(file_of(bytes).ending(), FileEnding::complete);
}

TEST_F(Replay, NamesTheFirstTickThatDiffers) {
    record(70);
    tour_.step();
    const std::vector<Command> never_applied{{CommandKind::shove, 3, {0, 0, 9}}};
    writer_->on_tick(tour_.simulation(), tour_.inputs(), never_applied);
    record_ticks(*writer_, tour_, 70);

    const Divergence divergence = verified(finished_bytes()).divergence.value();
    EXPECT_EQ(divergence.tick, 71);
    EXPECT_THAT(divergence.detail, HasSubstr("body 3"));
    EXPECT_FALSE(divergence.other_rules);
}

TEST_F(Replay, BegunDuringAMatchVerifiesFromTheNext) {
    tour_.step();
    record(90);
    Tour second("pier", {});
    begin_recording(*writer_, second);
    record_ticks(*writer_, second, 30);

    const Verification result = verified(finished_bytes());
    EXPECT_FALSE(result.divergence);
    EXPECT_EQ(result.unverifiable_ticks, 90);
    EXPECT_EQ(result.ticks, 30);
}

TEST_F(Replay, AllButTheLastSecondIsWrittenWithoutBeingFinished) {
    record(239);
    const auto ticks_on_disk = [&] { return verified(read_file(path_, SIZE_MAX / 2)).ticks; };
    for (const Seconds limit = steady_now() + 60; ticks_on_disk() < 180 && steady_now() < limit;) {
        sleep_until(steady_now() + 0.01);
    }
    EXPECT_EQ(ticks_on_disk(), 180);
    EXPECT_TRUE(writer_->is_recording());
}

TEST_F(Replay, CutAnywhereVerifiesAsFarAsItGoes) {
    record(180);
    const std::string bytes = finished_bytes();
    for (std::size_t size = replay_signature().size(); size < bytes.size(); size += 7) {
        ASSERT_EQ(file_of(bytes.substr(0, size)).ending(), FileEnding::cut_short) << size;
    }
    EXPECT_EQ(verified(bytes.substr(0, bytes.size() - 1)).ticks, 180);
    EXPECT_EQ(verified(bytes.substr(0, bytes.size() - 200)).ticks, 120);
}

TEST_F(Replay, AnyChangedByteIsDamage) {
    record(70);
    std::string bytes = finished_bytes();
    for (std::size_t i = replay_signature().size(); i < bytes.size(); ++i) {
        bytes[i] ^= 0x10;
        ASSERT_EQ(file_of(bytes).ending(), FileEnding::damaged) << i;
        bytes[i] ^= 0x10;
    }
    EXPECT_THAT([&] { verified(bytes + "x"); }, ThrowsMessage<InputError>(HasSubstr("is damaged")));
}

TEST_F(Replay, RefusesOtherFilesAndNewerFormats) {
    std::string newer = replay_signature();
    ++newer[8];
    EXPECT_THAT([&] { verified(newer); }, ThrowsMessage<InputError>(HasSubstr("use a newer release")));
    EXPECT_THAT([&] { verified(""); }, ThrowsMessage<InputError>(HasSubstr("not a Breakwater replay")));
    EXPECT_THAT([&] { BlockFile(folder_.path()); }, ThrowsMessage<InputError>(HasSubstr("directory")));
}

TEST_F(Replay, ABlockOfNonsenseWithARightChecksumIsDamage) {
    const std::vector<std::uint8_t> nonsense(64, 0xFF);
    const std::string bytes = replay_signature() + seal_block(0, {.kind = BlockKind::match}, nonsense);
    EXPECT_THAT([&] { verified(bytes); }, ThrowsMessage<InputError>(HasSubstr("block 1, at byte 12")));
}

TEST_F(Replay, StopsWholeAtItsCap) {
    path_ = folder_.path("capped.replay");
    writer_.emplace(path_, ReplayOptions{.max_bytes = 40'000, .wait_for_disk = true});
    record(1200);
    EXPECT_THAT([&] { writer_->finish(); }, ThrowsMessage<std::runtime_error>(HasSubstr("cap of 40000 bytes")));
    const std::string bytes = finished_bytes();
    EXPECT_LE(bytes.size(), 40'000);
    EXPECT_EQ(file_of(bytes).ending(), FileEnding::complete);
    EXPECT_THAT(verified(bytes).ticks, ::testing::AllOf(::testing::Gt(0), ::testing::Lt(1200)));
}

TEST_F(Replay, NeverOverwritesAFile) {
    const std::string precious = folder_.write("precious", "kept");
    EXPECT_THROW(ReplayWriter{precious}, InputError);
    EXPECT_EQ(read_file(precious, 100), "kept");
}

}  // namespace
}  // namespace breakwater::testing
