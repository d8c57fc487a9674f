#include "server/admin/monitoring/metrics_server.h"

#include "server/admin/monitoring/metrics.h"
#include "shared/os/clock.h"

namespace breakwater {

HttpResponse metrics_response(const HttpRequest& request, const StatusBoard& board, Seconds now) {
    if (request.only_reads() && request.path == "/metrics") {
        return text_response(200, metrics_text(*board.latest()), "text/plain; version=0.0.4; charset=utf-8");
    }
    if (request.only_reads() && request.path == "/health") {
        return board.is_healthy(now) ? text_response(200, "ok\n") : text_response(503, "the game is not ticking\n");
    }
    return text_response(404, "GET /metrics or /health\n");
}

std::unique_ptr<HttpServer> serve_metrics(const Endpoint& local, std::shared_ptr<const StatusBoard> board) {
    return std::make_unique<HttpServer>(local, HttpLimits{}, [board = std::move(board)](HttpCall& call) {
        call.respond(metrics_response(call.request(), *board, steady_now()));
    });
}

}  // namespace breakwater
