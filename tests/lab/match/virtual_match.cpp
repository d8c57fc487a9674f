#include "tests/lab/match/virtual_match.h"

#include <cmath>

#include "shared/sim/fields.h"
#include "tests/lab/match/witness.h"

namespace breakwater::lab {
namespace {

constexpr Seconds poll_interval = 0.001;

class NoMode final : public Mode {
public:
    [[nodiscard]] std::string_view name() const override { return "sandbox"; }
    void on_join(ModeHost& /*host*/, EntityId /*player*/) override {}
    void on_leave(ModeHost& /*host*/, EntityId /*player*/) override {}
    void after_tick(ModeHost& /*host*/) override {}
    [[nodiscard]] Scoreboard scoreboard() const override { return {}; }
};

class StandStill final : public Controller {
public:
    Controls next(const Situation& /*situation*/) override { return {}; }
};

}  // namespace

/// The server's maps, already parsed, so that clients need not load them again.
class VirtualMatch::KnownMaps final : public MapStore {
public:
    std::shared_ptr<const GameMap> find(const std::string& /*name*/, std::uint64_t hash) override {
        const auto found = std::ranges::find(maps_, hash, [](const auto& map) { return map->hash; });
        return found != maps_.end() ? *found : nullptr;
    }

    void keep(std::shared_ptr<const GameMap> map) override {
        if (!find(map->name, map->hash)) {
            maps_.push_back(std::move(map));
        }
    }

private:
    std::vector<std::shared_ptr<const GameMap>> maps_;
};

/// A client with its own clock. It stands between the client and its link, which keeps the match's clock.
class VirtualMatch::Attendee final : public Transport {
public:
    Attendee(ClientSetup chosen, MemoryTransport& wired)
        : setup(std::move(chosen)), link(wired), client(*this, *setup.controller, setup.options) {}

    std::optional<NetEvent> poll(Seconds /*now*/) override { return link.poll(updated_at_); }
    void send(PeerId peer, Channel channel, Bytes message) override { link.send(peer, channel, message); }
    void flush(Seconds /*now*/) override { link.flush(updated_at_); }
    void disconnect(PeerId peer) override { link.disconnect(peer); }
    bool redial() override { return link.redial(); }
    [[nodiscard]] PeerStatus status(PeerId peer) const override { return link.status(peer); }
    [[nodiscard]] Traffic traffic() const override { return link.traffic(); }

    void sleep_until(Seconds time) { wakes_at_ = std::max(wakes_at_, time); }

    /// Makes the updates that fall from `start` up to `end`.
    void run(Seconds start, Seconds end) {
        for (Seconds due = next_update(start); due < end; due = next_update(start)) {
            updated_at_ = due;
            wakes_at_ = due + poll_interval / 2;
            if (client.phase() != ClientPhase::ended) {
                const Seconds tick_was_due = client.next_tick_time();
                client.update(due * setup.clock_rate);
                if (after_update) {
                    after_update(tick_was_due);
                }
            }
            // An ended client's transport lingers, so that its farewell gets out.
            while (client.phase() == ClientPhase::ended && link.poll(due)) {
            }
        }
    }

    const ClientSetup setup;
    MemoryTransport& link;
    std::function<void(Seconds)> after_update;

private:
    [[nodiscard]] Seconds next_update(Seconds earliest) const {
        constexpr Seconds longest_sleep = 0.02;
        Seconds due = std::min(link.next_arrival(), updated_at_ + longest_sleep);
        if (client.phase() == ClientPhase::playing) {
            due = std::min(due, client.next_tick_time() / setup.clock_rate);
        }
        return std::ceil(std::max({due, wakes_at_, earliest}) / poll_interval) * poll_interval;
    }

