#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/ui/menu_input.h"
#include "client/ui/requests.h"
#include "client/ui/ui_model.h"

namespace breakwater::ui {

/// The latest lines of chat, and the one that is being typed.
class Chat {
public:
    void add(ChatLine line, Seconds now);

    void start_typing() { typing_ = true; }
    [[nodiscard]] bool is_typing() const { return typing_; }

    /// Returns a line once it is entered.
    std::optional<request::Say> draw(Seconds now, MenuKey key);

private:
    struct Entry {
        ChatLine line;
        Seconds time = 0;
    };

    void draw_lines(Seconds now) const;

    std::deque<Entry> entries_;
    std::string draft_;
    bool typing_ = false;
};

}  // namespace breakwater::ui
