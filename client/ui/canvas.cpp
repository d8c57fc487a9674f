#include "client/ui/canvas.h"

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "shared/math/vec3.h"

namespace breakwater::ui {
namespace {

ImVec2 vec(Point point) {
    return {point.x, point.y};
}

Colour button_colour(char button) {
    constexpr std::array colours{rgb(96, 170, 255), rgb(255, 208, 84), rgb(110, 222, 130), alarm};
    return colours[std::string_view("xyab").find(button)];
}

}  // namespace

float text_width(std::string_view text, Face face) {
    if (text.empty()) {
        return 0;
    }
    return font_of(face)->CalcTextSizeA(height_of(face), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

float key_cap_width(std::string_view label) {
    return std::max(text_width(label, Face::small) + px(12), px(20));
}

std::string fitted(std::string text, float width, Face face) {
    if (text_width(text, face) <= width) {
        return text;
    }
    const char* rest = nullptr;
    font_of(face)->CalcTextSizeA(height_of(face), width - text_width("...", face), 0, text.c_str(), nullptr, &rest);
    return text.substr(0, rest - text.c_str()) + "...";
}

std::string clock_text(Seconds seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

Canvas Canvas::of_screen() {
    return Canvas(ImGui::GetBackgroundDrawList());
}

Canvas Canvas::of_menu() {
    return Canvas(ImGui::GetWindowDrawList());
}

void Canvas::text(Point at, std::string_view text, TextStyle style) const {
    if (text.empty()) {
        return;
    }
    const float height = height_of(style.face);
    const float left = at.x - text_width(text, style.face) * static_cast<float>(style.align) / 2;
    const ImVec2 corner{std::round(left), std::round(at.y - height / 2)};
    const char* first = std::to_address(text.begin());
    const char* end = std::to_address(text.end());
    if (style.colour != deep) {
        const Colour shadow = faded(deep, static_cast<float>(style.colour >> 24U) / 320);
        list_->AddText(font_of(style.face), height, {corner.x + 1, corner.y + 1}, shadow, first, end);
    }
    list_->AddText(font_of(style.face), height, corner, style.colour, first, end);
}

void Canvas::box(Point low, Point high, Colour colour) const {
    list_->AddRectFilled(vec(low), vec(high), colour, px(5));
}

void Canvas::bar(Point low, Point high, float share, Colour colour) const {
    box(low, high, groove);
    if (share > 0) {
        box(low, {std::lerp(low.x, high.x, std::min(share, 1.0F)), high.y}, colour);
    }
}

void Canvas::line(Point from, Point to, Colour colour, float thickness) const {
    list_->AddLine(vec(from), vec(to), colour, thickness);
}

void Canvas::dot(Point centre, float radius, Colour colour) const {
    list_->AddCircleFilled(vec(centre), radius, colour);
}

void Canvas::arrow(Point centre, int direction, Colour colour) const {
    const int column = (direction - 1) % 3 - 1;
    const int row = 1 - (direction - 1) / 3;
    const Vec3 along = normalized({static_cast<float>(column), static_cast<float>(row), 0}) * px(7);
    if (along == Vec3{}) {
        dot(centre, px(2.5F), colour);
        return;
    }
    const auto point = [&](float ahead, float aside) {
        return Point{centre.x + along.x * ahead - along.y * aside, centre.y + along.y * ahead + along.x * aside};
    };
    list_->AddQuadFilled(vec(point(-1, -0.22F)), vec(point(0.1F, -0.22F)), vec(point(0.1F, 0.22F)),
                         vec(point(-1, 0.22F)), colour);
    list_->AddTriangleFilled(vec(point(1, 0)), vec(point(0, 0.75F)), vec(point(0, -0.75F)), colour);
}

float Canvas::key_cap(Point at, std::string_view label) const {
    const float width = key_cap_width(label);
    box({at.x, at.y - px(10)}, {at.x + width, at.y + px(10)}, groove);
    text({at.x + width / 2, at.y}, label, {Face::small, ink, Align::centre});
    return at.x + width;
}

float Canvas::motion(Point at, std::string_view notation) const {
    const auto is_letter = [&](std::size_t index) {
        return index < notation.size() && notation[index] >= 'a' && notation[index] <= 'z';
    };
    for (std::size_t index = 0; index < notation.size(); ++index) {
        const char mark = notation[index];
        const Point centre{at.x + px(9), at.y};
        const bool in_word = is_letter(index) && (is_letter(index - 1) || is_letter(index + 1));
        if ((mark >= '1' && mark <= '9') || mark == 'N') {
            arrow(centre, mark == 'N' ? 5 : mark - '0', ink);
            at.x += px(18);
        } else if (!in_word && std::string_view("xyab").find(mark) != std::string_view::npos) {
            dot(centre, px(8.5F), button_colour(mark));
            text({centre.x, centre.y - px(1)}, {&mark, 1}, {Face::bold, deep, Align::centre});
            at.x += px(18);
        } else {
            text(at, {&mark, 1}, {Face::small, dim_ink});
            at.x += text_width({&mark, 1}, Face::small);
        }
    }
    return at.x;
}

}  // namespace breakwater::ui
