// What the screen tells a player that they can do.
#include <fmt/core.h>

#include <algorithm>

#include "client/hud/match_keys.h"
#include "client/hud/parts.h"
#include "client/hud/widgets.h"
#include "shared/sim/movement/rail.h"

namespace breakwater::hud {
namespace {

constexpr float prompt_line = 33;

/// Prompts must fit between the cards in the bottom corners.
constexpr float prompt_width = 450;

Phrase warm_up_line(const MatchView& view) {
    const MatchStatus& match = view.match;
    Phrase line;
    line.say("WARM-UP ", warm);
    if (match.traits.takes_ready) {
        line.say(fmt::format("{} of {} ready", std::ranges::count(match.players, true, &SeatStatus::is_ready),
                             match.players.size()));
    }
    if (const std::optional<int> left = view.seconds_left_of_phase()) {
        line.say(fmt::format(" Starts in {} s", *left), match.traits.takes_ready ? dim_ink : ink);
    }
    return line;
}

Phrase offers_to(const Canvas& canvas, const MatchView& view, EntityId player, const KeyLabels& keys) {
    const MatchTraits& traits = view.match.traits;
    const SeatStatus* seat = view.match.player(player);
    Phrase offers;
    if (seat == nullptr) {
        return offers;
    }
    if (traits.takes_ready) {
        offers.offer(keys[Action::ready], seat->is_ready ? "Not ready after all" : "I am ready");
    }
    if (const TeamStatus* other = view.team(seat->team % team_count + 1);
        other != nullptr && wish_for(MatchKey::team, view.match, *seat)) {
        offers.offer(keys[Action::choose], "Join " + canvas.fitted(other->name, 90, Face::bold));
    }
    if (traits.takes_restart && !traits.is_practice) {
        offers.offer(keys[Action::restart], "Restart");
    }
    if (offers.empty() || view.has_one_player()) {
        return offers;
    }
    return Phrase().say(canvas.fitted(view.name_of(player), 70, Face::bold), view.ink_of(player)).append(offers);
}

std::vector<Phrase> spectator_lines(const Canvas& canvas, const MatchView& view) {
    Phrase who;
    who.say("WATCHING ", accent);
    if (view.viewer == no_entity) {
        who.say("with a free camera");
    } else {
        who.say(canvas.fitted(view.name_of(view.viewer), 220, Face::bold), view.ink_of(view.viewer));
    }
    Phrase offers;
    offers.offer(view.keys[Action::x], "Next player").offer(view.keys.menu(), "Join the game");
    return {who, offers};
}

bool waits_for_guests(const HudModel& model) {
    const auto bots = std::ranges::count_if(model.match->players, &SeatStatus::is_bot);
    const bool is_idle = model.match->phase == MatchPhase::warm_up || model.match->phase == MatchPhase::free_play;
    return is_idle && model.host != nullptr && !model.host->addresses.empty() &&
           std::ssize(model.roster) <= std::ssize(model.worlds) + bots;
}

/// From the top down.
std::vector<Phrase> prompt_lines(const Canvas& canvas, const MatchView& view) {
    const HudModel& model = view.model;
    std::vector<Phrase> lines;
    if (model.replay) {
        return lines;
    }
    if (model.worlds.size() > 1 && !view.tuning.plane) {
        lines.push_back(Phrase().say("This game is in 3D, and two at one screen need 2D", warm));
    }
    if (waits_for_guests(model)) {
        const HostStatus& host = *model.host;
        const std::string& address = (host.web_addresses.empty() ? host.addresses : host.web_addresses).front();
        lines.push_back(Phrase().say("Others can join at").say(address, accent));
    }
    if (view.match.phase == MatchPhase::warm_up) {
        lines.push_back(warm_up_line(view));
    }
    if (model.watching) {
        std::ranges::move(spectator_lines(canvas, view), std::back_inserter(lines));
        return lines;
    }
    for (std::size_t player = 0; player < model.worlds.size(); ++player) {
        lines.push_back(offers_to(canvas, view, model.worlds[player].self, model.keys[player]));
    }
    std::erase_if(lines, [](const Phrase& line) { return line.empty(); });
    return lines;
}

struct HintLine {
    std::string_view meaning;
    Phrase keys;
};

std::vector<HintLine> hint_lines(const MatchView& view, const KeyLabels& keys, bool is_first) {
    const bool in_plane = view.tuning.plane;
    const bool is_shared = view.model.worlds.size() > 1;
    const std::string_view block =
        keys[Action::block].empty() ? "Hold back" : std::string_view(keys[Action::block]);
    std::vector<HintLine> lines;
    const auto add = [&](std::string_view meaning, std::initializer_list<std::string_view> labels) {
        Phrase caps;
        for (const std::string_view label : labels) {
            if (!label.empty()) {
                caps.key(label);
            }
        }
        if (!caps.empty()) {
            lines.push_back({meaning, caps});
        }
    };
    if (keys.on_pad) {
        add("Move", {"Left stick"});
    } else {
        add("Move", {keys[Action::forward], keys[Action::left], keys[Action::back], keys[Action::right]});
    }
    if (!in_plane && !is_shared) {
        add("Jump, hold to hop", {keys[Action::jump]});
        add("Crouch, dive", {keys[Action::crouch]});
    }
    if (find_by_id(view.world.entities, ball_id) != nullptr) {
        add("Shoot", {keys[Action::x], keys[Action::y]});
        add("Lob the ball", {keys[Action::grab]});
        add("Block", {block});
    } else if (view.seat == nullptr || !view.seat->run) {
        add("Punch", {keys[Action::x], keys[Action::y]});
        add("Kick", {keys[Action::a], keys[Action::b]});
        add("Block", {block});
        add("Throw", {keys[Action::grab]});
    }
    if (is_first) {
        add("All the moves", {keys[Action::moves]});
    }
    if (!is_shared) {
        add("Drop a crate",
            {view.match.phase == MatchPhase::free_play ? std::string_view(keys[Action::crate]) : ""});
        add("Change the view", {in_plane ? "" : std::string_view(keys[Action::view])});
        add("Scores", {keys[Action::scoreboard]});
        add("Chat", {keys[Action::chat]});
        add("Chat to your team", {view.match.teams.empty() ? "" : std::string_view(keys[Action::team_chat])});
        add("Menu", {keys.menu()});
    }
    return lines;
}

/// The side view may put a player of this screen under a panel at the right. The panel then stands to their left.
Rect clear_of_players(const Canvas& canvas, const MatchView& view, Rect panel) {
    std::vector<Rect> bodies;
    for (const WorldView& world : view.model.worlds) {
        if (const Entity* player = find_by_id(world.entities, world.self); player != nullptr && view.is_side_on()) {
            const Projection feet = view.model.last_frame->camera.project(player->position);
            const Point size =
                Point{view.tuning.body.width, view.tuning.body.height} * (feet.height_of_metre * canvas.size().y);
            bodies.push_back(
                Rect::around({feet.x * canvas.size().x, feet.y * canvas.size().y - size.y / 2}, size.x, size.y));
        }
    }
    // From right to left, as stepping clear of one may cover the next.
    std::ranges::sort(bodies, std::greater(), [](const Rect& body) { return body.low.x; });
    for (const Rect& body : bodies) {
        if (body.overlaps(panel)) {
            panel = Rect::from({body.low.x - margin - panel.width(), panel.low.y}, panel.width(), panel.height());
        }
    }
    return panel;
}

}  // namespace

void draw_prompts(const Canvas& canvas, const MatchView& view) {
    const std::vector<Phrase> lines = prompt_lines(canvas, view);
    float y = canvas.size().y - margin - 15 - prompt_line * (static_cast<float>(lines.size()) - 1);
    for (const Phrase& line : lines) {
        const float share = std::min(prompt_width / std::max(line.width(canvas, Face::bold), 1.0F), 1.0F);
        draw_pill(canvas.shrunk(share), Point{canvas.size().x / 2, y} * (1 / share), line, Face::bold);
        y += prompt_line;
    }
}

void draw_rail_prompt(const Canvas& canvas, const MatchView& view) {
    for (std::size_t player = 0; player < view.model.worlds.size() && !view.model.watching; ++player) {
        const std::optional<PlayerState>& state = view.model.worlds[player].predicted;
        if (state && can_take_rail(view.world.map->level, view.tuning, *state)) {
            const Phrase prompt = Phrase().key(view.model.keys[player][Action::use]).say("Ride the rail");
            draw_pill(canvas, canvas.size() * 0.5F + Point{0, 58}, prompt, Face::bold);
            return;
        }
    }
}

void draw_hint(const Canvas& canvas, const MatchView& view, Point corner) {
    constexpr float line = 22;
    for (std::size_t player = 0; player < view.model.worlds.size(); ++player) {
        const std::vector<HintLine> lines = hint_lines(view, view.model.keys[player], player == 0);
        const float title = view.has_one_player() ? 0 : line;
        float width = 150;
        for (const HintLine& hint : lines) {
            width = std::max(
                width, canvas.text_width(hint.meaning, Face::small) + hint.keys.width(canvas, Face::small) + 34);
        }
        const float height = title + line * static_cast<float>(lines.size()) + 12;
        const Rect panel = clear_of_players(canvas, view, Rect::from({corner.x - width, corner.y}, width, height));
        canvas.box(panel, glass, 8);
        if (title > 0) {
            const EntityId id = view.model.worlds[player].self;
            canvas.text(panel.low + Point{11, 17}, view.name_of(id), width - 22, {Face::label, view.ink_of(id)});
        }
        float y = panel.low.y + title + 6 + line / 2;
        for (const HintLine& hint : lines) {
            canvas.text({panel.low.x + 11, y}, hint.meaning, {Face::small});
            hint.keys.draw(canvas, {panel.high.x - 9, y}, {Face::small, ink, Align::right});
            y += line;
        }
        corner.y = panel.high.y + 6;
    }
}

}  // namespace breakwater::hud
