#pragma once

#include <span>
#include <string>
#include <vector>

#include "shared/settings/toml_file.h"
#include "shared/text/named.h"
#include "tests/lab/scenario/outcome.h"

namespace breakwater::lab {

/// The measures of what a player sees of a fight, by their names in JSON and in expectations.
std::span<const Named<double (*)(const ClientOutcome&)>> fight_measures();

/// The measures of what a player sees of the ball, named in the same way.
std::span<const Named<double (*)(const ClientOutcome&)>> ball_measures();

/// A bound on one figure of a client's outcome.
struct Expectation {
    std::string key;  ///< As the scenario spells it.
    double (*measure)(const ClientOutcome&) = nullptr;
    bool is_upper = true;
    double bound = 0;
};

/// Adds the expectations of an `[expect]` table, each replacing any with the same key. Throws InputError.
void read_expectations(const TomlValue& table, std::vector<Expectation>& expectations);

/// Checks that the client stayed in the game, and then checks each expectation.
std::vector<Check> judge(const ClientOutcome& client, const std::vector<Expectation>& expectations);

}  // namespace breakwater::lab
