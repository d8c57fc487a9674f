#pragma once

#include "server/admin/monitoring/status.h"
#include "shared/http/http_server.h"

namespace breakwater {

/// What /metrics and /health say at `now`.
HttpResponse metrics_response(const HttpRequest& request, const StatusBoard& board, Seconds now);

/// Serves metrics from a thread that never waits for the game, so /health can say that the game is stuck. Throws
/// std::runtime_error, naming the address and port.
std::unique_ptr<HttpServer> serve_metrics(const Endpoint& local, std::shared_ptr<const StatusBoard> board);

}  // namespace breakwater
