#pragma once

#include <array>
#include <span>
#include <vector>

#include "schemas/packed_state.h"
#include "server/core/notice_log.h"
#include "shared/sim/entity.h"
#include "shared/sim/tuning.h"

namespace breakwater {

/// How closely a client follows an entity. The entity is sent when dead reckoning from the tier's last sample
/// strays by `tolerance`, or after `longest_gap` ticks.
struct Tier {
    float reach;      ///< Metres from the viewer.
    float tolerance;  ///< Metres.
    int longest_gap;
    int yaw_tolerance;  ///< 256 to a turn.
};

/// Each tolerance keeps the drawn error under 5 cm, or 0.5% of the distance. Within a fighter's reach, samples also
/// come often enough to outlast a loss.
constexpr std::array tiers{Tier{3, 0.03F, 2, 4}, Tier{15, 0.049F, 8, 12}, Tier{34, 0.074F, 12, 24},
                           Tier{1e9F, 0.17F, 12, 48}};

/// Packs each entity once a tick, and decides once for each tier whether it is due. Building a client's snapshot
/// then only selects from these.
class EntityFeed {
public:
    struct Whereabouts {
        Vec3 position;
        EntityId id = no_entity;
    };

    void update(const State& state, const Tuning& tuning);

    /// In order of id.
    [[nodiscard]] std::span<const Whereabouts> bodies() const { return bodies_; }

    /// These take any id that bodies() has ever held.
    [[nodiscard]] bool exists(EntityId id) const { return records_[id].seen_at == tick_; }
    [[nodiscard]] const PackedEntity& packed(EntityId id) const { return packed_[id]; }

    /// A bit for each tier in which an entity is due this tick, and above those the same for three ticks back.
    using DueTiers = std::uint16_t;

    /// The mask for is_due() that covers the latest `ticks` ticks, from 1 to 4.
    static constexpr DueTiers tiers_within(Tick ticks) {
        static_assert(tiers.size() == 4);
        return static_cast<DueTiers>(0x1111U >> 4 * (4 - std::clamp<Tick>(ticks, 1, 4)));
    }

    [[nodiscard]] bool is_due(EntityId id, int tier, DueTiers within = 1) const {
        return (due_tiers_[id] >> tier & within) != 0;
    }

    /// packed() for each id below `count`.
    [[nodiscard]] std::span<const PackedEntity> first_packed(std::size_t count) const {
        return std::span(packed_).first(count);
    }

    /// Entities that have just appeared or teleported. Every client is sent them, as its Interest may not list them
    /// yet.
    [[nodiscard]] std::span<const PackedEntity> arrivals() const { return arrivals_; }

    /// This tick's share of the moving entities, which take turns, for clients that cannot follow them all.
    [[nodiscard]] std::span<const PackedEntity> rotation() const { return rotation_; }

    /// The entities that are at rest or gone.
    [[nodiscard]] const NoticeLog& notices() const { return notices_; }

private:
    struct Sample {
        Entity entity;
        Tick tick = 0;
    };

    struct Record {
        Tick seen_at = -1;
        Tick changed_at = 0;
        Tick arrived_at = 0;
        /// Added to the warp count, so that a reused id is not drawn gliding from its old body to the new one.
        std::uint8_t generation = 0;
        std::array<Sample, tiers.size()> last_sent;
    };

    void update(Entity entity, const Tuning& tuning);
    [[nodiscard]] bool needs_sample(const Tier& tier, const Sample& sent, const Entity& entity,
                                    const Tuning& tuning) const;
    void turn_rotation();

    Tick tick_ = -2;
    std::vector<Entity> entities_;
    std::vector<Whereabouts> bodies_;
    std::vector<Whereabouts> previous_bodies_;
    std::vector<EntityId> moving_;
    EntityId rotation_cursor_ = 0;
    std::size_t rotation_laps_ = 0;
    std::vector<PackedEntity> arrivals_;
    std::vector<PackedEntity> rotation_;
    NoticeLog notices_;

    // By id. What every snapshot reads is kept out of Record, so that it stays in the cache.
    std::vector<Record> records_;
    std::vector<PackedEntity> packed_;
    std::vector<DueTiers> due_tiers_;
};

}  // namespace breakwater
