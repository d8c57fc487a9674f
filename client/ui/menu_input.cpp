#include "client/ui/menu_input.h"

#include <SDL.h>
#include <imgui.h>

#include <cmath>
#include <string>
#include <utility>

#include "client/ui/sdl_events.h"

namespace breakwater::ui {
namespace {

constexpr Seconds first_repeat = 0.35;
constexpr Seconds next_repeat = 0.06;

/// The keys that a text field needs. Shortcuts go by the letter on the key, not by its place.
constexpr auto editing_keys = std::to_array<std::pair<ImGuiKey, SDL_Keycode>>({
    {ImGuiKey_LeftArrow, SDLK_LEFT},
    {ImGuiKey_RightArrow, SDLK_RIGHT},
    {ImGuiKey_Home, SDLK_HOME},
    {ImGuiKey_End, SDLK_END},
    {ImGuiKey_Delete, SDLK_DELETE},
    {ImGuiKey_Backspace, SDLK_BACKSPACE},
    {ImGuiKey_A, SDLK_a},
    {ImGuiKey_C, SDLK_c},
    {ImGuiKey_V, SDLK_v},
    {ImGuiKey_X, SDLK_x},
    {ImGuiKey_Z, SDLK_z},
});

const char* clipboard_text(void* /*user_data*/) {
    static std::string kept;
    char* text = SDL_GetClipboardText();
    kept = text;
    SDL_free(text);
    return kept.c_str();
}

#if IMGUI_VERSION_NUM >= 18900
void set_up_keys(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;  // MenuInput spreads the events over frames itself.
}

void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}

void set_modifiers(ImGuiIO& io, bool ctrl, bool shift) {
    io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
}
#else
// Debian 12's ImGui has no key events. It reads keys from an array, which later versions have dropped.
void set_up_keys(ImGuiIO& io) {
    for (const auto& [key, letter] : editing_keys) {
        io.KeyMap[key] = key - ImGuiKey_Tab;
    }
}

void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key - ImGuiKey_Tab] = down;
}

void set_modifiers(ImGuiIO& io, bool ctrl, bool shift) {
    io.KeyCtrl = ctrl;
    io.KeyShift = shift;
}
#endif

void apply_key(const SDL_KeyboardEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    set_modifiers(io, (event.keysym.mod & KMOD_CTRL) != 0, (event.keysym.mod & KMOD_SHIFT) != 0);
    for (const auto& [key, letter] : editing_keys) {
        if (letter == event.keysym.sym) {
            set_key(io, key, event.type == SDL_KEYDOWN);
        }
    }
}

void apply_to_imgui(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (event.type == SDL_MOUSEMOTION) {
        io.MousePos = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        io.MousePos = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
        io.MouseDown[0] = event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
    } else if (event.type == SDL_MOUSEWHEEL) {
        io.MouseWheel += static_cast<float>(event.wheel.y);
    } else if (event.type == SDL_TEXTINPUT) {
        io.AddInputCharactersUTF8(event.text.text);
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        apply_key(event.key);
    }
}

}  // namespace

MenuInput::MenuInput() {
    ImGuiIO& io = ImGui::GetIO();
    set_up_keys(io);
    io.GetClipboardTextFn = clipboard_text;
    io.SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
}

void MenuInput::queue(const SDL_Event& event) {
    events_.push_back(event);
}

MenuPress MenuInput::feed(Seconds now, bool rebinding) {
    while (!events_.empty()) {
        const SDL_Event event = events_.front();
        events_.pop_front();
        if (!rebinding) {
            apply_to_imgui(event);
        }
        const MenuPress press = apply(event);
        if (press.key != MenuKey::none && press.key != MenuKey::accept && press.key != MenuKey::back) {
            repeating_ = press.key;
            repeat_at_ = now + first_repeat;
        }
        const bool is_release = event.type == SDL_KEYUP || event.type == SDL_MOUSEBUTTONUP;
        if (press.key != MenuKey::none || press.control || is_release) {
            return press;
        }
    }
    if (repeating_ == MenuKey::none || now < repeat_at_) {
        return {};
    }
    repeat_at_ = now + next_repeat;
    return {repeating_};
}

void MenuInput::clear() {
    events_.clear();
    repeating_ = MenuKey::none;
    ImGuiIO& io = ImGui::GetIO();
    set_modifiers(io, false, false);
    for (const auto& [key, letter] : editing_keys) {
        set_key(io, key, false);
    }
    io.MouseDown[0] = false;
}

MenuPress MenuInput::apply(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        return {apply_stick(event.caxis)};
    }
    const std::optional<InputEvent> input = input_event_of(event);
    const std::optional<ControlChange> change = input ? control_change(*input) : std::nullopt;
    const bool lets_go = change && !change->down && menu_key_of(change->control) == repeating_;
    if (lets_go || event.type == SDL_CONTROLLERDEVICEREMOVED) {
        repeating_ = MenuKey::none;
    }
    return change && change->down ? MenuPress{menu_key_of(change->control), change->control} : MenuPress{};
}

MenuKey MenuInput::apply_stick(const SDL_ControllerAxisEvent& motion) {
    constexpr std::array<std::array<MenuKey, 2>, 2> keys{
        {{MenuKey::left, MenuKey::right}, {MenuKey::up, MenuKey::down}}};
    bool& tilted = stick_tilted_[motion.axis];
    const int threshold = SDL_JOYSTICK_AXIS_MAX * (tilted ? 4 : 6) / 10;
    const bool was_tilted = std::exchange(tilted, std::abs(motion.value) > threshold);
    if (was_tilted && !tilted) {
        repeating_ = MenuKey::none;
    }
    return tilted && !was_tilted ? keys[motion.axis][motion.value > 0 ? 1 : 0] : MenuKey::none;
}

}  // namespace breakwater::ui
