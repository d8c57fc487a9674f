#pragma once

#include <string>
#include <string_view>

namespace breakwater {

/// Text as a TOML string, made printable first.
std::string toml_string(std::string_view text);

}  // namespace breakwater
