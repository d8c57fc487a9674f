#pragma once

#include <array>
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

    void open_over_game() { open(Page::pause); }

    /// Asks a new player for a name, which starts as `suggested_name`, and for a colour.
    void welcome(std::string suggested_name);

    /// Asks a host whether to end everyone's game. Returns false if the question is already showing.
    bool ask_before_quitting();

    /// A line for the first page and the settings, such as why the settings are not being saved.
    void set_notice(std::string notice) { notice_ = std::move(notice); }

    [[nodiscard]] bool is_open() const { return !pages_.empty(); }
    [[nodiscard]] bool is_rebinding() const { return capturing_.has_value(); }
    [[nodiscard]] bool is_browsing() const { return is_open() && pages_.back() == Page::browser; }
    [[nodiscard]] const Gallery& gallery() const { return gallery_; }

    std::optional<UiRequest> draw(const UiModel& model, MenuPress press);

private:
    enum class Page : std::uint8_t {
        welcome,
        front,
        alone,
        host,
        practice,
        browser,
        join,
        replays,
        joining,
        ended,
        pause,
        leaving,
        manage,
        next_match,
        people,
        person,
        network,
        settings,
        controls,
    };
    static constexpr int page_count = static_cast<int>(Page::controls) + 1;

    static constexpr float match_page_width = 440;
    static constexpr std::size_t max_password_bytes = 256;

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

    // Defined in start_pages.cpp.
    void welcome_page();
    void front_page();
    void browser_page(const UiModel& model);
    void join_page();
    void join();
    void replays_page();

    // Defined in new_match_pages.cpp.
    void new_match_page(bool on_lan);
    void practice_page();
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
    void leaving_page(const UiModel& model);
    void network_page();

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
    request::Occupant person_;
    bool quits_on_leaving_ = false;

    int bindings_player_ = 0;
    std::optional<BindingSlot> capturing_;
    std::string binding_notice_;
};

}  // namespace breakwater::ui
