#pragma once

#include <string>
#include <vector>

#include "client/hud/surface.h"

namespace breakwater::testing {

/// Keeps what is drawn on it. Its letters are about as wide as DejaVu's.
class RecordingSurface : public hud::HudSurface {
public:
    struct Mark {
        hud::Rect place;
        hud::Colour colour = 0;
        std::string text;  ///< Empty for a shape.
        EntityId tag = no_entity;
    };

    [[nodiscard]] float text_width(std::string_view text, hud::Font font) const override;
    void text(hud::Point corner, std::string_view text, hud::Font font, hud::Colour colour) override;
    void box(const hud::Rect& rect, float corner_radius, hud::Colour colour) override;
    void gradient(const hud::Rect& rect, hud::GradientAxis axis, hud::Colour from, hud::Colour to) override;
    void disc(hud::Point centre, float radius, hud::Colour colour) override;
    void line(hud::Point from, hud::Point to, float thickness, hud::Colour colour) override;
    void polygon(std::span<const hud::Point> corners, hud::Colour colour) override;
    void begin_tag(EntityId player, hud::Point /*anchor*/) override { tag_ = player; }
    void end_tag() override { tag_ = no_entity; }

    /// Without their shadows and outlines.
    [[nodiscard]] const std::vector<Mark>& texts() const { return texts_; }
    [[nodiscard]] const std::vector<Mark>& shapes() const { return shapes_; }

    /// All the texts in the order of drawing, each followed by a '|'.
    [[nodiscard]] std::string words() const;

    /// The last text that is just this. Throws if there is none.
    [[nodiscard]] const Mark& find(std::string_view text) const;

private:
    std::vector<Mark> texts_;
    std::vector<Mark> shapes_;
    EntityId tag_ = no_entity;
};

}  // namespace breakwater::testing
