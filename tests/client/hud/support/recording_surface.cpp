#include "tests/client/hud/support/recording_surface.h"

#include <algorithm>
#include <stdexcept>

namespace breakwater::testing {

using hud::Colour, hud::Point, hud::Rect;

float RecordingSurface::text_width(std::string_view text, hud::Font font) const {
    float heights = 0;
    for (const char letter : text) {
        if (std::string_view(" .,:!-/fijlrtI").find(letter) != std::string_view::npos) {
            heights += 0.29F;
        } else if (std::string_view("mwMW").find(letter) != std::string_view::npos) {
            heights += 0.82F;
        } else {
            heights += letter >= 'A' && letter <= 'Z' ? 0.6F : 0.53F;
        }
    }
    return heights * font.height * (font.is_bold ? 1.12F : 1);
}

void RecordingSurface::text(Point corner, std::string_view text, hud::Font font, Colour colour) {
    // Capitals and digits fill the middle two thirds of a line.
    const Rect place = Rect::from(corner + Point{0, font.height / 6}, text_width(text, font), font.height * 2 / 3);
    const bool follows_shadow = !texts_.empty() && texts_.back().text == text &&
                                texts_.back().place.overlaps(place) &&
                                hud::faded(texts_.back().colour, 0) == hud::faded(hud::deep, 0);
    if (follows_shadow) {
        texts_.pop_back();
    }
    texts_.push_back({place, colour, std::string(text), tag_});
}

void RecordingSurface::box(const Rect& rect, float /*corner_radius*/, Colour colour) {
    shapes_.push_back({rect, colour, "", tag_});
}

void RecordingSurface::gradient(const Rect& rect, hud::GradientAxis /*axis*/, Colour from, Colour to) {
    box(rect, 0, std::max(from, to));
}

void RecordingSurface::disc(Point centre, float radius, Colour colour) {
    box(Rect::around(centre, 2 * radius, 2 * radius), 0, colour);
}

void RecordingSurface::line(Point from, Point to, float /*thickness*/, Colour colour) {
    polygon(std::vector{from, to}, colour);
}

void RecordingSurface::polygon(std::span<const Point> corners, Colour colour) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    box({{left.x, top.y}, {right.x, bottom.y}}, 0, colour);
}

std::string RecordingSurface::words() const {
    std::string all = "|";
    for (const Mark& mark : texts_) {
        all += mark.text + "|";
    }
    return all;
}

const RecordingSurface::Mark& RecordingSurface::find(std::string_view text) const {
    const auto found = std::ranges::find(texts_.rbegin(), texts_.rend(), text, &Mark::text);
    if (found == texts_.rend()) {
        throw std::runtime_error("'" + std::string(text) + "' is not among " + words());
    }
    return *found;
}

}  // namespace breakwater::testing
