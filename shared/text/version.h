#pragma once

#include <string_view>

namespace breakwater {

/// The release, such as "0.1.0".
std::string_view product_version();

}  // namespace breakwater
