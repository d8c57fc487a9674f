#pragma once

#include <string>

#include "server/admin/monitoring/status.h"

namespace breakwater {

/// In Prometheus's text format. No label holds a player's name or address.
std::string metrics_text(const Status& status);

}  // namespace breakwater
