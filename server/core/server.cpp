#include "server/core/server.h"

#include <cassert>
#include <utility>

#include "server/core/match.h"
#include "shared/net/prefetch.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

/// A flood waits in the socket rather than holding up the tick.
constexpr int most_events_per_receive = 8 * max_players;

constexpr std::size_t most_members_fetched = 128;
constexpr Tick timeout_interval = 30;
constexpr std::size_t most_waiting_admin_lines = 64;

}  // namespace

/// Routes each message to the doorway, the membership or the match.
class Server::Core {
public:
    Core(Transport& plain, ServerOptions server_options, MatchSetup setup)
        : options(std::move(server_options)),
          transport(plain),
          doorway(transport, options, counters),
          members(transport, options, counters),
          venue{transport, options, members, counters},
          match(std::make_unique<Match>(venue, std::move(setup), 0, options.first_tick)) {}

    void receive(Seconds time) {
        // Arrival times are not known, so take the middle of the time since the last receive, of one tick at most.
        const Seconds arrived = (std::max(std::exchange(now, time), time - match->latest_tuning().dt()) + time) / 2;
        // Inputs come in no order, so all that they will touch is fetched first, as far as the cache can hold it.
        const auto fetched = std::span(members.all()).first(std::min(members.all().size(), most_members_fetched));
        std::ranges::for_each(fetched, [](const auto& member) { prefetch(member.get()); });
        std::ranges::for_each(fetched, [](const auto& member) { member->inputs.prefetch_waiting(); });
        for (int count = 0; count < most_events_per_receive; ++count) {
            const std::optional<NetEvent> event = transport.poll(now);
            if (!event) {
                break;
            }
            route(*event, arrived);
        }
        for (const Doorway::Entrant& entrant : doorway.admit(now, venue.pace)) {
            if (Member* member = members.add(entrant, now)) {
                // One who comes back to their seat may have chosen another name meanwhile.
                if (member->seat().wanted_name != entrant.join.name) {
                    match->rename(*member, entrant.join.name);
                }
                match->offer(*member, now);
            }
        }
    }

    [[nodiscard]] std::vector<PlayerReport> reports_of(const std::function<bool(const Seat&)>& is_wanted) const {
        std::vector<PlayerReport> reports;
        for (const auto& member : members.all()) {
            if (is_wanted(member->seat())) {
                reports.push_back(member->report());
            }
        }
        return reports;
    }

    ServerOptions options;
    ServerCounters counters;
    SealedTransport transport;
    Doorway doorway;
    Membership members;
    Venue venue;
    std::unique_ptr<Match> match;
    std::vector<ChatLine> admin_lines;
    Seconds now = 0;

private:
    void route(const NetEvent& event, Seconds arrived) {
        Member* member = members.by_peer(event.peer);
        if (event.kind == NetEvent::Kind::connected) {
            doorway.on_connect(event.peer, now);
        } else if (event.kind == NetEvent::Kind::disconnected) {
            doorway.on_disconnect(event.peer);
            if (member != nullptr) {
                members.on_link_lost(*member, "the connection ended", now);
            }
        } else if (event.kind == NetEvent::Kind::forged) {
            ++counters.forged_messages;
            ++counters.bad_messages;
        } else if (member == nullptr) {
            doorway.on_message(event.peer, event.bytes);
        } else if (event.bytes.size() > max_client_message_bytes) {
            reject(*member, "the client sent a message that is too long");
        } else if (event.channel == Channel::state) {
            on_inputs(*member, event.bytes, arrived);
        } else {
            on_message(*member, event.bytes);
        }
    }

    void on_inputs(Member& member, Bytes bytes, Seconds arrived) {
        Membership::note_heard(member, now);
        if (!member.allowances.packets.spend(now)) {
            return;
        }
        if (member.seat().simulates ? decode_terse(bytes, packet_) : decode(bytes, packet_)) {
            match->on_inputs(member, packet_, arrived);
        } else {
            // UDP's checksum is weak, so one damaged datagram is no reason to drop a player.
            ++counters.bad_messages;
        }
    }

