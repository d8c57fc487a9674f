#include "server/bots/crew.h"

#include <algorithm>
#include <array>

namespace breakwater {
namespace {

constexpr auto bot_names = std::to_array<std::string_view>(
    {"Bosun",  "Gull",   "Kelp",   "Marlin",  "Puffin", "Squall",  "Limpet", "Tern",
     "Coral",  "Skiff",  "Winkle", "Halyard", "Otter",  "Capstan", "Sprat",  "Fathom",
     "Cockle", "Dinghy", "Petrel", "Rudder",  "Urchin", "Ballast", "Shoal",  "Gannet",
     "Mizzen", "Whelk",  "Dory",   "Jetsam",  "Conger", "Bowline", "Ripple", "Cutter"});

constexpr std::string_view dummy_name = "Dummy";

/// A search for a route costs far more than the rest of a bot's tick, so the bots take turns at it.
constexpr std::size_t planners_per_tick = 3;

std::unique_ptr<Brain> brain_for(BotTask task, Skill skill, Random random, const Tuning& tuning) {
    switch (task) {
        case BotTask::wander:
            return make_wander_brain(random);
        case BotTask::polo:
            return make_polo_brain(random, skill, static_cast<int>(bot_lead_ticks(tuning)));
        case BotTask::race:
            return make_racing_brain(random, skill);
        case BotTask::stand:
        case BotTask::block:
            return make_dummy_brain(task == BotTask::block);
        default:
            return make_brawling_brain(random, skill);
    }
}

}  // namespace

void Crew::play(Server& server) {
    dismissed_.clear();
    if (epoch_ != server.epoch()) {
        epoch_ = server.epoch();
        for (Bot& bot : bots_) {
            bot.pilot.reset();
        }
    }
    muster(server);
    if (bots_.empty()) {
        return;
    }
    foresee_bodies(server.simulation(), outlook_);
    const BotTask task = server.mode().bot_orders().task;
    first_planner_ = (first_planner_ + planners_per_tick) % bots_.size();
    for (std::size_t turn = 0; turn < bots_.size(); ++turn) {
        Bot& bot = bots_[(first_planner_ + turn) % bots_.size()];
        brief(bot, server, task);
        bot.pilot->play(server, outlook_, turn < planners_per_tick);
    }
}

void Crew::brief(Bot& bot, const Server& server, BotTask task) {
    if (bot.pilot && bot.briefing == std::pair(task, bot.skill)) {
        return;
    }
    bot.briefing = {task, bot.skill};
    const State& state = server.simulation().state();
    std::unique_ptr<Brain> brain =
        brain_for(task, bot.skill, Random(state.seed, state.tick, bot.number), server.latest_tuning());
    if (bot.pilot) {
        bot.pilot->change_brain(std::move(brain));
    } else {
        bot.pilot.emplace(bot.id, std::move(brain));
    }
}

void Crew::muster(Server& server) {
    std::erase_if(bots_, [&](const Bot& bot) { return !server.seats_bot(bot.id); });
    const BotOrders orders = server.mode().bot_orders();
    const bool wants_dummies = orders.dummies.has_value();
    while (!bots_.empty() && bots_.back().is_dummy != wants_dummies) {
        dismiss(server, std::prev(bots_.end()), "the mode has changed");
    }
    const int count = wanted(server, orders);
    while (std::ssize(bots_) > count) {
        dismiss(server, next_to_leave(server), "there are enough players");
    }
    while (std::ssize(bots_) < count && seat(server, wants_dummies)) {
    }
}

int Crew::wanted(const Server& server, const BotOrders& orders) const {
    if (orders.dummies) {
        return std::min(*orders.dummies, max_bots);
    }
    if (options_.fill == 0) {
        return std::min(options_.extra, max_bots);
    }
    const int people = server.seated_people();
    const int count = std::max(options_.fill - people, 0) + options_.extra;
    const bool evens_teams = orders.has_teams && count == 0 && people > options_.fill && people % 2 == 1;
    return evens_teams ? 1 : std::min(count, max_bots);
}

/// The newest bot of the larger team. Between equal teams it is from the one with more bots, so people play each
/// other.
std::vector<Crew::Bot>::iterator Crew::next_to_leave(const Server& server) {
    const std::vector<PlayerState>& players = server.simulation().state().players;
    const auto team_of = [&](const Bot& bot) {
        const PlayerState* player = find_by_id(players, bot.id);
        return player != nullptr ? player->team : no_team;
    };
    const auto strength_of_team = [&](const Bot& bot) {
        const TeamId team = team_of(bot);
        const auto is_staying = [&](const PlayerState& player) {
            return player.team == team && std::ranges::count(dismissed_, player.id) == 0;
        };
        return std::pair(std::ranges::count_if(players, is_staying), std::ranges::count(bots_, team, team_of));
    };
    return std::prev(std::ranges::max_element(bots_.rbegin(), bots_.rend(), {}, strength_of_team).base());
}

bool Crew::seat(Server& server, bool is_dummy) {
    std::size_t number = 0;
    while (std::ranges::count(bots_, number, &Bot::number) > 0) {
        ++number;
    }
    const std::optional<PlayerReport> report =
        server.add_bot(is_dummy ? dummy_name : bot_names[number % bot_names.size()]);
    if (report) {
        bots_.push_back({.id = report->id,
                         .name = report->name,
                         .number = number,
                         .skill = options_.skill,
                         .is_dummy = is_dummy});
    }
    return report.has_value();
}

void Crew::dismiss(Server& server, std::vector<Bot>::iterator bot, std::string_view reason) {
    server.kick(bot->name, reason);
    dismissed_.push_back(bot->id);
    bots_.erase(bot);
}

void Crew::set_numbers(Server& server, int fill, int extra) {
    options_.fill = fill;
    options_.extra = extra;
    muster(server);
}

void Crew::remove(Server& server, int count) {
    muster(server);
    lower_numbers(server, count);
    muster(server);
}

bool Crew::remove(Server& server, std::string_view name) {
    muster(server);
    const auto bot = std::ranges::find(bots_, name, &Bot::name);
    if (bot == bots_.end() || bot->is_dummy) {
        return false;
    }
    lower_numbers(server, 1);
    dismiss(server, bot, "the host removed it");
    return true;
}

/// Counts down from the bots that are seated, as a full server may hold fewer than were asked for.
void Crew::lower_numbers(const Server& server, int count) {
    const int people = server.seated_people();
    const int left = std::max(static_cast<int>(bots_.size()) - count, 0);
    const int fillers = std::max(options_.fill - people, 0);
    options_.extra = std::max(left - fillers, 0);
    if (left < fillers || left == 0) {
        options_.fill = left == 0 ? 0 : people + left;
    }
}

void Crew::set_skill(Skill skill) {
    options_.skill = skill;
    for (Bot& bot : bots_) {
        bot.skill = skill;
    }
}

bool Crew::set_skill(std::string_view name, Skill skill) {
    const auto bot = std::ranges::find(bots_, name, &Bot::name);
    if (bot != bots_.end()) {
        bot->skill = skill;
    }
    return bot != bots_.end();
}

}  // namespace breakwater
