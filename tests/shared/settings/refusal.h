#pragma once

#include <string>

#include "shared/text/input_error.h"

namespace breakwater::testing {

/// The message of the InputError that `action` throws, or "accepted".
template <class Action>
std::string refusal_of(const Action& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace breakwater::testing
