#include "client/ui/menu.h"

#include <algorithm>
#include <utility>

#include "shared/os/files.h"

namespace breakwater::ui {

Menu::Menu(Preferences& preferences, Switches& switches)
    : preferences_(&preferences),
      switches_(&switches),
      presets_(bundled_presets()),
      choice_(map_cards()),
      practice_(choice_),
      match_{.bots_fill = usual_players(choice_.mode().name, choice_.is_side_on())},
      joining_{.address = preferences.last_address} {
    enter(Stage::menu);
}

void Menu::enter(Stage stage) {
    pages_.clear();
    capturing_.reset();
    if (stage == Stage::menu) {
        open(&Menu::front_page);
        has_invitation_to_show_ = false;
        running_rules_.clear();
    } else if (stage != Stage::playing) {
        open(stage == Stage::joining ? &Menu::joining_page : &Menu::ended_page);
    } else if (has_invitation_to_show_) {
        open(&Menu::pause_page);
        has_invitation_to_show_ = false;
    }
}

void Menu::welcome(std::string suggested_name) {
    preferences_->name = std::move(suggested_name);
    open(&Menu::welcome_page);
}

bool Menu::ask_before_quitting() {
    if (is_open() && pages_.back() == &Menu::leaving_page) {
        return false;
    }
    capturing_.reset();
    quits_on_leaving_ = true;
    open(&Menu::leaving_page);
    return true;
}

std::optional<UiRequest> Menu::draw(const UiModel& model, MenuPress press) {
    if (capturing_) {
        if (press.control) {
            capture_binding(*capturing_, *press.control);
        }
        press = {};
    }
    key_ = press.key;
    if (key_ == MenuKey::back) {
        go_back();
    }
    if (is_open()) {
        (this->*pages_.back())(model);
    }
    return std::exchange(request_, std::nullopt);
}

void Menu::open(Page page) {
    pages_.push_back(page);
    focus_of(page) = {};
    next_match_.reset();
    binding_notice_.clear();
    if (page == &Menu::replays_page) {
        replays_ = list_folder(user_data_path("replays"), ".replay");
    }
}

void Menu::go_back() {
    if (!is_open()) {
        return;
    }
    if (pages_.back() == &Menu::joining_page || pages_.back() == &Menu::ended_page) {
        request_ = request::Leave{};
    } else if (pages_.back() != &Menu::front_page) {
        pages_.pop_back();
    }
}

Focus& Menu::focus_of(Page page) {
    const auto found = std::ranges::find(focus_, page, &std::pair<Page, Focus>::first);
    return (found != focus_.end() ? *found : focus_.emplace_back(page, Focus{})).second;
}

Form Menu::form(std::string_view heading, float width) {
    return {heading, width, focus_of(pages_.back()), key_};
}

void Menu::link(Form& page, std::string_view label, Page target, std::string_view detail) {
    if (page.button(label, detail)) {
        open(target);
    }
}

void Menu::back_button(Form& page) {
    page.gap();
    if (page.button("Back")) {
        go_back();
    }
}

}  // namespace breakwater::ui
