#pragma once

#include <map>
#include <string>
#include <vector>

namespace breakwater::testing {

/// Each file's text, by its path.
using SourceFiles = std::map<std::string, std::string>;

/// The C++ of the four programs.
SourceFiles product_sources();

/// The value of an expression such as "max_players - 1", with its constants read from the text of `files`. Most
/// limits are private to one file or function, so no test could include them.
///
/// A plain name is the only constexpr of that name. "FILE:NAME" is whatever is initialised under that name in that
/// file, constexpr or not. A name that stands alone may be a list in braces, and then gives each of its values.
/// Throws std::runtime_error for whatever it cannot be sure of.
std::vector<double> constant_values(const SourceFiles& files, const std::string& expression);

}  // namespace breakwater::testing
