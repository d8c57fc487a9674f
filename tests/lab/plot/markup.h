#pragma once

#include <string>
#include <string_view>

namespace breakwater::lab {

/// Escapes text for use as the content or a quoted attribute of HTML, SVG or XML.
std::string escaped(std::string_view text);

}  // namespace breakwater::lab
