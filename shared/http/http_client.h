#pragma once

#include <optional>
#include <string>

#include "shared/math/time.h"
#include "shared/os/endpoint.h"

namespace breakwater {

/// Sends one request, and waits for the status of the response. Nothing if none has come within `timeout`.
std::optional<unsigned> send_json(const Endpoint& server, const std::string& method, const std::string& path,
                                  const std::string& json, Seconds timeout);

}  // namespace breakwater
