#pragma once

#include <string>
#include <string_view>

#include "client/hud/hud_model.h"
#include "client/ui/gallery.h"
#include "client/ui/imgui_surface.h"
#include "client/ui/qr_code.h"
#include "client/ui/theme.h"

namespace breakwater::ui {

/// A column of cards in the room to the right of a menu's page. It lasts for one frame.
class SideCards {
public:
    /// `page_width` is the form's, in units of the layout.
    explicit SideCards(float page_width);

    /// Two picture cards fit in any window.
    void picture(Gallery& gallery, const std::string& asset, std::string_view title, std::string_view line);

    /// Shows how guests join a hosted game. `code` is the QR code of the first web address, if there is one.
    void invitation(const HostStatus& host, const QrCode& code);

    /// Empty text makes no card.
    void notice(std::string_view text);

private:
    /// Draws wrapped text, and moves down past it. While `draws_` is false, it only measures.
    void write(std::string_view text, Face face, Colour colour);
    void draw_code(const QrCode& code);

    /// Runs `content` twice: to measure the card's backing, and to draw on it.
    template <class Content>
    void card(const Content& content);

    ImGuiSurface surface_ = screen_surface();
    Canvas canvas_{surface_, window_size()};
    float left_;
    float width_;
    float y_;
    bool draws_ = true;
};

}  // namespace breakwater::ui
