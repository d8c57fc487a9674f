#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/form.h"
#include "client/ui/gallery.h"
#include "client/ui/match_choice.h"
#include "client/ui/qr_code.h"
#include "client/ui/requests.h"
#include "client/ui/ui_model.h"

namespace breakwater::ui {

/// The pages of the menu, and what the player has entered in them.
class Menu {
public:
    /// `preferences` and `switches` must outlive the menu. Throws InputError if the bundled catalogue cannot be
    /// read.
    Menu(Preferences& preferences, Switches& switches);

    /// Shows the page for a new stage. A game starts with no page, unless it has just been opened to guests.
    void enter(Stage stage);

    void open_over_game() { open(&Menu::pause_page); }

    /// Asks a new player for a name, which starts as `suggested_name`, and for a colour.
    void welcome(std::string suggested_name);

    /// Asks a host whether to end everyone's game. Returns false if the question is already showing.
    bool ask_before_quitting();

    /// A line for the first page and the settings, such as why the settings are not being saved.
    void set_notice(std::string notice) { notice_ = std::move(notice); }

    [[nodiscard]] bool is_open() const { return !pages_.empty(); }
    [[nodiscard]] bool is_rebinding() const { return capturing_.has_value(); }
    [[nodiscard]] bool is_browsing() const { return is_open() && pages_.back() == &Menu::browser_page; }
    [[nodiscard]] const Gallery& gallery() const { return gallery_; }

    std::optional<UiRequest> draw(const UiModel& model, MenuPress press);

private:
    /// A page is the function that lays it out.
    using Page = void (Menu::*)(const UiModel& model);

    static constexpr float match_page_width = 440;
    static constexpr std::size_t max_password_bytes = 256;

    struct BindingSlot {
        Action action = Action::forward;
        int slot = 0;
    };

    void open(Page page);
    void go_back();
    Focus& focus_of(Page page);
    Form form(std::string_view heading, float width = 400);
    void link(Form& page, std::string_view label, Page target, std::string_view detail = "");
    void back_button(Form& page);

    // Defined in start_pages.cpp.
    void welcome_page(const UiModel& model);
    void front_page(const UiModel& model);
    void browser_page(const UiModel& model);
    void join_page(const UiModel& model);
    void join();
    void replays_page(const UiModel& model);

    void alone_page(const UiModel& /*model*/) { new_match_form(false); }
    void host_page(const UiModel& /*model*/) { new_match_form(true); }

    // Defined in new_match_pages.cpp.
    void new_match_form(bool on_lan);
    void practice_page(const UiModel& model);
    void game_row(Form& page);
    static bool mode_and_map_rows(Form& page, MatchChoice& choice);
    void bot_rows(Form& page, bool on_lan);
    void show_cards(const MatchChoice& choice);
    [[nodiscard]] request::Host planned_match(bool on_lan) const;

    // Defined in game_pages.cpp.
    void joining_page(const UiModel& model);
    void new_key_page(const UiModel& model);
    void ended_page(const UiModel& model);
    void pause_page(const UiModel& model);
    void match_rows(Form& page, const UiModel& model);
    void replay_rows(Form& page, const ReplayClock& clock);
    void leave_rows(Form& page, const UiModel& model);
    void show_invitation(const HostStatus& host);
    void leave_now(bool quits);
    void leaving_page(const UiModel& model);
    void network_page(const UiModel& model);

    // Defined in manage_pages.cpp.
    void manage_page(const UiModel& model);
    bool skill_row(Form& page);
    void next_match_page(const UiModel& model);
    void people_page(const UiModel& model);
    void person_page(const UiModel& model);

    // Defined in settings_pages.cpp.
    void settings_page(const UiModel& model);
    void colour_row(Form& page);
    void picture_rows(Form& page);
    void controls_page(const UiModel& model);
    void binding_row(Form& page, Action action);
    void capture_binding(BindingSlot target, Control control);

    Preferences* preferences_;
    Switches* switches_;
    std::vector<Page> pages_;
    std::deque<std::pair<Page, Focus>> focus_;  ///< A deque, as a form points to its focus while pages open.
    MenuKey key_ = MenuKey::none;
    std::optional<UiRequest> request_;
    std::string notice_;
    Gallery gallery_;

    std::vector<std::string> presets_;
    MatchChoice choice_;
    MatchChoice practice_;
    request::Host match_;  ///< The new match's options, apart from its mode and map.
    bool record_ = false;
    bool has_invitation_to_show_ = false;
    std::string coded_address_;
    QrCode code_;  ///< The QR code of `coded_address_`.

    request::JoinServer joining_;
    std::vector<std::string> replays_;

    std::optional<MatchChoice> next_match_;
    MatchRules running_rules_;  ///< The rules that this menu has chosen for the running server.
    Occupant person_;
    bool quits_on_leaving_ = false;

    int bindings_player_ = 0;
    std::optional<BindingSlot> capturing_;
    std::string binding_notice_;
};

}  // namespace breakwater::ui
