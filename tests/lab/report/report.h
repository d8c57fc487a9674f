// Outcomes, for people and for programs. The same outcomes always give the same bytes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tests/lab/scenario/outcome.h"

namespace breakwater::lab {

/// One scenario, played at each latency and loss.
struct Sweep {
    std::string name;
    std::vector<double> latencies_ms;
    std::vector<double> losses;
    std::vector<Outcome> cells;  ///< Row by row, with a row for each latency.

    [[nodiscard]] const Outcome& at(std::size_t row, std::size_t column) const {
        return cells[row * losses.size() + column];
    }
};

/// A figure that a sweep tabulates, of the client that fared worst.
struct SweepFigure {
    const char* title;
    double (*of)(const ClientOutcome&);

    [[nodiscard]] double worst(const Outcome& outcome) const;
};

std::span<const SweepFigure> sweep_figures();

/// A table's cells as text, with its heading first.
using Rows = std::vector<std::vector<std::string>>;

Rows client_rows(const Outcome& outcome);

/// What each client showed of the fight. Empty if no player met another.
Rows fight_rows(const Outcome& outcome);

/// Empty if nobody saw a ball in play.
Rows ball_rows(const Outcome& outcome);

/// A row for each seed. Empty if the mode was not polo.
Rows polo_rows(const Outcome& outcome);

Rows sweep_rows(const Sweep& sweep, const SweepFigure& figure);

std::string to_text(const Outcome& outcome);
std::string to_text(const Sweep& sweep);

std::string to_json(const Outcome& outcome);
std::string to_json(std::span<const Outcome> outcomes);
std::string to_json(const Sweep& sweep);

/// One page that loads nothing else, and runs no script.
std::string to_html(std::span<const Outcome> outcomes);
std::string to_html(const Sweep& sweep);

/// A suite for each outcome, with a case for each check of each client.
std::string to_junit(std::span<const Outcome> outcomes);

}  // namespace breakwater::lab
