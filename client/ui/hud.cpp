#include "client/ui/hud.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/ui/canvas.h"
#include "shared/sim/fight/fighter.h"

namespace breakwater::ui {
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

void draw_card(const UiModel& model, const WorldView& world, const Entity& player, float left) {
    const Canvas canvas = Canvas::of_screen();
    const float top = window_size().y - px(hud_margin + card_height);
    const float right = left + px(card_width);
    canvas.box({left, top}, {right, top + px(card_height)}, glass);

    const float line = top + px(18);
    canvas.text({left + px(12), line}, fitted(model.name_of(player.id), px(130), Face::bold),
                {Face::bold, colour_of(player.id)});
    canvas.text({right - px(12), line}, fmt::format("{:.1f} m/s", length(horizontal(player.velocity))),
                {Face::small, dim_ink, Align::right});

    const float health = static_cast<float>(player.health) / static_cast<float>(world.rules->tuning.fight.health);
    const float gauge = top + px(41);
    canvas.bar({left + px(12), gauge - px(5)}, {right - px(54), gauge + px(5)}, health,
               health > 0.3F ? accent : alarm);
    canvas.text({right - px(12), gauge}, std::to_string(player.health), {Face::bold, ink, Align::right});

    if (const std::string inputs = world.predicted ? recent_inputs(world.predicted->fighter) : "";
        !inputs.empty()) {
        canvas.box({left, top - px(32)}, {right, top - px(6)}, glass);
        canvas.motion({left + px(6), top - px(19)}, inputs);
    }
    if (player.health == 0) {
        canvas.text({left + px(4), top - px(46)}, "knocked out", {Face::bold, alarm});
    } else if (const Move* move = world.rules->moves.find(player.move)) {
        canvas.text({left + px(4), top - px(46)}, move->name, {Face::bold, move->is_special() ? warm : ink});
    }
}

void draw_banner(float y, const std::string& text, TextStyle style) {
    const Canvas canvas = Canvas::of_screen();
    const float centre = window_size().x / 2;
    const std::string shown = fitted(text, window_size().x - px(60), style.face);
    const float reach = text_width(shown, style.face) / 2 + px(14);
    canvas.box({centre - reach, y - px(13)}, {centre + reach, y + px(13)}, glass);
    style.align = Align::centre;
    canvas.text({centre, y}, shown, style);
}

}  // namespace

void draw_players(const UiModel& model) {
    float left = px(hud_margin);
    for (const WorldView& world : model.worlds) {
        if (const Entity* player = find_by_id(world.entities, model.watching ? model.watched : world.self)) {
            draw_card(model, world, *player, left);
        }
        left = window_size().x - px(hud_margin + card_width);
    }
}

void draw_headline(const UiModel& model) {
    float y = px(hud_margin + 10);
    if (model.scoreboard != nullptr && !model.scoreboard->headline.empty()) {
        draw_banner(y, model.scoreboard->headline, {Face::bold});
        y += px(30);
    }
    const bool is_alone = model.host != nullptr && model.roster.size() <= model.worlds.size() + model.host->bots;
    if (is_alone && !model.host->addresses.empty()) {
        draw_banner(y, "Others can join at " + model.host->addresses.front(), {Face::small, accent});
    }
}

void draw_notice(const std::string& text) {
    draw_banner(window_size().y / 2, text, {Face::bold});
}

void draw_crosshair() {
    const Point centre{window_size().x / 2, window_size().y / 2};
    Canvas::of_screen().dot(centre, px(3), faded(deep, 0.5F));
    Canvas::of_screen().dot(centre, px(1.8F), ink);
}

void draw_replay_bar(const ReplayClock& clock, const Bindings& bindings) {
    const Canvas canvas = Canvas::of_screen();
    const float left = px(hud_margin + card_width + 10);
    const float right = window_size().x - px(hud_margin);
    const float top = window_size().y - px(hud_margin + card_height);
    canvas.box({left, top}, {right, top + px(card_height)}, glass);

    const std::string pace = clock.paused ? "paused" : fmt::format("{:g} x", clock.speed);
    canvas.text({right - px(12), top + px(18)},
                fmt::format("{} / {}   {}", clock_text(clock.position), clock_text(clock.duration), pace),
                {Face::bold, ink, Align::right});
    canvas.bar({left + px(12), top + px(15)}, {right - px(200), top + px(21)},
               static_cast<float>(clock.position / std::max(clock.duration, 0.1)), accent);
    canvas.text({left + px(12), top + px(41)},
                fmt::format("{}: pause     Left, Right: seek     Up, Down: speed     {}: next player",
                            bindings.label(Action::jump), bindings.label(Action::x)),
                {Face::small, dim_ink});
}

}  // namespace breakwater::ui
