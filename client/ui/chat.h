#pragma once

#include <optional>
#include <string>

#include "client/ui/menu_input.h"
#include "client/ui/requests.h"

namespace breakwater::ui {

/// The line of chat that is being typed. The HUD shows the lines already sent.
class Chat {
public:
    void start_typing(bool to_team) {
        typing_ = true;
        to_team_ = to_team;
    }

    [[nodiscard]] bool is_typing() const { return typing_; }
    [[nodiscard]] bool is_to_team() const { return to_team_; }

    /// Returns a line once it is entered.
    std::optional<request::Say> draw(MenuKey key);

private:
    std::string draft_;
    bool typing_ = false;
    bool to_team_ = false;
};

}  // namespace breakwater::ui
