#pragma once

#include <string>
#include <vector>

#include "client/hud/surface.h"
#include "client/web/glue/values.h"

namespace breakwater::web {

/// The HUD's back end in a browser. It gives each mark to a MarkList of page/marks.ts, which another thread paints.
class MarkSurface final : public hud::HudSurface {
public:
    explicit MarkSurface(Value marks) : marks_(std::move(marks)) {}

    [[nodiscard]] float text_width(std::string_view text, hud::Font font) const override {
        return marks_.call<float>("measure", std::string(text), font.height, font.is_bold);
    }

    void text(hud::Point corner, std::string_view text, hud::Font font, hud::Colour colour) override {
        add("text", corner.x, corner.y, std::string(text), font.height, font.is_bold, colour);
    }

    void box(const hud::Rect& rect, float corner_radius, hud::Colour colour) override {
        add("box", rect.low.x, rect.low.y, rect.width(), rect.height(), corner_radius, colour);
    }

    void gradient(const hud::Rect& rect, hud::GradientAxis axis, hud::Colour from, hud::Colour to) override {
        add("gradient", rect.low.x, rect.low.y, rect.width(), rect.height(), axis == hud::GradientAxis::downward,
            from, to);
    }

    void disc(hud::Point centre, float radius, hud::Colour colour) override {
        add("disc", centre.x, centre.y, radius, colour);
    }

    void line(hud::Point from, hud::Point to, float thickness, hud::Colour colour) override {
        add("line", from.x, from.y, to.x, to.y, thickness, colour);
    }

    void polygon(std::span<const hud::Point> corners, hud::Colour colour) override {
        std::vector<float> coordinates;
        for (const hud::Point corner : corners) {
            coordinates.insert(coordinates.end(), {corner.x, corner.y});
        }
        add("polygon", Value::array(coordinates.begin(), coordinates.end()), colour);
    }

    void begin_tag(EntityId player, hud::Point anchor) override { add("beginTag", player, anchor.x, anchor.y); }
    void end_tag() override { add("endTag"); }

private:
    void add(const char* kind, const auto&... figures) { marks_.call<void>("add", Value(kind), figures...); }

    Value marks_;
};

}  // namespace breakwater::web
