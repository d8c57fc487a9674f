#pragma once

#include <vector>

#include "client/hud/canvas.h"

struct ImDrawList;

namespace breakwater::ui {

/// The vertices of a name tag, in the background's draw list.
struct TagRange {
    EntityId player = no_entity;
    int first_vertex = 0;
    int end_vertex = 0;
    hud::Point anchor;
};

/// Draws into one of ImGui's lists, with the fonts of apply_theme().
class ImGuiSurface : public hud::HudSurface {
public:
    /// Returns the draw list to use. It is called for each mark.
    using ListSource = ImDrawList* (*)();

    explicit ImGuiSurface(ListSource list) : list_(list) {}

    [[nodiscard]] float text_width(std::string_view text, hud::Font font) const override;
    void text(hud::Point corner, std::string_view text, hud::Font font, hud::Colour colour) override;
    void box(const hud::Rect& rect, float corner_radius, hud::Colour colour) override;
    void gradient(const hud::Rect& rect, hud::GradientAxis axis, hud::Colour from, hud::Colour to) override;
    void disc(hud::Point centre, float radius, hud::Colour colour) override;
    void line(hud::Point from, hud::Point to, float thickness, hud::Colour colour) override;
    void polygon(std::span<const hud::Point> corners, hud::Colour colour) override;
    void begin_tag(EntityId player, hud::Point anchor) override;
    void end_tag() override;

    [[nodiscard]] const std::vector<TagRange>& tags() const { return tags_; }

private:
    ListSource list_;
    std::vector<TagRange> tags_;
};

/// A surface that draws over the game and under every menu.
ImGuiSurface screen_surface();

/// A canvas on the menu that is being laid out, in window coordinates.
hud::Canvas menu_canvas();

}  // namespace breakwater::ui
