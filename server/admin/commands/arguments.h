#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "server/core/server.h"

namespace breakwater {

/// A command line, taken from left to right.
class Arguments {
public:
    explicit Arguments(std::string_view line);

    [[nodiscard]] bool empty() const { return rest_.empty(); }
    [[nodiscard]] bool is_at_quote() const { return rest_.starts_with('"'); }

    /// The next word, or the next phrase in double quotes, in which two quotes stand for one. Empty at the end.
    std::string word();

    /// All that is left, as it was typed.
    std::string rest();

    /// All that is left, without the quotes if they are round the whole of it.
    std::string phrase();

    /// Takes "#ID", or the longest player's name that comes next, as RCON clients often drop a name's quotes.
    std::optional<PlayerReport> player(std::span<const PlayerReport> players);

    /// Takes a time such as "30m", "12h" or "7d" if one is next, and gives its seconds. Throws InputError for any
    /// other number that is not in quotes.
    std::optional<std::int64_t> duration();

    /// Takes such a time from the end of the line, if one is there and not in quotes.
    std::optional<std::int64_t> closing_duration();

private:
    void skip(std::size_t count);

    std::string_view rest_;
};

}  // namespace breakwater
