// The parts of reading a scenario that its sections share.
#pragma once

#include "shared/text/input_error.h"
#include "tests/lab/scenario/scenario.h"

namespace breakwater::lab {

/// Calls `read`, and gives any InputError from it the file and line of `value`.
template <class Read>
auto blaming(const TomlValue& value, const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        value.fail(error.what());
    }
}

/// `conditions` as changed by a table of figures, or by a profile's name.
LinkConditions read_network(const TomlValue& network, LinkConditions conditions);

/// Changes a Tuning by a table of settings. Throws InputError if that would make `base` impossible.
std::function<void(Tuning&)> read_tuning_change(const TomlValue& settings, const Tuning& base);

/// The `[[event]]` list of a scenario whose other parts have been read.
std::vector<ScenarioEvent> read_events(const TomlValue& list, const Scenario& scenario);

}  // namespace breakwater::lab
