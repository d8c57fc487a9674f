#pragma once

#include "shared/net/bits.h"
#include "shared/sim/input.h"

namespace breakwater {

/// The inputs of consecutive ticks, each as its difference from what those before it suggest: that the keys stay as
/// they are, and that the view goes on turning at the same rate. docs/protocol.md has the format.
class InputRun {
public:
    /// The first input is written against `base`, which may be of any earlier tick.
    explicit InputRun(const Input& base = {}) : last_(base) {}

    void write(BitWriter& out, const Input& input);

    /// The result may be one that no player could give: see is_possible().
    Input read(BitReader& in);

private:
    [[nodiscard]] Input expected() const;
    void note(const Input& input);

    Input last_;
    int yaw_step_ = 0;
    int pitch_step_ = 0;
    bool has_begun_ = false;
};

/// Whether every field is in range, as in any input that a server uses.
bool is_possible(const Input& input);

}  // namespace breakwater
