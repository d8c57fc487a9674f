#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

TEST(RaceLine, FollowsItsOrderAndTakesAnUnknownActionForARun) {
    const Level level = load(yard()
                                 .point_entity("info_race_line", {3, 0, 0}, {{"order", "30"}, {"action", "fly"}})
                                 .point_entity("info_race_line", {1, 0, 0}, {{"order", "5"}, {"action", "Surf"}})
                                 .point_entity("info_race_line", {2, 0, 0}, {{"order", "10"}}));
    using Technique = RaceHint::Technique;
    using ::testing::FieldsAre;
    EXPECT_THAT(level.race_line,
                ElementsAre(FieldsAre(Vec3{1, 0, 0}, Technique::surf), FieldsAre(Vec3{2, 0, 0}, Technique::run),
                            FieldsAre(Vec3{3, 0, 0}, Technique::run)));
    EXPECT_THAT(texts_of(level.warnings), ElementsAre(HasSubstr("'fly' is not run, hop")));
}

TEST(RaceLine, OneThatIsTooLongIsRefused) {
    MapText map = yard();
    for (int point = 0; point <= max_level_race_hints; ++point) {
        map.point_entity("info_race_line", {});
    }
    EXPECT_THAT(refusal_of(map.text()), HasSubstr("points of a race line"));
}

}  // namespace
}  // namespace breakwater::testing