    void on_message(Member& member, Bytes bytes) {
        const std::optional<Message> message = decode_message(bytes);
        const auto* request = message ? std::get_if<Request>(&*message) : nullptr;
        const auto* chat = message ? std::get_if<ChatLine>(&*message) : nullptr;
        const auto* line = message ? std::get_if<AdminLine>(&*message) : nullptr;
        const auto* wish = message ? std::get_if<Wish>(&*message) : nullptr;
        if (!member.allowances.messages.spend(now)) {
            reject(member, "the client sent too many messages");
        } else if (request != nullptr) {
            match->on_request(member, *request, now);
        } else if (wish != nullptr) {
            on_wish(member, *wish);
        } else if (message && std::holds_alternative<Farewell>(*message) && member.seat().visit != 0) {
            members.on_leaving(member);
        } else if (line != nullptr &&
                   options.is_admin(member.seat().key, transport.status(member.seat().peer).carrier)) {
            if (admin_lines.size() < most_waiting_admin_lines) {
                admin_lines.push_back({member.seat().name, line->text});
            }
        } else if (chat == nullptr) {
            reject(member, "the client sent a message that the server cannot use");
        } else if (!member.allowances.chat.spend(now)) {
            members.send(member, ChatLine{"", "That line was not sent: you are chatting too fast."});
        } else if (chat->team != 0 && member.standing.team == 0 && !match->status().teams.empty()) {
            members.send(member, ChatLine{"", "That line was not sent: you are in no team."});
        } else if (!trimmed(chat->text).empty()) {
            venue.publish(
                {member.seat().name, chat->text, chat->team != 0 ? member.standing.team : std::uint8_t{0}});
        }
    }

    void on_wish(Member& member, const Wish& wish) {
        const Seat& seat = member.seat();
        const bool renames = wish.kind == Wish::Kind::rename && wish.text != seat.wanted_name;
        const bool switches = wish.kind == Wish::Kind::watch &&
                              (wish.value != 0) != member.wants_to_watch.value_or(seat.is_spectator());
        if (!seat.reads_status() || !member.allowances.wishes.spend(now)) {
            return;
        }
        if ((renames || switches) && !member.allowances.seat_changes.spend(now)) {
            members.send(member, ChatLine{"", "That was one change too many: try again in a few seconds."});
        } else if (renames) {
            match->rename(member, wish.text);
        } else if (switches) {
            match->ask_to_switch_seat(member, wish.value != 0);
        } else {
            match->on_wish(member, wish);
        }
    }

    void reject(Member& member, std::string_view reason) {
        ++counters.bad_messages;
        members.drop(member, {std::string(reason)});
    }

    InputPacket packet_;
};

Server::Server(Transport& transport, ServerOptions options, MatchSetup match)
    : core_(std::make_unique<Core>(transport, std::move(options), std::move(match))) {}

Server::~Server() = default;

void Server::tick(Seconds now) {
    core_->receive(now);
    const Tick count = ++core_->counters.ticks;
    if (count % timeout_interval == 0) {
        core_->members.check_times(now);
    }
    if (count % core_->venue.pace.in_company == 0) {
        core_->members.send_roster_changes();
    }
    core_->match->tick(now);
    core_->transport.flush(now);
}

void Server::change_match(MatchSetup match) {
    core_->members.sweep();
    core_->match->hand_over(match.keep_places);
    const Tick tick = simulation().state().tick;
    const auto epoch = static_cast<std::uint8_t>(core_->match->epoch() + 1);
    core_->match = std::make_unique<Match>(core_->venue, std::move(match), epoch, tick);
    for (const auto& member : core_->members.all()) {
        if (member->seat().is_connected() || member->seat().is_bot) {
            core_->match->offer(*member, core_->now);
        }
    }
    set_observer(core_->venue.observer);
}

void Server::change_tuning(const Tuning& tuning) {
    core_->match->change_tuning(tuning);
}

void Server::set_snapshot_pace(SnapshotPace pace) {
    core_->venue.pace = pace;
}

SnapshotPace Server::snapshot_pace() const {
    return core_->venue.pace;
}

void Server::queue(const Command& command) {
    core_->match->queue(command);
}

void Server::announce(std::string_view text) {
    core_->match->announce(text);
}

