#include "client/hud/canvas.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

namespace breakwater::hud {
namespace {

constexpr std::string_view ellipsis = "...";

/// Copies of the text at these offsets make its outline. The lower ones reach further, as a shadow.
constexpr std::array<Point, 7> outline_offsets{
    {{0, -1}, {0.9F, -0.6F}, {1, 0.6F}, {0.6F, 1.8F}, {-0.6F, 1.8F}, {-1, 0.6F}, {-0.9F, -0.6F}}};

bool starts_character(std::string_view text, std::size_t index) {
    return index == text.size() || (static_cast<unsigned char>(text[index]) & 0xC0U) != 0x80U;
}

std::size_t end_of_character(std::string_view text, std::size_t start) {
    std::size_t end = start + 1;
    while (!starts_character(text, end)) {
        ++end;
    }
    return end;
}

Point rounded(Point point) {
    return {std::round(point.x), std::round(point.y)};
}

}  // namespace

float layout_scale(int window_width, int window_height) {
    // The scale moves in steps, so that dragging a window's edge seldom rebuilds the fonts.
    constexpr float steps = 8;
    const float fit = std::min(static_cast<float>(window_width) / 1000, static_cast<float>(window_height) / 600);
    return std::clamp(std::floor(fit * steps) / steps, 0.75F, 4.0F);
}

Canvas::Canvas(HudSurface& surface, Point window_size)
    : surface_(&surface),
      window_size_(window_size),
      unit_(layout_scale(static_cast<int>(window_size.x), static_cast<int>(window_size.y))) {}

Canvas Canvas::in_units(HudSurface& surface, Point window_size) {
    Canvas canvas(surface, window_size);
    // In a small window the menus scroll, but the HUD cannot, so it keeps shrinking.
    canvas.unit_ = std::min({canvas.unit_, window_size.x / 1000, window_size.y / 600});
    canvas.scale_ = canvas.unit_;
    return canvas;
}

Canvas Canvas::faded(float share) const {
    Canvas fainter = *this;
    fainter.opacity_ *= std::clamp(share, 0.0F, 1.0F);
    return fainter;
}

Canvas Canvas::shrunk(float share) const {
    Canvas smaller = *this;
    smaller.unit_ *= share;
    smaller.scale_ *= share;
    return smaller;
}

Font Canvas::font(Face face, float zoom) const {
    return {std::round(font_of(face).height * unit_) * zoom, font_of(face).is_bold};
}

Rect Canvas::snapped(const Rect& rect) const {
    return {rounded(rect.low * scale_), rounded(rect.high * scale_)};
}

float Canvas::text_width(std::string_view text, Face face) const {
    return text.empty() ? 0 : surface_->text_width(text, font(face)) / scale_;
}

std::size_t Canvas::bytes_within(std::string_view text, float width, Face face) const {
    std::size_t fits = 0;
    while (fits < text.size()) {
        const std::size_t end = end_of_character(text, fits);
        width -= text_width(text.substr(fits, end - fits), face);
        if (width < 0) {
            break;
        }
        fits = end;
    }
    return fits;
}

std::string Canvas::fitted(std::string_view text, float width, Face face) const {
    if (text_width(text, face) <= width) {
        return std::string(text);
    }
    const std::size_t fits = bytes_within(text, width - text_width(ellipsis, face), face);
    return std::string(text.substr(0, fits)).append(ellipsis);
}

std::vector<std::string> Canvas::wrapped(std::string_view text, float width, Face face) const {
    std::vector<std::string> lines;
    while (!text.empty() && text_width(text, face) > width) {
        const std::size_t fits = std::max(bytes_within(text, width, face), end_of_character(text, 0));
        const std::size_t space = text.rfind(' ', fits);
        const bool breaks_at_space = space != std::string_view::npos && space > fits / 2;
        lines.emplace_back(text.substr(0, breaks_at_space ? space : fits));
        text.remove_prefix(breaks_at_space ? space + 1 : fits);
    }
    if (!text.empty() || lines.empty()) {
        lines.emplace_back(text);
    }
    return lines;
}

void Canvas::text(Point at, std::string_view text, TextStyle style) const {
    const Colour colour = hud::faded(style.colour, opacity_);
    if (text.empty() || opacity_of(colour) == 0) {
        return;
    }
    const Font letters = font(style.face, style.zoom);
    const float before = surface_->text_width(text, letters) * static_cast<float>(style.align) / 2;
    const Point corner = rounded(at * scale_ - Point{before, letters.height / 2});
    if (style.outlined) {
        const float reach = std::clamp(std::round(letters.height / 28), 1.0F, std::max(3 * unit_, 1.0F));
        // The outline's copies overlap, so each must fade faster than the text does.
        const Colour edge = hud::faded(deep, 0.8F * std::pow(opacity_of(colour), 3.0F));
        for (const Point offset : outline_offsets) {
            surface_->text(corner + offset * reach, text, letters, edge);
        }
    } else if (style.colour != deep) {
        surface_->text(corner + Point{1, 1}, text, letters, hud::faded(deep, 0.8F * opacity_of(colour)));
    }
    surface_->text(corner, text, letters, colour);
}

void Canvas::box(const Rect& rect, Colour colour, float rounding) const {
    const Rect placed = snapped(rect);
    if (placed.width() > 0 && placed.height() > 0) {
        const float radius = std::min({rounding * unit_, placed.width() / 2, placed.height() / 2});
        surface_->box(placed, radius, hud::faded(colour, opacity_));
    }
}

void Canvas::gradient(const Rect& rect, GradientAxis axis, Colour from, Colour to) const {
    surface_->gradient(snapped(rect), axis, hud::faded(from, opacity_), hud::faded(to, opacity_));
}

void Canvas::bar(const Rect& rect, float share, Colour colour) const {
    box(rect, groove);
    box({rect.low, {std::lerp(rect.low.x, rect.high.x, std::clamp(share, 0.0F, 1.0F)), rect.high.y}}, colour);
}

void Canvas::line(Point from, Point to, Colour colour, float thickness) const {
    surface_->line(from * scale_, to * scale_, thickness * scale_, hud::faded(colour, opacity_));
}

void Canvas::dot(Point centre, float radius, Colour colour) const {
    surface_->disc(centre * scale_, radius * scale_, hud::faded(colour, opacity_));
}

void Canvas::polygon(std::initializer_list<Point> corners, Colour colour) const {
    std::array<Point, 8> room;
    assert(corners.size() >= 3 && corners.size() <= room.size());
    const std::span placed = std::span(room).first(corners.size());
    std::ranges::transform(corners, placed.begin(), [this](Point corner) { return corner * scale_; });
    const Point first = placed[1] - placed[0];
    const Point second = placed[2] - placed[1];
    if (first.x * second.y < first.y * second.x) {
        std::ranges::reverse(placed);
    }
    surface_->polygon(placed, hud::faded(colour, opacity_));
}

void Canvas::arrow(Point centre, int direction, Colour colour) const {
    const int column = (direction - 1) % 3 - 1;
    const int row = 1 - (direction - 1) / 3;
    const float size = 7 * unit_ / scale_;
    const Point along = direction_along({static_cast<float>(column), static_cast<float>(row)}) * size;
    if (along == Point{}) {
        dot(centre, size / 3, colour);
        return;
    }
    const auto point = [&](float ahead, float aside) {
        return centre + along * ahead + Point{-along.y, along.x} * aside;
    };
    polygon({point(-1, -0.22F), point(0.1F, -0.22F), point(0.1F, 0.22F), point(-1, 0.22F)}, colour);
    polygon({point(1, 0), point(0, 0.75F), point(0, -0.75F)}, colour);
}

}  // namespace breakwater::hud
