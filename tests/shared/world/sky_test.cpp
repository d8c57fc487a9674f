#include "shared/world/scenery.h"
#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

std::string yard_under(const std::string& keys) {
    return replaced(yard().text(), "\"worldspawn\"", "\"worldspawn\"\n" + keys);
}

Sky sky_of(const std::string& keys) {
    return load_scenery(yard_under(keys), "test.map").sky;
}

TEST(Sky, AMapWithNoKeysHasTheUsualOne) {
    EXPECT_EQ(sky_of(""), Sky{});
}

TEST(Sky, TheSunStandsAtItsAngleAndHeightAndEitherMayBeLeftOut) {
    EXPECT_TRUE(near(sky_of(R"("sun_angle" "90" "sun_height" "30")").sun_direction, {0, 0.866F, 0.5F}, 1e-3F));
    EXPECT_NEAR(sky_of(R"("sun_angle" "0")").sun_direction.z, Sky{}.sun_direction.z, 1e-3F);
    EXPECT_LT(sky_of(R"("sun_height" "10")").sun_direction.x, -0.7F);
}

TEST(Sky, ColoursRunTo1OrTo255) {
    const Sky sky =
        sky_of(R"("sun_color" "255 51 0" "zenith_color" "1 0.2 0" "cloud_cover" "0" "haze_range" "3200")");
    EXPECT_TRUE(near(sky.sun_colour, {1, 0.2F, 0}));
    EXPECT_TRUE(near(sky.zenith_colour, sky.sun_colour));
    EXPECT_EQ(sky.clouds, 0);
    EXPECT_EQ(sky.haze_range, 100);
}

TEST(Sky, ABadValueKeepsTheDefaultAndIsNamedInAWarning) {
    for (const auto& [key, value] : MapText::Keys{{"sun_height", "90"},
                                                  {"sun_angle", "west"},
                                                  {"sun_color", "300 0 0"},
                                                  {"shade_color", "-1 0 0"},
                                                  {"horizon_color", "#ffaa00"},
                                                  {"zenith_color", "nan 0 0"},
                                                  {"cloud_cover", "50"},
                                                  {"haze_range", "0"}}) {
        const std::string line = std::string("\"").append(key).append("\" \"").append(value).append("\"");
        EXPECT_EQ(sky_of(line), Sky{}) << line;
        EXPECT_THAT(texts_of(load(yard_under(line)).warnings), ElementsAre(HasSubstr(key)));
    }
}

}  // namespace
}  // namespace breakwater::testing