void Server::tell(std::string_view name, std::string_view text) {
    if (const Member* member = core_->members.by_name(name)) {
        core_->members.send(*member, ChatLine{"", printable(text, max_chat_bytes)});
    }
}

void Server::wish_for(EntityId player, const Wish& wish) {
    if (Member* member = core_->members.by_id(player)) {
        core_->match->on_wish(*member, wish);
    }
}

std::vector<ChatLine> Server::take_admin_lines() {
    return std::exchange(core_->admin_lines, {});
}

bool Server::kick(std::string_view name, std::string_view reason) {
    Member* member = core_->members.by_name(name);
    if (member != nullptr) {
        core_->members.drop(*member, {std::string(reason)});
    }
    return member != nullptr;
}

std::optional<PlayerReport> Server::add_bot(std::string_view name) {
    Member* member = core_->members.add_bot(name, core_->now);
    if (member == nullptr) {
        return std::nullopt;
    }
    core_->match->offer(*member, core_->now);
    return member->report();
}

bool Server::seats_bot(EntityId id) const {
    const Member* member = core_->members.by_id(id);
    return member != nullptr && member->seat().is_bot && member->seat().state != SeatState::gone;
}

void Server::queue_bot_input(EntityId bot, Tick tick, const Input& input) {
    assert(seats_bot(bot) && tick > simulation().state().tick);
    core_->members.by_id(bot)->inputs.add_local(tick, input, core_->now);
}

void Server::stop(std::string_view reason) {
    const Farewell farewell{std::string(reason), true};
    core_->doorway.refuse_all(farewell);
    for (const auto& member : core_->members.all()) {
        core_->members.drop(*member, farewell);
    }
    core_->transport.flush(core_->now);
}

void Server::set_observer(MatchObserver* observer) {
    core_->venue.observer = observer;
    if (observer == nullptr) {
        return;
    }
    observer->on_match(map(), simulation(), mode().name());
    for (const auto& member : core_->members.all()) {
        if (const Seat& seat = member->seat(); seat.is_playing() && !seat.is_spectator()) {
            observer->on_player({seat.id, seat.name});
        }
    }
    observer->on_status(core_->match->listed_status());
}

const ServerOptions& Server::options() const {
    return core_->options;
}

const GameMap& Server::map() const {
    return core_->match->map();
}

const Mode& Server::mode() const {
    return core_->match->mode();
}

const Simulation& Server::simulation() const {
    return core_->match->simulation();
}

const ServerCounters& Server::counters() const {
    return core_->counters;
}

std::uint8_t Server::epoch() const {
    return core_->match->epoch();
}

const Tuning& Server::latest_tuning() const {
    return core_->match->latest_tuning();
}

const MatchStatus& Server::status() const {
    return core_->match->status();
}

std::optional<std::size_t> Server::poll_leader() const {
    return core_->match->ballot().leader();
}

bool Server::match_finished() const {
    return core_->match->is_finished();
}

bool Server::is_empty() const {
    return core_->doorway.is_empty() && std::ranges::all_of(core_->members.all(), [](const auto& member) {
               return member->seat().state == SeatState::held || member->seat().is_bot;
           });
}

std::vector<PlayerReport> Server::players() const {
    return core_->reports_of(&Seat::is_connected);
}

std::vector<PlayerReport> Server::held_seats() const {
    return core_->reports_of([](const Seat& seat) { return seat.state == SeatState::held; });
}

std::vector<PlayerReport> Server::bots() const {
    return core_->reports_of([](const Seat& seat) { return seat.is_bot && seat.state != SeatState::gone; });
}

int Server::seated_people() const {
    return static_cast<int>(std::ranges::count_if(core_->members.all(), [](const auto& member) {
        const Seat& seat = member->seat();
        return !seat.is_bot && !seat.is_spectator() && seat.state != SeatState::gone;
    }));
}

std::vector<PlayerReport> Server::departed_players() const {
    std::vector<PlayerReport> reports(core_->members.departed().begin(), core_->members.departed().end());
    std::ranges::move(held_seats(), std::back_inserter(reports));
    return reports;
}

}  // namespace breakwater
