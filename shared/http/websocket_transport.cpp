#include "shared/http/websocket_transport.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include "shared/http/websocket_link.h"
#include "shared/os/clock.h"

namespace breakwater {
namespace {

constexpr int spare_links = 96;
constexpr std::size_t links_kept_from_one_address = 16;
constexpr std::size_t most_waiting_callers = 256;

/// The sockets are not read while this many messages wait to be handed out.
constexpr std::size_t most_waiting_arrivals = 4096;

class WebSocketHost final : public WebSocketTransport {
public:
    explicit WebSocketHost(int slots) : links_(slots) {}

    void connect_to(const Endpoint& server) {
        server_ = server;
        links_.front() = WebSocketLink::connect(context_, news_, server);
    }

    bool redial() override {
        if (!server_) {
            return false;
        }
        if (links_.front()) {
            links_.front()->cut();
        }
        news_.arrivals.clear();
        connect_to(*server_);
        return true;
    }

    void welcome(Caller caller) override {
        const std::scoped_lock lock(callers_mutex_);
        if (callers_.size() < most_waiting_callers) {
            callers_.push_back(std::move(caller));
        }
    }

    std::optional<NetEvent> poll(Seconds now) override {
        if (!is_in_round_) {
            is_in_round_ = true;
            tend_links(now);
            run_ready_handlers();
        }
        while (!news_.arrivals.empty()) {
            current_ = std::move(news_.arrivals.front());
            news_.arrivals.pop_front();
            if (!links_[current_.peer]->is_dismissed()) {
                return NetEvent{current_.kind, current_.peer, current_.channel, current_.bytes};
            }
        }
        is_in_round_ = false;
        return std::nullopt;
    }

    void send(PeerId peer, Channel channel, Bytes message) override {
        if (links_[peer]) {
            links_[peer]->send(channel, message);
        }
    }

    /// send() starts a link's first write itself. Only messages queued behind that one need handlers to run.
    void flush(Seconds /*now*/) override {
        if (std::ranges::any_of(links_, [](const auto& link) { return link && link->has_backlog(); })) {
            run_ready_handlers();
        }
    }

    void disconnect(PeerId peer) override {
        if (links_[peer]) {
            links_[peer]->dismiss();
        }
    }

    [[nodiscard]] PeerStatus status(PeerId peer) const override {
        return links_[peer] ? links_[peer]->status() : PeerStatus{};
    }

    [[nodiscard]] Traffic traffic() const override { return news_.traffic; }

    void linger(Seconds timeout) override {
        const auto is_leaving = [](const auto& link) { return link && link->is_dismissed() && !link->has_ended(); };
        for (const Seconds end = steady_now() + timeout;
             steady_now() < end && std::ranges::any_of(links_, is_leaving);) {
            context_.run_one_for(to_duration(end - steady_now()));
        }
    }

private:
    /// Runs a limited number, in turn, so a flood from one peer neither holds up the tick nor starves the rest.
    void run_ready_handlers() {
        const std::size_t most_handlers = 16 * links_.size() + 256;
        for (std::size_t count = 0; count < most_handlers && news_.arrivals.size() < most_waiting_arrivals;
             ++count) {
            if (context_.poll_one() == 0) {
                return;
            }
        }
    }

    void tend_links(Seconds now) {
        for (std::shared_ptr<WebSocketLink>& link : links_) {
            // An id is reused only once poll() has handed out all of its events.
            if (link && link->has_ended() && news_.arrivals.empty()) {
                link.reset();
            } else if (link) {
                link->end_if_stuck(now);
            }
        }
        std::vector<Caller> callers;
        {
            const std::scoped_lock lock(callers_mutex_);
            callers.swap(callers_);
        }
        for (Caller& caller : callers) {
            admit(std::move(caller));
        }
    }

    void admit(Caller caller) {
        const auto from_there = static_cast<std::size_t>(std::ranges::count_if(
            links_, [&](const auto& link) { return link && link->status().address == caller.address; }));
        const auto free = std::ranges::find(links_, nullptr);
        if (free != links_.end() && from_there + links_kept_from_one_address < links_.size()) {
            *free = WebSocketLink::accept(context_, news_, static_cast<PeerId>(free - links_.begin()),
                                          std::move(caller));
        }
    }

    LinkNews news_;
    asio::io_context context_{1};
    asio::executor_work_guard<Executor> keeps_running_{context_.get_executor()};
    std::vector<std::shared_ptr<WebSocketLink>> links_;  ///< By peer. Null for a free id.
    std::optional<Endpoint> server_;
    bool is_in_round_ = false;  ///< The sockets are read once for each run of poll() that ends in nothing.
    Arrival current_;

    std::mutex callers_mutex_;
    std::vector<Caller> callers_;
};

}  // namespace

std::unique_ptr<WebSocketTransport> WebSocketTransport::serve(int max_clients) {
    return std::make_unique<WebSocketHost>(max_clients + spare_links);
}

std::unique_ptr<WebSocketTransport> WebSocketTransport::connect(const Endpoint& server) {
    auto host = std::make_unique<WebSocketHost>(1);
    host->connect_to(server);
    return host;
}

}  // namespace breakwater
