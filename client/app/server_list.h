#pragma once

#include <span>
#include <string>

#include "shared/query/lan_search.h"

namespace breakwater {

/// What `--list` prints: a heading, and a line for each server that starts with its address.
std::string server_table(std::span<const FoundServer> servers);

}  // namespace breakwater
