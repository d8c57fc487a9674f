#include "client/ui/menu.h"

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
        open(Page::front);
        has_invitation_to_show_ = false;
        running_rules_.clear();
    } else if (stage != Stage::playing) {
        open(stage == Stage::joining ? Page::joining : Page::ended);
    } else if (has_invitation_to_show_) {
        open(Page::pause);
        has_invitation_to_show_ = false;
    }
}

void Menu::welcome(std::string suggested_name) {
    preferences_->name = std::move(suggested_name);
    open(Page::welcome);
}

bool Menu::ask_before_quitting() {
    if (is_open() && pages_.back() == Page::leaving) {
        return false;
    }
    capturing_.reset();
    quits_on_leaving_ = true;
    open(Page::leaving);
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
        draw_page(model);
    }
    return std::exchange(request_, std::nullopt);
}

void Menu::open(Page page) {
    pages_.push_back(page);
    focus_[static_cast<int>(page)] = {};
    next_match_.reset();
    binding_notice_.clear();
    if (page == Page::replays) {
        replays_ = list_folder(user_data_path("replays"), ".replay");
    }
}

void Menu::go_back() {
    if (!is_open()) {
        return;
    }
    if (pages_.back() == Page::joining || pages_.back() == Page::ended) {
        request_ = request::Leave{};
    } else if (pages_.back() != Page::front) {
        pages_.pop_back();
    }
}

Form Menu::form(std::string_view heading, float width) {
    return {heading, width, focus_[static_cast<int>(pages_.back())], key_};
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

void Menu::draw_page(const UiModel& model) {
    switch (pages_.back()) {
        case Page::welcome:
            return welcome_page();
        case Page::front:
            return front_page();
        case Page::alone:
        case Page::host:
            return new_match_page(pages_.back() == Page::host);
        case Page::practice:
            return practice_page();
        case Page::browser:
            return browser_page(model);
        case Page::join:
            return join_page();
        case Page::replays:
            return replays_page();
        case Page::joining:
            return joining_page(model);
        case Page::ended:
            return ended_page(model);
        case Page::pause:
            return pause_page(model);
        case Page::manage:
            return manage_page(model);
        case Page::leaving:
            return leaving_page(model);
        case Page::next_match:
            return next_match_page(model);
        case Page::people:
            return people_page(model);
        case Page::person:
            return person_page(model);
        case Page::network:
            return network_page();
        case Page::settings:
            return settings_page(model);
        case Page::controls:
            return controls_page();
    }
}

}  // namespace breakwater::ui
