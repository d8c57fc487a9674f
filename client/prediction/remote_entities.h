#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "shared/sim/entity.h"
#include "shared/sim/state.h"
#include "shared/sim/tuning.h"

namespace breakwater {

/// The samples that the server has sent of one entity, and where they put it at any tick.
class Track {
public:
    EntityId id;

    Track(const Entity& entity, Tick tick);

    /// Samples may come in any order. If this one moves the entity at `drawn_tick`, the picture eases to it.
    void add(const Entity& entity, Tick tick, double drawn_tick, const Tuning& tuning);
    void remove(Tick tick);

    /// Nothing before it appeared, or after it went.
    [[nodiscard]] std::optional<Entity> drawn_at(double tick, const Tuning& tuning) const;

    /// From the newest sample alone, as a prediction needs it.
    [[nodiscard]] Entity reckoned_at(Tick tick, const Tuning& tuning) const;

    /// Starts to load the samples that a tick is likely to read.
    void prefetch() const;

    [[nodiscard]] const Entity& newest() const { return sample(count_ - 1).entity; }
    [[nodiscard]] bool is_gone_by(Tick tick) const { return removed_at_ <= tick; }

private:
    struct KnownPlace {
        Tick tick = 0;
        Entity entity;
    };

    static constexpr int most_samples = 12;

    /// The oldest is number 0.
    [[nodiscard]] const KnownPlace& sample(int number) const { return samples_[(oldest_ + number) % most_samples]; }
    KnownPlace& sample(int number) { return samples_[(oldest_ + number) % most_samples]; }

    [[nodiscard]] Entity interpolated_at(double tick, const Tuning& tuning) const;
    [[nodiscard]] Vec3 easing_at(double tick) const;

    static constexpr Tick never = std::numeric_limits<Tick>::max();

    Tick first_tick_;
    Tick removed_at_ = never;
    Vec3 easing_;
    double eased_from_ = 0;
    std::uint8_t eased_warp_count_ = 0;
    int count_ = 1;
    int oldest_ = 0;
    /// A ring, from `oldest_`. It stands apart, so that a list of tracks is quick to walk and to insert into.
    std::vector<KnownPlace> samples_;
};

/// Every entity that a client knows of through snapshots.
class RemoteEntities {
public:
    void add(const Entity& entity, Tick tick, double drawn_tick, const Tuning& tuning);
    void remove(EntityId id, Tick tick);

    /// Forgets those that went long enough before `tick` for no late snapshot to bring them back.
    void prune(Tick tick);

    /// Call it as a tick's work begins. A crowd's samples do not stay in the cache from one tick to the next.
    void prefetch() const;

    /// Replaces `entities`, in order of id.
    void draw(double tick, const Tuning& tuning, std::vector<Entity>& entities) const;

    /// Null if there has been no sample of it.
    [[nodiscard]] const Track* find(EntityId id) const { return find_by_id(tracks_, id); }

    /// In order of id.
    [[nodiscard]] std::span<const Track> tracks() const { return tracks_; }

private:
    std::vector<Track> tracks_;
};

}  // namespace breakwater
