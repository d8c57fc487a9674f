#pragma once

#include <cstddef>
#include <string_view>

namespace breakwater {

struct Character {
    char32_t code = 0;
    std::size_t bytes = 1;  ///< Its length in UTF-8.
};

/// The character that `text`, which is not empty, starts with. A byte that starts no valid UTF-8 reads as NUL.
Character first_character(std::string_view text);

}  // namespace breakwater
