#include <gtest/gtest.h>

#include "shared/math/random.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/paths.h"

namespace breakwater::fuzz {

void PrintTo(const Target& target, std::ostream* out) {
    *out << target.name;
}

namespace {

class Corpus : public ::testing::TestWithParam<Target> {
protected:
    Corpus() { configure_log({.level = LogLevel::error}); }
};

INSTANTIATE_TEST_SUITE_P(Fuzz, Corpus, ::testing::ValuesIn(all_targets()));

TEST_P(Corpus, SeedsAreAcceptedAndSurviveDamage) {
    constexpr int damaged_copies = 60;
    const std::vector<std::string> seeds = GetParam().seeds();
    ASSERT_FALSE(seeds.empty());
    for (const std::string& seed : seeds) {
        EXPECT_TRUE(GetParam().take(seed)) << "seed " << &seed - seeds.data();
    }
    Random random(1);
    for (int copy = 0; copy < damaged_copies; ++copy) {
        std::string bytes = seeds[copy % seeds.size()];
        const int place = random.below(static_cast<int>(bytes.size()));
        bytes[place] = static_cast<char>(bytes[place] ^ (1 << random.below(8)));
        bytes.resize(copy % 5 == 0 ? place : bytes.size());
        EXPECT_NO_THROW(std::ignore = GetParam().accepts(bytes)) << copy;
    }
}

TEST_P(Corpus, KeptInputsDoNoHarm) {
    const std::string folder = testing::source_path("tests/fuzz/corpus/" + GetParam().name + "/");
    const std::vector<std::string> names = list_folder(folder);
    ASSERT_FALSE(names.empty()) << folder << " is missing or empty";
    for (const std::string& name : names) {
        EXPECT_NO_THROW(std::ignore = GetParam().accepts(read_file(folder + name, 1U << 20U))) << folder << name;
    }
}

}  // namespace
}  // namespace breakwater::fuzz
