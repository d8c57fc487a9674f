#include "client/hud/widgets.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace breakwater::hud {

void draw_plate(const Canvas& canvas, const Rect& rect, float lean, Colour colour) {
    if (rect.width() > 0) {
        const float shift = lean / 2;
        canvas.polygon({{rect.low.x + shift, rect.low.y},
                        {rect.high.x + shift, rect.low.y},
                        {rect.high.x - shift, rect.high.y},
                        {rect.low.x - shift, rect.high.y}},
                       colour);
    }
}

void draw_band(const Canvas& canvas, float middle_y, Point size, Colour colour) {
    const Rect whole = Rect::around({canvas.size().x / 2, middle_y}, size.x, size.y);
    const Rect core = Rect::around(whole.centre(), size.x * 0.45F, size.y);
    canvas.gradient({whole.low, {core.low.x, core.high.y}}, GradientAxis::rightward, faded(colour, 0), colour);
    canvas.gradient(core, GradientAxis::rightward, colour, colour);
    canvas.gradient({{core.high.x, core.low.y}, whole.high}, GradientAxis::rightward, colour, faded(colour, 0));
}

void draw_pill(const Canvas& canvas, Point centre, const Phrase& phrase, Face face) {
    if (!phrase.empty()) {
        canvas.box(Rect::around(centre, phrase.width(canvas, face) + 26, font_of(face).height + 13), glass, 14);
        phrase.draw(canvas, centre, {face, ink, Align::centre});
    }
}

void draw_diamond(const Canvas& canvas, Point centre, float radius, Colour colour) {
    canvas.polygon({centre - Point{0, radius}, centre + Point{radius, 0}, centre + Point{0, radius},
                    centre - Point{radius, 0}},
                   colour);
}

void draw_check_mark(const Canvas& canvas, Point centre, Colour colour) {
    canvas.line(centre + Point{-5, 0}, centre + Point{-1, 4.5F}, colour, 2.4F);
    canvas.line(centre + Point{-2.2F, 4.5F}, centre + Point{5.5F, -5}, colour, 2.4F);
}

void draw_pointer(const Canvas& canvas, Point centre, Point way, float size, Colour colour) {
    const Point aside{-way.y, way.x};
    const auto wing = [&](float side, float reach, Colour fill) {
        const Point tip = centre + way * (reach * 1.15F);
        canvas.polygon(
            {tip, centre - way * (reach * 0.35F), centre - way * (reach * 0.8F) + aside * (side * reach * 0.8F)},
            fill);
    };
    for (const float side : {-1.0F, 1.0F}) {
        wing(side, size + 3.5F, faded(deep, 0.75F));
    }
    wing(-1, size, colour);
    wing(1, size, mixed(colour, deep, 0.15F));
}

void draw_round_marks(const Canvas& canvas, Point first, float step, int won, int needed) {
    constexpr int most_marks = 5;
    if (needed > most_marks) {
        draw_diamond(canvas, first, 6, warm);
        canvas.text(first + Point{step * 0.7F, 0}, std::to_string(won) + "/" + std::to_string(needed),
                    {Face::label, warm, step < 0 ? Align::right : Align::left, true});
        return;
    }
    for (int round = 0; round < needed; ++round) {
        const Point centre = first + Point{step * static_cast<float>(round), 0};
        draw_diamond(canvas, centre, 8.5F, slate);
        draw_diamond(canvas, centre, 5.5F, round < won ? warm : faded(ink, 0.3F));
    }
}

void draw_squeezed(const Canvas& canvas, Point at, std::string_view text, float room, TextStyle style) {
    constexpr float least_share = 0.55F;
    const float share = std::clamp(room / std::max(canvas.text_width(text, style.face), 1.0F), least_share, 1.0F);
    style.zoom *= share;
    canvas.text(at, canvas.fitted(text, room / share + 1, style.face), style);
}

float presence(Seconds age, Seconds lifetime) {
    constexpr Seconds rise = 0.08;
    constexpr Seconds fall = 0.3;
    return static_cast<float>(std::clamp(std::min(0.4 + age / rise, (lifetime - age) / fall), 0.0, 1.0));
}

float pop(Seconds age) {
    constexpr Seconds landing = 0.18;
    const auto left = static_cast<float>(std::clamp(1 - age / landing, 0.0, 1.0));
    return 1 + 0.5F * left * left;
}

float pulse(Seconds now) {
    return static_cast<float>(0.5 + 0.5 * std::sin(2 * std::numbers::pi * now));
}

}  // namespace breakwater::hud
