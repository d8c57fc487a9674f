#include "client/render/scene/water_sheet.h"

#include <gtest/gtest.h>

#include "tests/client/render/test_maps.h"

namespace breakwater::render {
namespace {

/// A map's first surface, with waves that the test chooses.
struct Sheet {
    explicit Sheet(const testing::MapText& text)
        : map(testing::map_of(text)),
          water(map->level, {}),
          sheet(surface(), map->level.liquids[0], map->level.brushes.bounds()) {}

    [[nodiscard]] const Surface& surface() const { return water.surfaces()[0]; }

    /// Ridges along Y, everywhere.
    void stir() {
        heights.resize(surface().cell_count());
        for (int index = 0; index < surface().cell_count(); ++index) {
            heights[index] = static_cast<std::int16_t>(index % surface().width % 4 * height_steps / 4);
        }
    }

    const WaterMesh& draw(float level = 0, float dt = 0) {
        changed = sheet.update(heights, eye, dt);
        sheet.build_mesh(heights, level, eye, 32, mesh);
        return mesh;
    }

    static constexpr Vec3 eye{0, 0, 2};
    std::shared_ptr<const GameMap> map;
    Water water;
    WaterSheet sheet;
    std::vector<std::int16_t> heights;
    WaterSheet::Range changed;
    WaterMesh mesh;
};

testing::MapText sea(float half_width) {
    return testing::MapText().floor(half_width).water({-half_width, -half_width, 0}, {half_width, half_width, 1});
}

TEST(WaterSheet, StillWaterIsAFewFlatTriangles) {
    Sheet pool(testing::walled_pool());
    const WaterMesh& mesh = pool.draw(0.4F);
    EXPECT_LE(mesh.indices.size(), 18 * 3);
    EXPECT_TRUE(std::ranges::all_of(mesh.vertices, [](Vec3 vertex) { return vertex.z == 0.4F; }));
    EXPECT_TRUE(pool.changed.empty());
}

TEST(WaterSheet, NearVerticesHaveTheSimulatedHeightsAndTheTide) {
    Sheet pool(testing::walled_pool());
    pool.stir();
    int near = 0;
    for (const Vec3 vertex : pool.draw(0.4F).vertices) {
        if (std::abs(vertex.x) < 4 && std::abs(vertex.y) < 4) {
            const long column = std::lround((vertex.x - pool.surface().origin.x) / pool.surface().cell);
            ASSERT_NEAR(vertex.z, 0.4F + static_cast<float>(column % 4) / 4, 1e-6);
            ++near;
        }
    }
    EXPECT_GE(near, 31 * 31) << "every cell within 4 m";
}

TEST(WaterSheet, ASeaCostsWhatIsNear) {
    Sheet small(sea(16));
    Sheet large(sea(256));
    small.stir();
    large.stir();
    EXPECT_EQ(large.surface().cell_count(), 16 * small.surface().cell_count());
    EXPECT_LT(large.draw().vertices.size(), 2 * small.draw().vertices.size());
}

TEST(WaterSheet, OnlyWaterAtTheMapsEdgeReachesTheHorizon) {
    EXPECT_GT(Sheet(sea(16)).sheet.bounds().size().x, 4000);
    EXPECT_LT(Sheet(testing::walled_pool()).sheet.bounds().size().x, 17);
}

TEST(WaterSheet, FoamFormsOnCrestsThenClearsAndTheWorkStops) {
    Sheet pool(testing::walled_pool());
    const auto has_foam = [&] {
        return std::ranges::any_of(pool.sheet.texels(), [](const auto& texel) { return texel.foam > 0; });
    };
    pool.stir();
    pool.draw();
    pool.heights.clear();
    pool.draw(0, 0.1F);
    EXPECT_TRUE(has_foam());
    pool.draw(0, 1);
    EXPECT_FALSE(has_foam());
    pool.draw(0, 0.1F);
    EXPECT_TRUE(pool.changed.empty());
}

}  // namespace
}  // namespace breakwater::render
