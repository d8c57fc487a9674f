#include "client/hud/widgets.h"

#include <algorithm>
#include <array>

namespace breakwater::hud {
namespace {

Colour button_colour(char button) {
    constexpr std::array colours{rgb(96, 170, 255), rgb(255, 208, 84), rgb(110, 222, 130), alarm};
    return colours[std::string_view("xyab").find(button)];
}

}  // namespace

float key_cap_width(const Canvas& canvas, std::string_view label) {
    return std::max(canvas.text_width(label, Face::small) + 12, 20.0F);
}

float draw_key_cap(const Canvas& canvas, Point at, std::string_view label) {
    const float width = key_cap_width(canvas, label);
    canvas.box({{at.x, at.y - 10}, {at.x + width, at.y + 10}}, groove);
    canvas.text({at.x + width / 2, at.y}, label, {Face::small, ink, Align::centre});
    return at.x + width;
}

float draw_motion(const Canvas& canvas, Point at, std::string_view notation) {
    const auto is_letter = [&](std::size_t index) {
        return index < notation.size() && notation[index] >= 'a' && notation[index] <= 'z';
    };
    for (std::size_t index = 0; index < notation.size(); ++index) {
        const char mark = notation[index];
        const Point centre{at.x + 9, at.y};
        const bool in_word = is_letter(index) && (is_letter(index - 1) || is_letter(index + 1));
        if ((mark >= '1' && mark <= '9') || mark == 'N') {
            canvas.arrow(centre, mark == 'N' ? 5 : mark - '0', ink);
            at.x += 18;
        } else if (!in_word && std::string_view("xyab").find(mark) != std::string_view::npos) {
            canvas.dot(centre, 8.5F, button_colour(mark));
            canvas.text({centre.x, centre.y - 1}, {&mark, 1}, {Face::bold, deep, Align::centre});
            at.x += 18;
        } else {
            canvas.text(at, {&mark, 1}, {Face::small, dim_ink});
            at.x += canvas.text_width({&mark, 1}, Face::small);
        }
    }
    return at.x;
}

}  // namespace breakwater::hud
