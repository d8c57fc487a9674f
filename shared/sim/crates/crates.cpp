// Where crates come from, and when they go.
#include "shared/sim/crates/crates.h"

#include <cassert>
#include <optional>
#include <utility>

#include "shared/math/random.h"
#include "shared/math/whole_numbers.h"
#include "shared/sim/crates/crate_motion.h"
#include "shared/sim/entity.h"
#include "shared/sim/movement/body.h"
#include "shared/sim/movement/solids.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

static_assert(max_level_crates <= max_map_crates);

constexpr float smallest_dropped_edge = 0.5F;

/// Drops are rate-limited, as everyone is told of each. The largest crate_debt fits a byte at 128 ticks a second.
constexpr float seconds_per_drop = 0.2F;
constexpr int most_drops_at_once = 8;

constexpr Vec3 cube(float edge) {
    return {edge, edge, edge};
}

/// The nearest size that the wire carries exactly.
Vec3 crate_size(Vec3 size) {
    const auto edge = [](float metres) {
        constexpr int fewest_edge_steps = 8;
        constexpr int most_edge_steps = UINT8_MAX;
        return nearest_within<float>(metres * crate_edge_steps, fewest_edge_steps, most_edge_steps) /
               crate_edge_steps;
    };
    return {edge(size.x), edge(size.y), edge(size.z)};
}

CrateState placed_crate(const Level& level, int index) {
    const PlacedCrate& placed = level.crates[index];
    return {.position = placed.feet + Vec3{0, 0, sweep_skin},
            .size = crate_size(placed.size),
            .id = static_cast<EntityId>(first_map_crate_id + index)};
}

bool is_dropped(const CrateState& crate) {
    return crate.id >= first_dropped_crate_id;
}

std::int32_t ticks_left(const CrateState& crate, Tick now) {
    return static_cast<std::int32_t>(crate.expires - static_cast<std::uint32_t>(now));
}

bool is_lost(const Level& level, const CrateState& crate) {
    constexpr float deepest_fall = 32;
    return crate.position.z < level.bounds.low.z - deepest_fall ||
           !Box{}.grown(max_level_coordinate + deepest_fall).contains(crate.position);
}

/// Where a crate of this size appears: as far up and to the side of the player as the level allows.
std::optional<Vec3> drop_point(const StepContext& context, Vec3 feet, Vec3 size, Vec3 offset) {
    const Box box = Box::standing_on(feet, size);
    const Solids solids(context, box, level_only);
    const Vec3 rise{0, 0, offset.z};
    for (const float lift : {0.0F, context.tuning.body.height}) {
        // Beside a wall or on a slope a wide crate has no room at the feet, but may have at the head.
        const Vec3 start{0, 0, std::min(lift, offset.z)};
        if (!solids.overlaps_level(box.moved(start)) && !solids.sweep(Box{feet, feet}, start).hit()) {
            const Vec3 up = start + (rise - start) * solids.sweep(box.moved(start), rise - start).fraction;
            const Vec3 aside = horizontal(offset) * solids.sweep(box.moved(up), horizontal(offset)).fraction;
            return feet + up + aside;
        }
    }
    return std::nullopt;
}

std::optional<CrateState> random_crate(const StepContext& context, const PlayerState& player) {
    Random random(context.state.seed, context.state.tick, player.id);
    const auto edge = [&] { return random.between(smallest_dropped_edge, 1.5F); };
    const Vec3 wanted = crate_size({edge(), edge(), edge()});
    const Vec3 direction = heading(static_cast<Angle>(random.next()));
    Vec3 offset = kept_in_plane(context.tuning, direction * (7 * std::sqrt(random.unit())));
    offset.z = random.between(3, 5);
    for (const Vec3 size : {wanted, cube(smallest_dropped_edge)}) {
        if (const std::optional<Vec3> position = drop_point(context, player.position, size, offset)) {
            return CrateState{.position = *position, .size = size};
        }
    }
    return std::nullopt;
}

