#include "tests/lab/scenario/outcome.h"

#include <fmt/core.h>

#include <cmath>

namespace breakwater::lab {
namespace {

struct CauseWords {
    std::string_view name;
    std::string_view meaning;
};

CauseWords words_for(MismatchCause cause) {
    switch (cause) {
        case MismatchCause::late_input:
            return {"late_input", "a late input, which the server had to step without"};
        case MismatchCause::another_player:
            return {"another_player", "another player, who touched this one or moved the water, a crate or a door"};
        case MismatchCause::server_command:
            return {"server_command", "the server, which changed the player"};
        case MismatchCause::another_crate:
            return {"another_crate", "a crate that this client does not simulate"};
        case MismatchCause::lost_news:
            return {"lost_news", "lost snapshots, which left the water or a door out of date"};
        case MismatchCause::unproven:
            return {"unproven", "unproven, as the lab no longer had the server's side of that tick"};
        case MismatchCause::different_rules:
            break;
    }
    return {"different_rules", "different rules, as both sides had the same input and stepped it differently"};
}

}  // namespace

void ErrorCounts::add(float metres) {
    ++counts_[static_cast<int>(std::lround(metres * 1000))];
}

void ErrorCounts::add(const ErrorCounts& more) {
    for (const auto& [error, count] : more.counts_) {
        counts_[error] += count;
    }
}

double ErrorCounts::p95() const {
    std::int64_t all = 0;
    for (const auto& [error, count] : counts_) {
        all += count;
    }
    std::int64_t within = 0;
    for (const auto& [error, count] : std::map(counts_.begin(), counts_.end())) {
        within += count;
        if (within * 100 >= all * 95) {
            return error / 1000.0;
        }
    }
    return 0;
}

std::vector<std::string> Outcome::failures() const {
    std::vector<std::string> lines;
    for (const ClientOutcome& client : clients) {
        for (const Check& check : client.checks) {
            if (!check.passed) {
                lines.push_back(fmt::format("{}: {}: {}", client.name, check.name, check.detail));
            }
        }
    }
    return lines;
}

std::string_view name_of(MismatchCause cause) {
    return words_for(cause).name;
}

// Nine digits tell any two floats apart.
std::string describe(const Mismatch& mismatch) {
    return fmt::format("tick {}: {} was predicted as {:.9g} and was {:.9g}. Cause: {}.", mismatch.tick,
                       mismatch.field, mismatch.predicted, mismatch.actual, words_for(mismatch.cause).meaning);
}

}  // namespace breakwater::lab
