// The commands that send players away, and keep them out.
#include <fmt/core.h>

#include <algorithm>

#include "server/admin/commands/handlers.h"
#include "shared/net/identity.h"
#include "shared/os/clock.h"
#include "shared/os/log.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

/// Takes what is to be banned: an address, a range, a key or a player.
Ban take_subject(const CommandTarget& target, Arguments& arguments) {
    // A player's name may look like an address, a range or a key. In quotes, it means the player.
    const bool quotes_a_player = arguments.is_at_quote() && Arguments(arguments).player(clients_of(target.game));
    const std::string word = quotes_a_player ? "" : Arguments(arguments).word();
    if (const std::optional<AddressRange> range = parse_address_range(word)) {
        arguments.word();
        return {.address = to_string(*range)};
    }
    if (const std::optional<std::string> key = parse_fingerprint(word)) {
        arguments.word();
        return {.key = *key};
    }
    if (const std::size_t slash = word.find('/');
        slash != std::string::npos && parse_address(word.substr(0, slash))) {
        throw InputError(in_quotes(word) + " is not a range: give 0 to 32 bits after the slash, as in 10.0.0.0/8");
    }
    const PlayerReport player = take_player(target, arguments);
    if (target.host_plays_on_loopback && is_loopback(parse_address(player.address).value_or(any_address))) {
        if (player.key.empty()) {
            throw InputError(player.name + " has no key, and a ban of their address would keep out the host too");
        }
        return {.name = player.name, .key = player.key};
    }
    return {.address = player.address, .name = player.name, .key = player.key};
}

Lines impose(const CommandTarget& target, Ban ban, Arguments& arguments) {
    const std::int64_t now = unix_time();
    std::optional<std::int64_t> seconds = arguments.duration();
    seconds = seconds ? seconds : arguments.closing_duration();
    ban.until = seconds ? now + *seconds : 0;
    ban.reason = printable(arguments.phrase(), max_ban_reason_bytes);
    const std::string problem = target.bans.add(ban, now);
    enforce_bans(target.game, target.bans);
    Lines lines{fmt::format("banned {}: {}", ban.subject(), ban.explanation(now))};
    if (!ban.address.empty() && !ban.key.empty()) {
        lines.push_back(fmt::format("and {}'s key {}, at any address", ban.name, short_fingerprint(ban.key)));
    }
    if (!problem.empty()) {
        lines.push_back("not saved yet, so a restart would lift it: " + problem);
        log_warning(fmt::format("the ban of {} is {}", ban.subject(), lines.back()));
    }
    return lines;
}

}  // namespace

std::vector<PlayerReport> clients_of(LiveGame& game) {
    const LiveGame::Held held = game.hold();
    std::vector<PlayerReport> clients = held.server.players();
    std::ranges::move(held.server.held_seats(), std::back_inserter(clients));
    return clients;
}

PlayerReport take_player(const CommandTarget& target, Arguments& arguments) {
    const std::vector<PlayerReport> clients = clients_of(target.game);
    if (std::optional<PlayerReport> player = arguments.player(clients)) {
        return *player;
    }
    const std::vector<PlayerReport> bots = target.game.hold().server.bots();
    if (const std::optional<PlayerReport> bot = arguments.player(bots)) {
        throw InputError(bot->name + " is a bot, with no key or address; 'bots remove' sends it away");
    }
    std::vector<std::string> names(clients.size());
    std::ranges::transform(clients, names.begin(), &PlayerReport::name);
    const std::string typed = arguments.word();
    throw InputError(
        fmt::format("no player {}{}; 'status' lists them", in_quotes(typed), suggestion(typed, names)));
}

Lines kick_command(const CommandTarget& target, Arguments& arguments) {
    if (std::optional<Lines> lines = remove_named_bot(target, arguments)) {
        return *lines;
    }
    const PlayerReport player = take_player(target, arguments);
    const std::string reason = printable(arguments.phrase(), max_ban_reason_bytes);
    target.game.hold().server.kick(player.name, reason.empty() ? "you were kicked" : "you were kicked: " + reason);
    return {"kicked " + player.name};
}

Lines ban_command(const CommandTarget& target, Arguments& arguments) {
    return impose(target, take_subject(target, arguments), arguments);
}

Lines ban_key_command(const CommandTarget& target, Arguments& arguments) {
    Ban ban = take_subject(target, arguments);
    if (ban.key.empty()) {
        throw InputError("an address has no key, and nor has a plain client; 'ban' keeps out an address");
    }
    ban.address.clear();
    return impose(target, ban, arguments);
}

Lines unban_command(const CommandTarget& target, Arguments& arguments) {
    const std::int64_t now = unix_time();
    const std::string who = arguments.phrase();
    const bool was_banned = !who.empty() && target.bans.remove(who, now) > 0;
    const std::string wider_ban = target.bans.reason_for(who, now);
    if (!was_banned && wider_ban.empty()) {
        throw InputError(fmt::format("{} is not banned; 'bans' lists who is", in_quotes(who)));
    }
    const std::string still_out = fmt::format("{} is in a banned range, which 'bans' lists: {}", who, wider_ban);
    if (!was_banned) {
        throw InputError(still_out);
    }
    return wider_ban.empty() ? Lines{"unbanned " + who} : Lines{"unbanned " + who, "but " + still_out};
}

Lines bans_command(const CommandTarget& target, Arguments& /*arguments*/) {
    const std::int64_t now = unix_time();
    Lines lines;
    for (const Ban& ban : target.bans.in_force(now)) {
        const bool has_both = !ban.address.empty() && !ban.key.empty();
        lines.push_back(fmt::format("{:<15} {:<20} {}{}", ban.subject(), ban.name, ban.explanation(now),
                                    has_both ? ", with key " + short_fingerprint(ban.key) : ""));
    }
    return lines.empty() ? Lines{"nobody is banned"} : lines;
}

void enforce_bans(LiveGame& game, const BanList& bans) {
    for (const PlayerReport& client : clients_of(game)) {
        std::string reason = bans.reason_for(client.address, unix_time());
        reason = reason.empty() ? bans.reason_for(client.key, unix_time()) : reason;
        if (!reason.empty()) {
            game.hold().server.kick(client.name, "you are banned from this server: " + reason);
        }
    }
}

}  // namespace breakwater