/// Makes room under `crates.in_all`. A drop is never refused for that cap, as a client could not predict it.
void remove_oldest(const StepContext& context) {
    std::vector<CrateState>& crates = context.state.crates;
    assert(context.tuning.crates.in_all > 0);
    const auto dropped = std::ranges::find_if(crates, is_dropped) - crates.begin();
    while (std::ssize(crates) - dropped >= context.tuning.crates.in_all) {
        crates.erase(std::ranges::min_element(
            crates.begin() + dropped, crates.end(), {},
            [&](const CrateState& crate) { return ticks_left(crate, context.state.tick); }));
    }
}

}  // namespace

std::vector<CrateState> placed_crates(const Level& level) {
    std::vector<CrateState> crates;
    crates.reserve(level.crates.size() + CrateTuning().in_all);
    for (int index = 0; index < std::ssize(level.crates); ++index) {
        crates.push_back(placed_crate(level, index));
    }
    return crates;
}

void use_crate_key(const StepContext& context, PlayerState& player, bool is_pressed) {
    player.crate_debt = static_cast<std::uint8_t>(std::max(player.crate_debt - 1, 0));
    const int cost = context.tuning.ticks(seconds_per_drop);
    if (!is_pressed || player.crate_debt + cost > most_drops_at_once * cost) {
        return;
    }
    player.crate_debt = static_cast<std::uint8_t>(player.crate_debt + cost);
    const CrateTuning& tuning = context.tuning.crates;
    std::optional<CrateState> crate = tuning.per_player > 0 ? random_crate(context, player) : std::nullopt;
    if (!crate) {
        return;
    }
    crate->id = dropped_crate_id(player.id, player.crates_dropped % tuning.per_player);
    crate->warp_count = player.crates_dropped;
    // The count wraps after a whole number of turns through the player's ids, so that the next id is the oldest's.
    const int count_period = 256 - 256 % tuning.per_player;
    player.crates_dropped = static_cast<std::uint8_t>((player.crates_dropped + 1) % count_period);
    crate->expires = static_cast<std::uint32_t>(context.state.tick + context.tuning.ticks(tuning.lifetime));
    // Starts from the tick, so that its events are not taken for those of the last crate with its id.
    crate->event_count = static_cast<std::uint16_t>(context.state.tick);
    std::vector<CrateState>& crates = context.state.crates;
    std::erase_if(crates, [&](const CrateState& old) { return old.id == crate->id; });
    remove_oldest(context);
    crates.insert(std::ranges::lower_bound(crates, crate->id, {}, &CrateState::id), *crate);
    context.output.events.push_back(
        {EventKind::crate_drop, player.id, ++player.event_count, crate->id, crate->position});
}

void step_crates(const StepContext& context) {
    const Level& level = context.level;
    for (CrateState& crate : context.state.crates) {
        const CrateContacts contacts = feel_contacts(context, crate);
        if (crate.asleep && stays_asleep(context, crate, contacts)) {
            continue;
        }
        crate.size = crate_size(crate.size);
        crate.velocity = clamped_to(crate.velocity, max_crate_speed);
        move_crate(context, crate, contacts);
        const int index = crate.id - first_map_crate_id;
        if (is_lost(level, crate) && index >= 0 && index < std::ssize(level.crates)) {
            const CrateState lost = std::exchange(crate, placed_crate(level, index));
            crate.warp_count = static_cast<std::uint8_t>(lost.warp_count + 1);
            crate.event_count = lost.event_count;
        }
    }
    std::erase_if(context.state.crates, [&](const CrateState& crate) {
        return is_dropped(crate) && (ticks_left(crate, context.state.tick) <= 0 || is_lost(level, crate));
    });
}

void shove_crate(CrateState& crate, Vec3 velocity) {
    crate.velocity = clamped_to(crate.velocity + velocity, max_crate_speed);
    crate.grounded = crate.grounded && velocity.z <= 0;
    crate.afloat = crate.afloat && velocity.z <= 0;
    crate.asleep = false;
}

}  // namespace breakwater
