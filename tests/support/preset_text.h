#pragma once

#include <string>

#include "shared/settings/figure.h"

namespace breakwater::testing {

/// A preset that gives exactly these figures.
inline std::string preset_text(Tuning tuning) {
    std::string text;
    for (const Figure& figure : figures_of(tuning)) {
        text += std::string(figure.setting.key) + " = " + figure.text() + "\n";
    }
    return text;
}

}  // namespace breakwater::testing
