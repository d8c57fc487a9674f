#include "client/ui/side_cards.h"

#include <algorithm>
#include <cmath>

#include "client/ui/form.h"

namespace breakwater::ui {
namespace {

constexpr float widest_card = 384;
constexpr float card_gap = 16;
constexpr float card_inset = 12;
constexpr float picture_aspect = 16.0F / 9;

/// The height of a picture's title and two lines of text.
constexpr float caption_height = 82;

}  // namespace

SideCards::SideCards(float page_width) : y_(px(card_gap)) {
    const float from = px(Form::margin + page_width + card_gap);
    const float room = window_size().x - from - px(card_gap);
    const float tallest_picture = (window_size().y - px(3 * card_gap)) / 2 - px(caption_height);
    width_ = std::floor(std::min({px(widest_card), room, tallest_picture * picture_aspect}));
    left_ = std::floor(from + (room - width_) * 0.6F);
}

template <class Content>
void SideCards::card(const Content& content) {
    const float top = y_;
    draws_ = false;
    content();
    const float bottom = y_ + px(card_inset);
    canvas_.box({{left_, top}, {left_ + width_, bottom}}, faded(deep, 0.92F));
    y_ = top;
    draws_ = true;
    content();
    y_ = std::round(bottom + px(card_gap));
}

void SideCards::write(std::string_view text, Face face, Colour colour) {
    const float height = px(hud::font_of(face).height + 3);
    for (const std::string& line : canvas_.wrapped(text, width_ - px(2 * card_inset), face)) {
        if (draws_) {
            canvas_.text({left_ + px(card_inset), y_ + height / 2}, line, {face, colour});
        }
        y_ += height;
    }
}

void SideCards::picture(Gallery& gallery, const std::string& asset, std::string_view title, std::string_view line) {
    const Rect place = Rect::from({left_, y_}, width_, std::round(width_ / picture_aspect));
    y_ = gallery.draw(asset, place) ? place.high.y : y_;
    card([&] {
        y_ += px(8);
        write(title, Face::large, ink);
        write(line, Face::small, dim_ink);
    });
}

void SideCards::notice(std::string_view text) {
    if (text.empty()) {
        return;
    }
    card([&] {
        y_ += px(card_inset);
        write(text, Face::body, warm);
    });
}

void SideCards::invitation(const HostStatus& host, const QrCode& code) {
    card([&] {
        y_ += px(card_inset);
        if (!host.web_addresses.empty()) {
            write("Guests open this in a browser", Face::body, ink);
            write(host.web_addresses.front(), Face::large, accent);
            draw_code(code);
            for (const std::string& address : std::span(host.web_addresses).subspan(1)) {
                write("On another network: " + address, Face::small, dim_ink);
            }
            y_ += px(8);
        }
        write("In Breakwater, guests choose Find a game, or join", Face::small, ink);
        for (const std::string& address : host.addresses) {
            write(address, Face::bold, accent);
        }
        if (!host.web_problem.empty()) {
            y_ += px(8);
            write("Browsers cannot join: " + host.web_problem, Face::small, warm);
        }
    });
}

/// Each square of the code is a whole number of pixels, so that a camera finds sharp edges.
void SideCards::draw_code(const QrCode& code) {
    if (code.side == 0) {
        return;
    }
    const auto modules = static_cast<float>(code.side);
    const float module = std::floor(std::min(width_ - px(2 * card_inset), window_size().y / 2) / modules);
    const Point corner{std::round(left_ + (width_ - module * modules) / 2), std::round(y_ + px(10))};
    y_ = corner.y + module * modules + px(6);
    if (!draws_) {
        return;
    }
    surface_.box(Rect::from(corner, module * modules, module * modules), 0, rgb(255, 255, 255));
    for (int row = 0; row < code.side; ++row) {
        for (int column = 0; column < code.side; ++column) {
            if (code.is_dark(column, row)) {
                const Point offset{static_cast<float>(column), static_cast<float>(row)};
                surface_.box(Rect::from(corner + offset * module, module, module), 0, rgb(0, 0, 0));
            }
        }
    }
}

}  // namespace breakwater::ui
