#include "client/hud/overlays.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/hud/words.h"
#include "shared/sim/fight/fighter.h"

namespace breakwater::hud {
namespace {

constexpr float card_width = 230;
constexpr float card_height = 58;

/// The newest of "[2][3][6a]" that fit beside each other, as "2 3 6 a".
std::string recent_inputs(const Fighter& fighter) {
    constexpr std::size_t most_marks = 10;
    std::string marks;
    for (const char mark : buffer_text(fighter)) {
        if (mark != '[' && mark != ']') {
            marks += {mark, ' '};
        }
    }
    return marks.substr(marks.size() - std::min(marks.size(), 2 * most_marks));
}

void draw_card(const Canvas& canvas, const HudModel& model, const WorldView& world, const Entity& player,
               float left) {
    const float top = canvas.size().y - (margin + card_height);
    const float right = left + card_width;
    canvas.box({{left, top}, {right, top + card_height}}, glass);

    const float line = top + 18;
    canvas.text({left + 12, line}, canvas.fitted(model.name_of(player.id), 130, Face::bold),
                {Face::bold, colour_of(player.id)});
    canvas.text({right - 12, line}, fmt::format("{:.1f} m/s", length(horizontal(player.velocity))),
                {Face::small, dim_ink, Align::right});

    const float health = static_cast<float>(player.health) / static_cast<float>(world.rules->tuning.fight.health);
    const float gauge = top + 41;
    canvas.bar({{left + 12, gauge - 5}, {right - 54, gauge + 5}}, health, health > 0.3F ? accent : alarm);
    canvas.text({right - 12, gauge}, std::to_string(player.health), {Face::bold, ink, Align::right});

    if (const std::string inputs = world.predicted ? recent_inputs(world.predicted->fighter) : "";
        !inputs.empty()) {
        canvas.box({{left, top - 32}, {right, top - 6}}, glass);
        draw_motion(canvas, {left + 6, top - 19}, inputs);
    }
    if (player.health == 0) {
        canvas.text({left + 4, top - 46}, "knocked out", {Face::bold, alarm});
    } else if (const Move* move = world.rules->moves.find(player.move)) {
        canvas.text({left + 4, top - 46}, move->name, {Face::bold, move->is_special() ? warm : ink});
    }
}

void draw_banner(const Canvas& canvas, float y, const std::string& text, TextStyle style) {
    const float centre = canvas.size().x / 2;
    const std::string shown = canvas.fitted(text, canvas.size().x - 60, style.face);
    const float reach = canvas.text_width(shown, style.face) / 2 + 14;
    canvas.box({{centre - reach, y - 13}, {centre + reach, y + 13}}, glass);
    style.align = Align::centre;
    canvas.text({centre, y}, shown, style);
}

}  // namespace

void draw_name_tags(const Canvas& canvas, const HudModel& model) {
    constexpr std::size_t most_tags = 32;
    if (model.last_frame == nullptr) {
        return;
    }
    const WorldView& world = model.worlds.front();
    const std::span all(model.last_frame->name_tags);
    for (const NameTag& tag : all.last(std::min(all.size(), most_tags))) {
        const Point anchor{tag.x * canvas.size().x, tag.y * canvas.size().y};
        canvas.begin_tag(tag.player, anchor);
        canvas.text({anchor.x, anchor.y - 15}, model.name_of(tag.player),
                    {Face::bold, colour_of(tag.player), Align::centre});
        const Entity* player = find_by_id(world.entities, tag.player);
        if (const int full = world.rules->tuning.fight.health; player != nullptr && player->health < full) {
            canvas.bar(Rect::around({anchor.x, anchor.y - 3}, 44, 4),
                       static_cast<float>(player->health) / static_cast<float>(full), warm);
        }
        canvas.end_tag();
    }
}

void draw_players(const Canvas& canvas, const HudModel& model) {
    float left = margin;
    for (const WorldView& world : model.worlds) {
        if (const Entity* player = find_by_id(world.entities, model.watching ? model.watched : world.self)) {
            draw_card(canvas, model, world, *player, left);
        }
        left = canvas.size().x - (margin + card_width);
    }
}

void draw_headline(const Canvas& canvas, const HudModel& model) {
    float y = (margin + 10);
    if (model.scoreboard != nullptr && !model.scoreboard->headline.empty()) {
        draw_banner(canvas, y, model.scoreboard->headline, {Face::bold});
        y += 30;
    }
    const bool is_alone = model.host != nullptr && model.roster.size() <= model.worlds.size() + model.host->bots;
    if (is_alone && !model.host->addresses.empty()) {
        draw_banner(canvas, y, "Others can join at " + model.host->addresses.front(), {Face::small, accent});
    }
}

void draw_notice(const Canvas& canvas, const std::string& text) {
    draw_banner(canvas, canvas.size().y / 2, text, {Face::bold});
}

void draw_crosshair(const Canvas& canvas) {
    const Point centre{canvas.size().x / 2, canvas.size().y / 2};
    canvas.dot(centre, 3, faded(deep, 0.5F));
    canvas.dot(centre, 1.8F, ink);
}

void draw_replay_bar(const Canvas& canvas, const ReplayClock& clock, const KeyLabels& keys) {
    const float left = (margin + card_width + 10);
    const float right = canvas.size().x - margin;
    const float top = canvas.size().y - (margin + card_height);
    canvas.box({{left, top}, {right, top + card_height}}, glass);

    const std::string pace = clock.paused ? "paused" : fmt::format("{:g} x", clock.speed);
    canvas.text({right - 12, top + 18},
                fmt::format("{} / {}   {}", clock_text(clock.position), clock_text(clock.duration), pace),
                {Face::bold, ink, Align::right});
    canvas.bar({{left + 12, top + 15}, {right - 200, top + 21}},
               static_cast<float>(clock.position / std::max(clock.duration, 0.1)), accent);
    canvas.text({left + 12, top + 41},
                fmt::format("{}: pause     Left, Right: seek     Up, Down: speed     {}: next player", keys.jump,
                            keys.attacks[0]),
                {Face::small, dim_ink});
}

}  // namespace breakwater::hud
