#pragma once

#include <string>
#include <string_view>

namespace breakwater {

/// Equal for names that would be taken for each other on a screen, in the manner of Unicode's "skeleton" (UTS #39).
/// It knows invisible characters, kinds of space and dash, accents, and the Greek and Cyrillic twins of Latin
/// letters. `name` must be valid UTF-8.
std::string look_of(std::string_view name);

}  // namespace breakwater
