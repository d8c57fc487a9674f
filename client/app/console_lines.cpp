#include "client/app/console_lines.h"

#include <fmt/core.h>

namespace breakwater {
namespace {

using Lines = std::vector<std::string>;

/// How the console names a seat: "#ID" for a player, and for a spectator the name in quotes, with quotes doubled.
std::string seat_word(const request::Occupant& seat) {
    if (seat.id != no_entity) {
        return fmt::format("#{}", seat.id);
    }
    std::string word = "\"";
    for (const char letter : seat.name) {
        word.append(letter == '"' ? 2 : 1, letter);
    }
    return word + "\"";
}

Lines lines_of(const request::ChangeMatch& next) {
    Lines lines;
    for (const auto& [key, value] : next.rules) {
        lines.push_back(fmt::format("rule {} {}", key, value));
    }
    if (next.plane) {
        lines.push_back(fmt::format("set game.plane {}", *next.plane));
    }
    lines.push_back(next.map.empty() ? "mode " + next.mode : fmt::format("map {} {}", next.map, next.mode));
    return lines;
}

Lines lines_of(const request::EndWarmUp& /*order*/) {
    return {"start"};
}

Lines lines_of(const request::Kick& kick) {
    return {"kick " + seat_word(kick.seat)};
}

Lines lines_of(const request::BanPlayer& ban) {
    return {fmt::format("ban {} {}h", seat_word(ban.seat), request::BanPlayer::hours)};
}

Lines lines_of(const request::AddBots& order) {
    return {fmt::format("bots add {}", order.count)};
}

Lines lines_of(const request::FillWithBots& order) {
    return {fmt::format("bots fill {}", order.players)};
}

Lines lines_of(const request::RemoveBot& /*order*/) {
    return {"bots remove"};
}

Lines lines_of(const request::SetBotSkill& order) {
    return {fmt::format("bots skill {}", name_of(order.skill))};
}

}  // namespace

std::vector<std::string> console_lines(const HostOrder& order) {
    return std::visit([](const auto& kind) { return lines_of(kind); }, order);
}

}  // namespace breakwater