    Seconds updated_at_ = setup.join_at;
    Seconds wakes_at_ = setup.join_at;

public:
    Client client;  ///< Last, as it may use the transport at once.
};

VirtualMatch::VirtualMatch(MatchSetup match, ServerOptions options, BotOptions bots)
    : network_(options.seed),
      maps_(std::make_unique<KnownMaps>()),
      witness_(std::make_unique<Witness>()),
      bots_(bots) {
    options.before_tick = [this, also = std::move(options.before_tick)](const TickCauses& causes) {
        witness_->before_tick(causes);
        if (also) {
            also(causes);
        }
    };
    if (!options.start_position) {
        options.start_position = [this](const std::string& name) -> std::optional<Vec3> {
            const auto guest = std::ranges::find_if(
                guests_.rbegin(), guests_.rend(), [&](const auto& one) { return one->setup.options.name == name; });
            return guest != guests_.rend() ? (*guest)->setup.at : std::nullopt;
        };
    }
    server_ = std::make_unique<Server>(network_.server(), std::move(options), prepared(std::move(match)));
}

VirtualMatch::~VirtualMatch() = default;

int VirtualMatch::add_client(ClientSetup setup) {
    guests_.push_back(new_guest(client_count(), std::move(setup)));
    return client_count() - 1;
}

void VirtualMatch::replace_client(int number, ClientSetup setup) {
    const MemoryTransport& old_link = transport(number);
    guests_[number] = new_guest(number, std::move(setup));
    network_.remove(old_link);
}

std::unique_ptr<VirtualMatch::Attendee> VirtualMatch::new_guest(int number, ClientSetup setup) {
    if (!setup.controller) {
        setup.controller = std::make_shared<StandStill>();
    }
    if (setup.options.name == ClientOptions().name) {
        setup.options.name = "bot-" + std::to_string(number + 1);
    }
    if (setup.has_map && setup.options.maps == nullptr) {
        setup.options.maps = maps_.get();
    }
    if (!setup.options.find_cause) {
        setup.options.find_cause = [this](const Dispute& dispute) { return witness_->find_cause(dispute); };
    }
    setup.join_at = std::max(setup.join_at, now_);
    MemoryTransport& link = network_.connect(setup.link);
    return std::make_unique<Attendee>(std::move(setup), link);
}

void VirtualMatch::watch_client(int number, std::function<void(Seconds)> after_update) {
    guests_.at(number)->after_update = std::move(after_update);
}

void VirtualMatch::run_for(Seconds seconds, const std::function<void()>& after_tick) {
    run_until(
        [&] {
            if (after_tick) {
                after_tick();
            }
            return false;
        },
        seconds);
}

bool VirtualMatch::run_until(const std::function<bool()>& done, Seconds limit) {
    constexpr Seconds rounding = 1e-6;  // So that rounding in a sum of times never adds a tick.
    const Seconds end = now_ + limit;
    while (next_tick_ < end - rounding) {
        update_clients_until(next_tick_);
        server_->tick(now_);
        bots_.play(*server_);
        next_tick_ += 1.0 / server_->simulation().rules().tuning.tick_rate;
        if (done()) {
            return true;
        }
    }
    update_clients_until(end);
    return false;
}

bool VirtualMatch::run_until_playing(Seconds limit) {
    const auto count = [this](ClientPhase phase) {
        return std::ranges::count(guests_, phase, [](const auto& guest) { return guest->client.phase(); });
    };
    run_until([&] { return count(ClientPhase::playing) + count(ClientPhase::ended) == client_count(); }, limit);
    return count(ClientPhase::playing) == client_count();
}

void VirtualMatch::change_match(MatchSetup match) {
    server_->change_match(prepared(std::move(match)));
}

void VirtualMatch::stall_client(int number, Seconds seconds) {
    guests_.at(number)->sleep_until(now_ + seconds);
}

void VirtualMatch::stall_server(Seconds seconds) {
    next_tick_ = std::max(next_tick_, now_ + seconds);
}

void VirtualMatch::black_out(int number, Seconds seconds) {
    transport(number).conditions().blackouts.push_back({now_, seconds});
}

Client& VirtualMatch::client(int number) {
    return guests_.at(number)->client;
}

MemoryTransport& VirtualMatch::transport(int number) {
    return guests_.at(number)->link;
}

Seconds VirtualMatch::client_time(int number) const {
    return now_ * guests_.at(number)->setup.clock_rate;
}

const PlayerState* VirtualMatch::true_player(int number) const {
    const Client& client = guests_.at(number)->client;
    return client.phase() == ClientPhase::playing ? find_by_id(server_->simulation().state().players, client.id())
                                                  : nullptr;
}

std::optional<PlayerReport> VirtualMatch::report(int number) const {
    const std::string& name = guests_.at(number)->client.name();
    for (const std::vector<PlayerReport>& reports : {server_->players(), server_->departed_players()}) {
        const auto found = std::ranges::find(reports.rbegin(), reports.rend(), name, &PlayerReport::name);
        if (found != reports.rend()) {
            return *found;
        }
    }
    return std::nullopt;
}

bool VirtualMatch::is_exact(int number) const {
    const PlayerState* actual = true_player(number);
    const PlayerState* predicted = guests_.at(number)->client.predicted_player(server_->simulation().state().tick);
    return actual != nullptr && predicted != nullptr && identical(*actual, *predicted);
}

MatchSetup VirtualMatch::prepared(MatchSetup match) {
    if (!match.mode) {
        match.mode = std::make_unique<NoMode>();
    }
    maps_->keep(match.map);
    return match;
}

// Clients meet only through the server, so between its ticks each can be run on its own.
void VirtualMatch::update_clients_until(Seconds time) {
    for (const auto& guest : guests_) {
        guest->run(now_, time);
    }
    now_ = std::max(now_, time);
}

}  // namespace breakwater::lab
