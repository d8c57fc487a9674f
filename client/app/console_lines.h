#pragma once

#include <string>
#include <vector>

#include "client/ui/requests.h"

namespace breakwater {

/// What to type at a server's console to carry out an order.
std::vector<std::string> console_lines(const HostOrder& order);

}  // namespace breakwater
