#include "server/admin/monitoring/agones.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "shared/http/http_client.h"
#include "shared/os/endpoint.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/text/input_error.h"

namespace breakwater {
namespace {

constexpr Seconds agones_patience = 0.5;
constexpr Seconds agones_timeout = 1;

}  // namespace

std::optional<std::uint16_t> agones_port() {
    const std::optional<std::string> port = environment_variable("AGONES_SDK_HTTP_PORT");
    try {
        return port ? std::optional(parse_port(*port)) : std::nullopt;
    } catch (const InputError& error) {
        throw InputError(fmt::format("AGONES_SDK_HTTP_PORT: {}", error.what()));
    }
}

class AgonesClient::Sidecar {
public:
    explicit Sidecar(std::uint16_t port) : endpoint_{loopback_address, port} {}

    void report(std::size_t players, int capacity) {
        ready_ = ready_ || post("/ready");
        if (!ready_) {
            return;
        }
        post("/health");
        // Allocate once anyone plays: a shrinking fleet may remove a server that is only ready, even if in use.
        allocated_ = allocated_ || (players > 0 && post("/allocate"));
        // The sidecar's contract is one field to a request, and no count above the capacity.
        if (set_counter("capacity", capacity)) {
            set_counter("count", static_cast<int>(players));
        }
    }

    bool post(const std::string& path) { return send("POST", path, "{}"); }

private:
    bool set_counter(const std::string& field, int value) {
        const std::string path = "/v1beta1/counters/players";
        std::optional<int>& reported = reported_counter_[field];
        if (reported != value && send("PATCH", path, fmt::format(R"({{"{}":"{}"}})", field, value))) {
            reported = value;
        }
        return reported == value;
    }

    /// Warns once for each run of failures.
    bool send(const std::string& method, const std::string& path, const std::string& json) {
        const std::optional<unsigned> status = send_json(endpoint_, method, path, json, agones_timeout);
        if (status == 200U) {
            failing_.erase(path);
            return true;
        }
        if (failing_.insert(path).second) {
            log_warning(fmt::format("the Agones sidecar {} {}",
                                    status ? fmt::format("answered {} to", *status) : "did not answer", path));
        }
        return false;
    }

    Endpoint endpoint_;
    bool ready_ = false;
    bool allocated_ = false;
    std::map<std::string, std::optional<int>> reported_counter_;
    std::set<std::string> failing_;
};

AgonesClient::AgonesClient(std::uint16_t port)
    : sidecar_(std::make_shared<Sidecar>(port)), worker_(2, agones_patience) {}

AgonesClient::~AgonesClient() {
    worker_.post([sidecar = sidecar_] { sidecar->post("/shutdown"); });
}

void AgonesClient::update(const StatusBoard& board, Seconds now) {
    if (now >= next_report_ && board.is_healthy(now) && worker_.wait_until_idle(0)) {
        next_report_ = now + 1;
        worker_.post([sidecar = sidecar_, status = board.latest()] {
            sidecar->report(status->players.size(), status->max_players);
        });
    }
}

}  // namespace breakwater
