#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/hud/canvas.h"

namespace breakwater::hud {

/// A line of words with key caps and arrows among them:
///
///     Phrase().say("Hold").key(keys.jump).say("to keep hopping")
class Phrase {
public:
    /// A colour of 0 uses the colour of the style given to draw().
    Phrase& say(std::string_view words, Colour colour = 0);

    /// A key cap. An empty label shows that the action has no key.
    Phrase& key(std::string_view label);

    /// Adds a gap, a key cap and its meaning. Adds nothing if the label is empty.
    Phrase& offer(std::string_view label, std::string_view meaning);

    /// `direction` is laid out as on a numpad: 8 is up, and 6 is right.
    Phrase& arrow(int direction);

    Phrase& append(const Phrase& more);

    [[nodiscard]] bool empty() const { return pieces_.empty(); }
    [[nodiscard]] float width(const Canvas& canvas, Face face) const;

    /// Lines no wider than `room`, unless one word or key is.
    [[nodiscard]] std::vector<Phrase> wrapped(const Canvas& canvas, float room, Face face) const;

    /// `at.y` is the middle of the line.
    void draw(const Canvas& canvas, Point at, TextStyle style) const;

    /// Draws smaller if the line is wider than `room`.
    void draw_within(const Canvas& canvas, Point at, float room, TextStyle style) const;

private:
    struct PhrasePart {
        enum class Kind : std::uint8_t { words, key, arrow, gap };

        Kind kind = Kind::words;
        std::string text;
        Colour colour = 0;
        int direction = 0;

        [[nodiscard]] float width(const Canvas& canvas, Face face) const;
    };

    std::vector<PhrasePart> pieces_;
};

}  // namespace breakwater::hud
