#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "client/game/preferences.h"
#include "client/ui/imgui_surface.h"
#include "client/ui/menu_input.h"
#include "client/ui/theme.h"

namespace breakwater::ui {

/// Which row of a page has the focus. It lasts from frame to frame.
struct Focus {
    int row = 0;
    int column = 0;
    int row_count = 0;
};

struct FieldStyle {
    bool is_secret = false;
    std::string_view placeholder;  ///< What an empty field stands for.
};

/// One frame of a menu page: a column of rows at the window's left, worked by mouse, keys and gamepad alike. Up and
/// down move the focus, left and right change a value. Each row returns whether it was used.
class Form {
public:
    /// The gap from the window's left edge, in layout units.
    static constexpr float margin = 40;

    /// `width` is in units of the layout. An empty `heading` draws the game's title.
    Form(std::string_view heading, float width, Focus& focus, MenuKey key);
    ~Form();
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;

    bool button(std::string_view label, std::string_view detail = "");

    /// A button that stands out, as the page's main one.
    bool main_button(std::string_view label);

    /// Returns -1 or 1 if the value is to step, and otherwise 0.
    int stepper(std::string_view label, std::string_view value);

    /// A `value` that is none of the options, such as a map's path, stays until it is stepped.
    bool choice(std::string_view label, std::string& value, std::span<const std::string> options);
    bool toggle(std::string_view label, bool& value);

    template <class Number>
    bool slider(std::string_view label, Number& value, PreferenceRange range, double step, std::string_view shown) {
        const std::optional<double> moved = slide(label, static_cast<double>(value), range, step, shown);
        value = moved ? static_cast<Number>(*moved) : value;
        return moved.has_value();
    }

    /// Returns true on Enter.
    bool field(std::string_view label, std::string& text, std::size_t max_bytes, const FieldStyle& style = {});

    /// `chosen` counts the colours from 1, and 0 is none.
    void swatches(std::string_view label, std::span<const Colour> colours, int& chosen);

    /// A row of several buttons. Returns the one that was used.
    std::optional<int> cells(std::string_view label, std::span<const std::string> texts);

    /// Text that wraps, and takes no focus. Empty text takes no room.
    void note(const std::string& text, Colour colour = dim_ink) const;
    void progress(float share) const;
    void gap() const;

private:
    struct Row {
        Point low;
        Point high;
        bool focused = false;
        bool clicked = false;
        bool dragged = false;
        MenuKey key = MenuKey::none;  ///< `none` unless the row has the focus.

        [[nodiscard]] float middle() const { return (low.y + high.y) / 2; }
        [[nodiscard]] float value_left() const { return low.x + (high.x - low.x) * 0.44F; }
        [[nodiscard]] float value_right() const { return high.x - px(12); }
        [[nodiscard]] bool accepted() const { return clicked || key == MenuKey::accept; }
    };

    Row add_row(std::string_view label = "");
    std::optional<double> slide(std::string_view label, double value, PreferenceRange range, double step,
                                std::string_view shown);

    Canvas canvas_ = menu_canvas();
    Focus* focus_;
    MenuKey key_;
    int rows_ = 0;
};

/// Edits a line of text at ImGui's cursor, and takes the keyboard.
void edit_text(std::string& text, std::size_t max_bytes, float width, bool secret = false);

}  // namespace breakwater::ui
