#pragma once

#include <string>
#include <vector>

#include "shared/settings/toml_file.h"
#include "tests/lab/scenario/outcome.h"

namespace breakwater::lab {

/// A bound on one figure of a client's outcome.
struct Expectation {
    std::string key;  ///< As the scenario spells it.
    double (*measure)(const ClientOutcome&) = nullptr;
    bool is_upper = true;
    double bound = 0;
};

/// Adds those of an `[expect]` table, each in place of any with its key. Throws InputError.
void read_expectations(const TomlValue& table, std::vector<Expectation>& expectations);

/// That the client stayed in the game, and then each expectation.
std::vector<Check> judge(const ClientOutcome& client, const std::vector<Expectation>& expectations);

}  // namespace breakwater::lab
