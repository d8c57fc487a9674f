#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/form.h"
#include "client/ui/requests.h"
#include "client/ui/ui_model.h"

namespace breakwater::ui {

/// The pages of the menu, and what the player has entered in them.
class Menu {
public:
    /// Both must outlive it.
    Menu(Preferences& preferences, Switches& switches);

    /// Shows the page that belongs to a new stage, and none over a game.
    void enter(Stage stage);

    void open_over_game() { open(Page::pause); }

    /// A line for the first page and the settings, such as why the settings are not being saved.
    void set_notice(std::string notice) { notice_ = std::move(notice); }

    [[nodiscard]] bool is_open() const { return !pages_.empty(); }
    [[nodiscard]] bool is_rebinding() const { return capturing_.has_value(); }
    [[nodiscard]] bool is_browsing() const { return is_open() && pages_.back() == Page::browser; }

    std::optional<UiRequest> draw(const UiModel& model, MenuPress press);

private:
    enum class Page : std::uint8_t {
        front,
        alone,
        host,
        browser,
        join,
        replays,
        joining,
        ended,
        pause,
        manage,
        network,
        settings,
        controls,
    };
    static constexpr int page_count = static_cast<int>(Page::controls) + 1;

    /// Which of the games a new match is.
    enum class Game : std::uint8_t { space, plane, plane_for_two };

    struct BindingSlot {
        Action action = Action::forward;
        int slot = 0;
    };

    void open(Page page);
    void go_back();
    Form form(std::string_view heading, float width = 400);
    void link(Form& page, std::string_view label, Page target, std::string_view detail = "");
    void back_button(Form& page);
    void draw_page(const UiModel& model);

    // start_pages.cpp
    void front_page();
    void new_match_page(bool on_lan);
    void game_row(Form& page);
    void start_match(bool on_lan);
    void browser_page(const UiModel& model);
    void join_page();
    void join();
    void replays_page();

    // game_pages.cpp
    void joining_page(const UiModel& model);
    void new_key_page(const UiModel& model);
    void ended_page(const UiModel& model);
    void pause_page(const UiModel& model);
    void replay_rows(Form& page, const ReplayClock& clock);
    void manage_page(const UiModel& model);
    void network_page();

    // settings_pages.cpp
    void settings_page(const UiModel& model);
    void picture_rows(Form& page);
    void controls_page();
    void binding_row(Form& page, Action action);
    void capture_binding(BindingSlot target, Control control);

    Preferences* preferences_;
    Switches* switches_;
    std::vector<Page> pages_;
    std::array<Focus, page_count> focus_{};
    MenuKey key_ = MenuKey::none;
    std::optional<UiRequest> request_;
    std::string notice_;

    std::vector<std::string> maps_;
    std::vector<std::string> presets_;
    std::vector<std::string> replays_;
    request::Host match_{.bots = 3};
    Game game_ = Game::space;
    bool record_ = false;
    request::Join joining_;
    std::optional<request::ChangeMatch> next_match_;
    int bindings_player_ = 0;
    std::optional<BindingSlot> capturing_;
};

/// The modes that a server offers. The client may not include the server's list, so a test holds the two equal.
const std::vector<std::string>& mode_choices();

}  // namespace breakwater::ui
