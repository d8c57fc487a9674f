// A fixed table of things that users choose by name.
#pragma once

#include <array>

#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {

template <class Value>
struct Named {
    std::string_view name;  ///< In lower case.
    Value value;
};

template <class Value, std::size_t Size>
std::vector<std::string> names_in(const std::array<Named<Value>, Size>& table) {
    std::vector<std::string> names;
    names.reserve(Size);
    for (const Named<Value>& entry : table) {
        names.emplace_back(entry.name);
    }
    return names;
}

/// Throws InputError, with the choices, if there is no such name. `kind` is what the table holds, such as "mode".
template <class Value, std::size_t Size>
Value pick_named(const std::array<Named<Value>, Size>& table, std::string_view name, const std::string& kind) {
    for (const Named<Value>& entry : table) {
        if (entry.name == lower_case(trimmed(name))) {
            return entry.value;
        }
    }
    throw InputError("unknown " + kind + " " + in_quotes(name) + suggestion(name, names_in(table)) +
                     ": choose one of " + comma_separated(names_in(table)));
}

}  // namespace breakwater
