// Between the simulation's types and the structs of schemas/packed_state.fbs. Unpacking any bytes gives a usable
// value.
#pragma once

#include "schemas/packed_state.h"
#include "shared/sim/entity.h"
#include "shared/sim/events.h"
#include "shared/sim/input.h"

namespace breakwater {

/// A position's axes in 1/256 m. Steps past the 21 bits of an axis wrap round. The top bit of `fine` is left clear.
using PositionSteps = std::array<std::int32_t, 3>;
PackedPosition position_at(const PositionSteps& steps);
PositionSteps steps_of(const PackedPosition& position);
constexpr std::uint16_t frozen_bit = 1U << 15U;

/// The position comes back as rounded_to_wire() gives it, within 4,096 m of the origin.
PackedPosition pack(Vec3 position);
Vec3 unpack(const PackedPosition& position);

/// Ids from outside must still be checked against entity_id_count.
PackedEntity pack(const Entity& entity);
Entity unpack(const PackedEntity& entity);

/// Leaves zeros in the bits that release 0.1.0 did not use.
void erase_team_and_combo(PackedEntity& entity);

/// An input's `late_directions` and `neighbours` are the server's to set, and do not travel in this form.
PackedInput pack(const Input& input, std::uint16_t predicted_hash = 0);
Input unpack(const PackedInput& input);

PackedSplash pack(const Splash& splash, int age = 0);
Splash unpack(const PackedSplash& splash);

/// Event::number does not travel. An unknown kind comes back as a footstep.
PackedEvent pack(const Event& event);
Event unpack(const PackedEvent& event);

/// The tick nearest to `near` that has these low bits.
template <class Bits>
constexpr Tick restore_tick(Bits low_bits, Tick near) {
    return near + static_cast<std::make_signed_t<Bits>>(static_cast<Bits>(low_bits - static_cast<Bits>(near)));
}

}  // namespace breakwater
