#include "client/ui/imgui_surface.h"

#include <imgui.h>

#include <memory>

#include "client/ui/theme.h"

namespace breakwater::ui {
namespace {

ImVec2 vec(Point point) {
    return {point.x, point.y};
}

}  // namespace

float ImGuiSurface::text_width(std::string_view text, hud::Font font) const {
    const char* end = std::to_address(text.end());
    return baked_font(font, text).CalcTextSizeA(font.height, FLT_MAX, 0, std::to_address(text.begin()), end).x;
}

void ImGuiSurface::text(Point corner, std::string_view text, hud::Font font, Colour colour) {
    list_()->AddText(&baked_font(font, text), font.height, vec(corner), colour, std::to_address(text.begin()),
                     std::to_address(text.end()));
}

void ImGuiSurface::box(const Rect& rect, float corner_radius, Colour colour) {
    list_()->AddRectFilled(vec(rect.low), vec(rect.high), colour, corner_radius);
}

void ImGuiSurface::gradient(const Rect& rect, hud::GradientAxis axis, Colour from, Colour to) {
    const bool is_rightward = axis == hud::GradientAxis::rightward;
    list_()->AddRectFilledMultiColor(vec(rect.low), vec(rect.high), from, is_rightward ? to : from, to,
                                     is_rightward ? from : to);
}

void ImGuiSurface::disc(Point centre, float radius, Colour colour) {
    list_()->AddCircleFilled(vec(centre), radius, colour);
}

void ImGuiSurface::line(Point from, Point to, float thickness, Colour colour) {
    list_()->AddLine(vec(from), vec(to), colour, thickness);
}

void ImGuiSurface::polygon(std::span<const Point> corners, Colour colour) {
    for (const Point corner : corners) {
        list_()->PathLineTo(vec(corner));
    }
    list_()->PathFillConvex(colour);
}

void ImGuiSurface::begin_tag(EntityId player, Point anchor) {
    tags_.push_back({.player = player, .first_vertex = list_()->VtxBuffer.Size, .anchor = anchor});
    // The tag will be moved later, so keep the letters that are off the screen for now.
    const Point size = window_size();
    list_()->PushClipRect(vec(size * -1), vec(size * 2));
}

void ImGuiSurface::end_tag() {
    list_()->PopClipRect();
    tags_.back().end_vertex = list_()->VtxBuffer.Size;
}

ImGuiSurface screen_surface() {
    return ImGuiSurface([] { return ImGui::GetBackgroundDrawList(); });
}

Canvas menu_canvas() {
    static ImGuiSurface surface([] { return ImGui::GetWindowDrawList(); });
    return {surface, window_size()};
}

}  // namespace breakwater::ui
