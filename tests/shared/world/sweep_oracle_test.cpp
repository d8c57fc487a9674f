// Sweeps against the separating axis theorem, applied by brute force to the points that the brushes were made from.
#include <algorithm>

#include "shared/math/random.h"
#include "shared/world/map_point.h"
#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

using mapfile::MapPoint;

MapPoint exact(Vec3 v) {
    return {v.x, v.y, v.z};
}

class OracleHull {
public:
    explicit OracleHull(const std::vector<Vec3>& points) {
        std::vector<MapPoint> edges{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        for (std::size_t a = 0; a < points.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                edges.push_back(exact(points[a]) - exact(points[b]));
            }
        }
        for (const MapPoint a : edges) {
            for (const MapPoint b : edges) {
                if (const MapPoint normal = normalized(cross(a, b)); normal != MapPoint{}) {
                    const auto height = [&](Vec3 point) { return dot(normal, exact(point)); };
                    supports_.emplace_back(normal, height(std::ranges::max(points, {}, height)));
                }
            }
        }
    }

    /// The share of `motion` at which the box first comes within `margin`, or 1.
    [[nodiscard]] double first_contact(const Box& box, Vec3 motion, double margin) const {
        const MapPoint centre = (exact(box.low) + exact(box.high)) * 0.5;
        const MapPoint half = exact(box.high) - centre;
        double from = 0;
        double until = 1;
        for (const auto& [normal, height] : supports_) {
            const double radius = dot({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)}, half);
            const double gap = dot(normal, centre) - radius - height - margin;
            const double rate = dot(normal, exact(motion));
            from = rate < 0 ? std::max(from, gap / -rate) : from;
            until = rate > 0 ? std::min(until, gap / -rate) : until;
            if (from > until || (rate == 0 && gap > 0)) {
                return 1;
            }
        }
        return from;
    }

private:
    std::vector<std::pair<MapPoint, double>> supports_;
};

Vec3 random_offset(Random& random, float reach) {
    return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

/// A jumble of slanted brushes, with corners on whole map units.
struct Jumble {
    Jumble(Random& random, Vec3 centre) {
        MapText map;
        for (int brush = 0; brush < 12; ++brush) {
            const Vec3 place = centre + random_offset(random, 7);
            std::vector<Vec3> points(4 + random.below(2));
            for (Vec3& point : points) {
                const Vec3 units = (place + random_offset(random, 4)) * 32;
                point = Vec3{std::floor(units.x), std::floor(units.y), std::floor(units.z)} / 32;
            }
            map.hull(points);
            hulls.emplace_back(points);
        }
        level = load(map);
    }

    [[nodiscard]] double first_contact(const Box& box, Vec3 motion, double margin) const {
        double first = 1;
        for (const OracleHull& hull : hulls) {
            first = std::min(first, hull.first_contact(box, motion, margin));
        }
        return first;
    }

    std::vector<OracleHull> hulls;
    Level level;
};

class SweepOracle : public ::testing::TestWithParam<int> {};

TEST_P(SweepOracle, StopsBeforeContactAndNoSoonerThanItMust) {
    Random random(GetParam());
    const Vec3 centre = GetParam() % 2 == 0 ? Vec3{} : Vec3{3900, -3900, 3900};
    const Jumble jumble(random, centre);
    const BrushSet& brushes = jumble.level.brushes;
    ASSERT_EQ(brushes.size(), jumble.hulls.size());
    int hits = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const Vec3 size = trial % 3 == 0 ? Vec3{} : player_size * random.between(0.1F, 1.5F);
        const Box box = Box::standing_on(centre + random_offset(random, 9), size);
        const Vec3 motion = random_offset(random, trial % 2 == 0 ? 2 : 20);
        if (jumble.first_contact(box, {}, 4 * sweep_skin) == 0) {
            ASSERT_TRUE(brushes.overlaps(box, layer_solid) || jumble.first_contact(box, {}, -sweep_skin) == 1);
            continue;
        }
        ASSERT_FALSE(brushes.overlaps(box, layer_solid)) << "trial " << trial;
        const SweepHit hit = brushes.sweep(box, motion, layer_solid);
        ASSERT_LE(hit.fraction, jumble.first_contact(box, motion, 0)) << "trial " << trial;
        ASSERT_GE(hit.fraction, jumble.first_contact(box, motion, 4 * sweep_skin)) << "trial " << trial;
        ASSERT_TRUE(!hit.hit() || dot(hit.normal, motion) < 0);
        hits += hit.hit() ? 1 : 0;

        const SweepHit gathered = NearbyBrushes(brushes, box.grown(3), layer_solid).sweep(box, motion);
        ASSERT_EQ(gathered.fraction, hit.fraction);
        ASSERT_EQ(gathered.normal, hit.normal);
    }
    EXPECT_GT(hits, 20);
}

INSTANTIATE_TEST_SUITE_P(Seeds, SweepOracle, ::testing::Range(0, 8));

}  // namespace
}  // namespace breakwater::testing
