// What `run` and `sweep` share: their files, and their progress.
#pragma once

#include <functional>
#include <span>

#include "tests/lab/commands.h"
#include "tests/lab/scenario/play.h"

namespace breakwater::lab {

/// Throws InputError now, rather than after a long run, if a file could not be written.
void check_outputs(const Outputs& outputs);

/// Writes the files that were asked for.
void write_outputs(const Outputs& outputs, std::span<const Outcome> outcomes,
                   const std::function<std::string()>& html);

/// Plays the `number`th of `count` runs, from 1, and shows its progress and then its speed on standard error.
Outcome play_with_progress(const Scenario& scenario, std::size_t number, std::size_t count,
                           PlayOptions options = {});

}  // namespace breakwater::lab
