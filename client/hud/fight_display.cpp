#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/hud/input_display.h"
#include "client/hud/parts.h"
#include "client/hud/widgets.h"

namespace breakwater::hud {
namespace {

constexpr Colour full_bar = rgb(255, 214, 64);
constexpr Colour lost_bar = rgb(176, 28, 36);

/// The gap that each health bar leaves from the middle of the screen, for the clock.
constexpr float clock_reach = 58;

Colour health_colour(float health, Colour usual, Seconds now) {
    return health > low_health ? usual : mixed(rgb(255, 112, 48), warm, 0.7F * pulse(2 * now));
}

/// `side` is -1 for the left and 1 for the right. The bar empties toward the middle.
void draw_duel_bar(const Canvas& canvas, const MatchView& view, const FightLog& log, EntityId player, float side) {
    const Entity* fighter = find_by_id(view.world.entities, player);
    if (fighter == nullptr) {
        return;
    }
    const float middle = canvas.size().x / 2;
    const float inner = middle + side * clock_reach;
    const float outer = middle + side * (middle - margin - 8);
    const auto stretch = [&](float share, float top, float bottom) {
        const float end = std::lerp(inner, outer, share);
        return Rect{{std::min(inner, end), top}, {std::max(inner, end), bottom}};
    };
    const float health = view.health_of(*fighter);
    const float lean = side * 10;
    draw_plate(canvas, stretch(1, 22, 46).grown(3), lean * 1.25F, slate);
    draw_plate(canvas, stretch(log.trailing_health(player), 22, 46), lean, lost_bar);
    draw_plate(canvas, stretch(health, 22, 46), lean, health_colour(health, full_bar, view.model.now));
    const Rect shine = stretch(health, 22, 30);
    const Point slide{lean / 3, 0};
    draw_plate(canvas, {shine.low + slide, shine.high + slide}, lean / 3, faded(ink, 0.35F));

    const Align outward = side < 0 ? Align::left : Align::right;
    const float name_end = outer - side * 12;
    const std::string name = canvas.fitted(view.name_of(player), 190, Face::large);
    const float name_width = canvas.text_width(name, Face::large) + 34;
    const Rect name_plate = Rect::around({name_end - side * name_width / 2, 64}, name_width, 25);
    draw_plate(canvas, name_plate, lean, slate);
    draw_plate(canvas, Rect::around({name_end, 64}, 9, 25), lean, view.suit_of(player));
    canvas.text({name_end - side * 18, 64}, name, {Face::large, ink, outward});

    const SeatStatus* seat = view.match.player(player);
    if (seat == nullptr || view.match.phase == MatchPhase::warm_up) {
        return;
    }
    const TeamStatus* team = view.team(seat->team);
    float next = inner + side * 4;
    if (!view.match.score_heading.empty()) {
        const Rect score = Rect::around({next + side * 18, 64}, 42, 25);
        draw_plate(canvas, score, lean, team != nullptr ? team_colour(seat->team) : slate);
        draw_squeezed(canvas, score.centre(), std::to_string(team != nullptr ? team->score : seat->score), 34,
                      {Face::large, ink, Align::centre});
        next += side * 48;
    }
    draw_round_marks(canvas, {next + side * 10, 64}, side * 20,
                     team != nullptr ? team->rounds_won : seat->rounds_won, view.match.rounds_to_win);
}

std::string speed_text(const Entity& player) {
    return fmt::format("{:.0f}", length(horizontal(player.velocity)));
}

void draw_health_card(const Canvas& canvas, const MatchView& view, const FightLog& log, const Entity& player,
                      const Rect& card) {
    const float health = view.health_of(player);
    const bool is_low = health <= low_health;
    const Colour colour = health_colour(health, accent, view.model.now);
    canvas.box(card, glass, 8);
    canvas.box({card.low + Point{0, 8}, {card.low.x + 4, card.high.y - 8}}, view.suit_of(player.id), 2);
    canvas.text({card.low.x + 44, card.centre().y}, std::to_string(player.health),
                {Face::heading, is_low ? colour : ink, Align::centre, false, 1.2F});

    const float left = card.low.x + 84;
    const float right = card.high.x - 12;
    const float line = card.low.y + 16;
    if (is_low) {
        canvas.text({left, line}, player.health == 0 ? "KNOCKED OUT" : "LOW HEALTH", {Face::label, colour});
    } else {
        canvas.text({left, line}, view.name_of(player.id), 84, {Face::label, ink});
        canvas.text({right, line}, speed_text(player) + " m/s", {Face::small, dim_ink, Align::right});
    }
    const auto stretch = [&](float share) {
        return Rect{{left + 2, card.low.y + 29}, {std::lerp(left + 2, right - 2, share), card.low.y + 43}};
    };
    draw_plate(canvas, stretch(1), 5, groove);
    draw_plate(canvas, stretch(log.trailing_health(player.id)), 5, lost_bar);
    draw_plate(canvas, stretch(health), 5, colour);
}

/// The gauge changes colour above running speed, which takes hopping.
void draw_speed_card(const Canvas& canvas, const MatchView& view, const Entity& player, const Rect& card) {
    const float speed = length(horizontal(player.velocity));
    const float run = std::max(view.tuning.move.ground_speed, 1.0F);
    canvas.box(card, glass, 8);
    canvas.text({card.low.x + 44, card.centre().y}, speed_text(player),
                {Face::heading, ink, Align::centre, false, 1.2F});
    canvas.text({card.low.x + 84, card.low.y + 16}, "SPEED, m/s", {Face::label, dim_ink});
    constexpr int segments = 12;
    const float step = (card.width() - 96) / segments;
    for (int segment = 0; segment < segments; ++segment) {
        const float needed = run * 2 * (static_cast<float>(segment) + 0.5F) / segments;
        const Colour lit = needed > run ? warm : accent;
        const Point corner = card.low + Point{86 + step * static_cast<float>(segment), 29};
        draw_plate(canvas, Rect::from(corner, step - 3, 14), 5, speed >= needed ? lit : groove);
    }
}

void draw_combo(const Canvas& canvas, const FightLog::Combo& combo, Point centre, Seconds now) {
    const Seconds age = now - combo.last_hit;
    const Canvas faint = canvas.faded(presence(age + 1, FightLog::combo_lifetime + 1));
    faint.text(centre - Point{6, 0}, std::to_string(combo.hits),
               {Face::title, full_bar, Align::right, true, 1.3F * pop(age)});
    faint.text(centre - Point{0, 9}, "HITS", {Face::heading, ink, Align::left, true});
    faint.text(centre + Point{1, 14}, fmt::format("{} damage", combo.damage),
               {Face::label, ink, Align::left, true});
}

void draw_crosshair(const Canvas& canvas, const FightLog& log, Seconds now) {
    constexpr Seconds hit_mark_lifetime = 0.35;
    const Point centre = canvas.size() * 0.5F;
    canvas.dot(centre, 3.2F, faded(deep, 0.5F));
    canvas.dot(centre, 1.9F, ink);
    if (const std::optional<Seconds> hit = log.last_hit_dealt(); hit && now - *hit < hit_mark_lifetime) {
        const Canvas faint = canvas.faded(presence(now - *hit, hit_mark_lifetime));
        for (const Point way : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
            faint.line(centre + way * 7, centre + way * 14, ink, 2.5F);
        }
    }
}

/// An arc around the crosshair that shows where a blow came from. Up is ahead.
void draw_blow_sign(const Canvas& canvas, const FightLog::TakenBlow& blow, const Camera& camera, Seconds now) {
    constexpr float radius = 84;
    constexpr int segments = 10;
    constexpr float spread = 0.42F;  // Radians, each way.
    const Vec3 ahead = cross({0, 0, 1}, camera.right);
    const float bearing = std::atan2(dot(blow.toward_attacker, camera.right), dot(blow.toward_attacker, ahead));
    const auto point = [&](float share, float reach) {
        const float angle = bearing + share * spread;
        return canvas.size() * 0.5F + Point{std::sin(angle), -std::cos(angle)} * reach;
    };
    const auto outside = [&](float share) { return point(share, radius + 3 + 11 * (1 - share * share)); };
    const Canvas faint = canvas.faded(presence(now - blow.time, FightLog::blow_lifetime));
    const Colour colour = blow.is_blocked ? rgb(170, 220, 255) : rgb(255, 52, 40);
    for (int segment = 0; segment < segments; ++segment) {
        const float from = 2 * static_cast<float>(segment) / segments - 1;
        const float to = from + 2.1F / segments;  // Segments overlap a little, to hide the seams.
        faint.polygon({point(from, radius), outside(from), outside(to), point(to, radius)}, colour);
    }
    faint.polygon({point(-0.25F, radius + 11), point(0, radius + 28), point(0.25F, radius + 11)}, colour);
}

void draw_red_edges(const Canvas& canvas, float strength) {
    const Point size = canvas.size();
    const Colour red = faded(rgb(214, 16, 12), strength);
    const Colour clear = faded(red, 0);
    const float reach = size.y / 4;
    canvas.gradient({{}, {reach, size.y}}, GradientAxis::rightward, red, clear);
    canvas.gradient({{size.x - reach, 0}, size}, GradientAxis::rightward, clear, red);
    canvas.gradient({{}, {size.x, reach / 2}}, GradientAxis::downward, red, clear);
    canvas.gradient({{0, size.y - reach / 2}, size}, GradientAxis::downward, clear, red);
}

}  // namespace

void draw_duel_bars(const Canvas& canvas, const MatchView& view, const FightLog& log) {
    draw_duel_bar(canvas, view, log, log.duel().left, -1);
    draw_duel_bar(canvas, view, log, log.duel().right, 1);
}

void draw_player_cards(const Canvas& canvas, const MatchView& view, const FightLog& log) {
    constexpr float height = 54;
    float left = margin;
    for (const WorldView& world : view.model.worlds) {
        const Entity* player = view.model.watching ? view.body : find_by_id(world.entities, world.self);
        const Rect card = Rect::from({left, canvas.size().y - margin - height}, side_width - 10, height);
        left = canvas.size().x - margin - card.width();
        if (player == nullptr) {
            continue;
        }
        const SeatStatus* seat = view.match.player(player->id);
        float top = card.low.y - 4;
        if (view.match.traits.is_fight && !view.has_duel_bars() && !view.match.traits.teaches) {
            draw_health_card(canvas, view, log, *player, card);
        } else if (view.match.traits.teaches || (seat != nullptr && seat->run)) {
            draw_speed_card(canvas, view, *player, card);
        } else {
            top = card.high.y;
        }
        draw_recent_inputs(canvas, world, *player, Rect::from({card.low.x, top - 26}, card.width(), 26));
    }
}

void draw_combos(const Canvas& canvas, const MatchView& view, const FightLog& log) {
    const Seconds now = view.model.now;
    const float middle = canvas.size().x / 2;
    const auto draw_by = [&](EntityId attacker, Point centre) {
        if (const FightLog::Combo* combo = log.combo_by(attacker, now)) {
            draw_combo(canvas, *combo, centre, now);
        }
    };
    if (view.has_duel_bars()) {
        draw_by(log.duel().left, {middle - 170, 250});
        draw_by(log.duel().right, {middle + 140, 250});
    } else {
        draw_by(view.viewer, {middle + 140, canvas.size().y / 2 - 30});
    }
}

void draw_senses(const Canvas& canvas, const MatchView& view, const FightLog& log) {
    const Seconds now = view.model.now;
    if (view.body == nullptr || view.is_side_on()) {
        return;
    }
    if (view.match.traits.is_fight && view.health_of(*view.body) <= low_health) {
        draw_red_edges(canvas, 0.26F + 0.18F * pulse(now));
    }
    if (!view.model.watching && view.model.switches.view == View::first) {
        draw_crosshair(canvas, log, now);
    }
    for (const FightLog::TakenBlow& blow : log.blows_taken()) {
        if (now - blow.time < FightLog::blow_lifetime) {
            draw_blow_sign(canvas, blow, view.model.last_frame->camera, now);
        }
    }
}

}  // namespace breakwater::hud
