#include "client/prediction/snapshot_reader.h"

#include "shared/net/packing.h"

namespace breakwater {

void ClientTotals::see_players(std::span<const PackedEntity> entities, EntityId own) {
    for (const PackedEntity& entity : entities) {
        if (entity.id < max_players && entity.id != own && !players_seen[entity.id]) {
            players_seen[entity.id] = true;
            ++stats.others_seen;
        }
    }
}

std::optional<Tick> SnapshotReader::read(Bytes bytes) {
    const bool is_sound = terse_ ? terse_->decode(bytes, snapshot_) : decode(bytes, snapshot_);
    if (!is_sound || snapshot_.header.epoch != epoch_) {
        return std::nullopt;
    }
    const Tick tick = restore_tick(snapshot_.header.tick, newest_);
    const bool is_of_use = tick > first_tick_ && tick != newest_ && std::abs(tick - newest_) <= longest_leap_;
    return is_of_use ? std::optional(tick) : std::nullopt;
}

void SnapshotReader::accept(Tick tick, std::size_t bytes) {
    totals_.see_players(snapshot_.entities, player_);
    ClientStats& stats = totals_.stats;
    ++stats.snapshots;
    if (tick < newest_) {
        stats.snapshots_lost = std::max<std::int64_t>(stats.snapshots_lost - 1, 0);
    } else {
        stats.snapshots_lost += has_any() ? tick - newest_ - 1 : 0;
        newest_ = tick;
        if (terse_) {
            terse_->keep(snapshot_);
        }
    }

    const std::size_t own =
        (snapshot_.player ? sizeof(PlayerState) : 0) + snapshot_.crates.size() * sizeof(CrateState);
    const std::size_t entities = terse_ ? terse_->entity_bytes() : snapshot_.entities.size() * sizeof(PackedEntity);
    const std::size_t water =
        snapshot_.splashes.size() * sizeof(PackedSplash) + sizeof snapshot_.header.water_checksum;
    const std::size_t neighbours = snapshot_.neighbour_changes.size();
    stats.bytes.own_state += own;
    stats.bytes.entities += entities;
    stats.bytes.water += water;
    stats.bytes.neighbours += neighbours;
    stats.bytes.other += bytes - std::min(bytes, own + entities + water + neighbours);
}

}  // namespace breakwater
