#include "client/hud/phrase.h"

#include <algorithm>

#include "shared/text/text.h"

namespace breakwater::hud {
namespace {

constexpr float piece_spacing = 5;

void draw_key_cap(const Canvas& canvas, const Rect& cap, std::string_view label, Colour colour) {
    canvas.box(cap, mixed(colour, deep, 0.45F), 4);
    canvas.box({cap.low, cap.high - Point{0, 2}}, colour, 4);
    canvas.text(cap.centre() - Point{0, 1}, label, {Face::label, deep, Align::centre});
}

}  // namespace

float Phrase::PhrasePart::width(const Canvas& canvas, Face face) const {
    switch (kind) {
        case Kind::words:
            return canvas.text_width(text, face);
        case Kind::key:
            return std::max(canvas.text_width(text, Face::label) + 11, 20.0F);
        case Kind::arrow:
            return 14;
        case Kind::gap:
            return 8;
    }
    return 0;
}

Phrase& Phrase::say(std::string_view words, Colour colour) {
    if (!words.empty()) {
        pieces_.push_back({PhrasePart::Kind::words, std::string(words), colour});
    }
    return *this;
}

Phrase& Phrase::key(std::string_view label) {
    constexpr Colour cap_colour = rgb(226, 237, 241);
    pieces_.push_back(label.empty() ? PhrasePart{PhrasePart::Kind::key, "no key", alarm}
                                    : PhrasePart{PhrasePart::Kind::key, std::string(label), cap_colour});
    return *this;
}

Phrase& Phrase::offer(std::string_view label, std::string_view meaning) {
    if (label.empty()) {
        return *this;
    }
    if (!empty()) {
        pieces_.push_back({PhrasePart::Kind::gap});
    }
    return key(label).say(meaning);
}

Phrase& Phrase::arrow(int direction) {
    pieces_.push_back({.kind = PhrasePart::Kind::arrow, .direction = direction});
    return *this;
}

Phrase& Phrase::append(const Phrase& more) {
    pieces_.insert(pieces_.end(), more.pieces_.begin(), more.pieces_.end());
    return *this;
}

float Phrase::width(const Canvas& canvas, Face face) const {
    float total = 0;
    for (const PhrasePart& piece : pieces_) {
        total += piece.width(canvas, face) + piece_spacing;
    }
    return std::max(total - piece_spacing, 0.0F);
}

std::vector<Phrase> Phrase::wrapped(const Canvas& canvas, float room, Face face) const {
    std::vector<Phrase> lines(1);
    const auto place = [&](const PhrasePart& piece, bool continues_words) {
        Phrase longer = lines.back();
        if (continues_words) {
            longer.pieces_.back().text += " " + piece.text;
        } else {
            longer.pieces_.push_back(piece);
        }
        if (lines.back().empty() || longer.width(canvas, face) <= room) {
            lines.back() = std::move(longer);
        } else {
            lines.emplace_back().pieces_.push_back(piece);
        }
    };
    for (const PhrasePart& piece : pieces_) {
        if (piece.kind != PhrasePart::Kind::words) {
            place(piece, false);
            continue;
        }
        const std::vector<std::string_view> words = split_words(piece.text);
        for (std::size_t index = 0; index < words.size(); ++index) {
            place({piece.kind, std::string(words[index]), piece.colour}, index > 0);
        }
    }
    return lines;
}

void Phrase::draw(const Canvas& canvas, Point at, TextStyle style) const {
    at.x -= width(canvas, style.face) * static_cast<float>(style.align) / 2;
    for (const PhrasePart& piece : pieces_) {
        const float room = piece.width(canvas, style.face);
        const Point centre{at.x + room / 2, at.y};
        if (piece.kind == PhrasePart::Kind::words) {
            const Colour colour = piece.colour != 0 ? piece.colour : style.colour;
            canvas.text(at, piece.text, {style.face, colour, Align::left, style.outlined});
        } else if (piece.kind == PhrasePart::Kind::key) {
            draw_key_cap(canvas, Rect::around(centre, room, 19), piece.text, piece.colour);
        } else if (piece.kind == PhrasePart::Kind::arrow) {
            canvas.arrow(centre, piece.direction, ink);
        }
        at.x += room + piece_spacing;
    }
}

void Phrase::draw_within(const Canvas& canvas, Point at, float room, TextStyle style) const {
    const float share = std::min(room / std::max(width(canvas, style.face) * 1.04F, 1.0F), 1.0F);
    draw(canvas.shrunk(share), at * (1 / share), style);
}

}  // namespace breakwater::hud
