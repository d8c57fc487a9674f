#pragma once

#include <string>
#include <variant>
#include <vector>

#include "shared/sim/tuning.h"

namespace breakwater {

/// One of a Tuning's figures, whatever its type. The Tuning must outlive it.
struct Figure {
    Setting setting;
    std::variant<bool*, int*, float*> place;

    [[nodiscard]] bool is_flag() const { return std::holds_alternative<bool*>(place); }
    [[nodiscard]] double value() const;

    /// The value as a preset spells it. It reads back to the same bits.
    [[nodiscard]] std::string text() const;

    /// Such as "a whole number from 20 to 128".
    [[nodiscard]] std::string allowed() const;

    /// Throws InputError unless the value is allowed.
    void set(double value) const;
};

/// In the order of their declaration.
std::vector<Figure> figures_of(Tuning& tuning);

}  // namespace breakwater
