#include "client/ui/form.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "shared/math/whole_numbers.h"
#include "shared/text/text.h"

namespace breakwater::ui {
namespace {

constexpr float row_height = 30;
constexpr float row_inset = 14;

int step_of(MenuKey key) {
    return (key == MenuKey::right ? 1 : 0) - (key == MenuKey::left ? 1 : 0);
}

/// Darkens the left of the picture, and fades into the rest.
void draw_shade(float width) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Colour shade = faded(deep, 0.86F);
    const Colour clear = faded(deep, 0);
    list.PushClipRectFullScreen();
    list.AddRectFilled({0, 0}, {width, window_size().y}, shade);
    list.AddRectFilledMultiColor({width, 0}, {width + px(130), window_size().y}, shade, clear, clear, shade);
    list.PopClipRect();
}

void draw_wave(Point from, float width) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    constexpr int points = 96;
    const auto phase = static_cast<float>(std::fmod(ImGui::GetTime() * 1.6, 6.283185307));
    for (int index = 0; index <= points; ++index) {
        const float along = width * static_cast<float>(index) / points;
        list.PathLineTo({from.x + along, from.y + px(2.5F) * std::sin(along / px(9) - phase)});
    }
    list.PathStroke(accent, 0, px(2.5F));
}

/// Returns where the rows start.
float draw_heading(std::string_view heading, float width) {
    const float left = px(Form::margin + row_inset);
    const Face face = heading.empty() ? Face::title : Face::heading;
    const std::string text = heading.empty() ? "BREAKWATER" : menu_canvas().fitted(heading, width, face);
    const float top = heading.empty() ? window_size().y * 0.22F : px(44);
    const float under = top + px(heading.empty() ? 32 : 23);
    menu_canvas().text({left, top}, text, {face});
    draw_wave({left, under}, menu_canvas().text_width(text, face));
    return under + px(heading.empty() ? 30 : 16);
}

}  // namespace

Form::Form(std::string_view heading, float width, Focus& focus, MenuKey key) : focus_(&focus), key_(key) {
    const int move = (key == MenuKey::down ? 1 : 0) - (key == MenuKey::up ? 1 : 0);
    // A page that has just opened has not counted its rows yet.
    const int rows = focus.row_count;
    focus.row = rows == 0 ? focus.row + move : wrapped(std::min(focus.row, rows - 1) + move, rows);

    const float right = std::round(px(Form::margin + width));
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({right, window_size().y});
    ImGui::Begin("menu", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse);
    draw_shade(right);
    ImGui::SetCursorPos({px(Form::margin), draw_heading(heading, px(width - 2 * row_inset))});
    ImGui::BeginChild(ImGui::GetID(&focus), {0, -px(14)});
}

Form::~Form() {
    focus_->row_count = rows_;
    ImGui::EndChild();
    ImGui::End();
}

Form::Row Form::add_row(std::string_view label) {
    const int index = rows_++;
    const ImVec2 low = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, std::round(px(row_height))};
    Row row{{low.x, low.y}, {low.x + size.x, low.y + size.y}};

    ImGui::PushID(index);
    row.clicked = ImGui::InvisibleButton("row", size);
    ImGui::PopID();
    ImGui::SetItemAllowOverlap();
    row.dragged = ImGui::IsItemActive();
    const ImVec2 motion = ImGui::GetIO().MouseDelta;
    const bool pointed_at = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                            !ImGui::IsMouseDown(0) && (motion.x != 0 || motion.y != 0);
    if (pointed_at || row.dragged) {
        focus_->row = index;
    }

    row.focused = focus_->row == index;
    if (row.focused) {
        row.key = key_;
        if (key_ == MenuKey::up || key_ == MenuKey::down) {
            ImGui::SetScrollHereY();
        }
        canvas_.box({row.low, row.high}, faded(accent, 0.2F));
        canvas_.box({{low.x, low.y + px(5)}, {low.x + px(4), row.high.y - px(5)}}, accent);
    }
    canvas_.text({low.x + px(row_inset), row.middle()}, label);
    return row;
}

bool Form::button(std::string_view label, std::string_view detail) {
    const Row row = add_row();
    const float room = row.value_right() - row.low.x - px(2 * row_inset);
    const std::string shown = canvas_.fitted(detail, room * 0.7F, Face::small);
    canvas_.text({row.low.x + px(row_inset), row.middle()}, label, room - canvas_.text_width(shown, Face::small),
                 {});
    canvas_.text({row.value_right(), row.middle()}, shown, {Face::small, dim_ink, Align::right});
    return row.accepted();
}

bool Form::main_button(std::string_view label) {
    const Row row = add_row();
    canvas_.text({row.low.x + px(row_inset), row.middle()}, label, {Face::bold, accent});
    return row.accepted();
}

int Form::stepper(std::string_view label, std::string_view value) {
    const Row row = add_row(label);
    const float centre = (row.value_left() + row.value_right()) / 2;
    const Colour colour = row.focused ? accent : groove;
    canvas_.arrow({row.value_left() + px(7), row.middle()}, 4, colour);
    canvas_.arrow({row.value_right() - px(7), row.middle()}, 6, colour);
    canvas_.text({centre, row.middle()}, value, row.value_right() - row.value_left() - px(36),
                 {Face::bold, ink, Align::centre});
    if (row.clicked && std::abs(ImGui::GetMousePos().x - row.value_left()) < px(36)) {
        return -1;
    }
    return row.accepted() ? 1 : step_of(row.key);
}

bool Form::choice(std::string_view label, std::string& value, std::span<const std::string> options) {
    const int step = stepper(label, value);
    if (step == 0 || options.empty()) {
        return false;
    }
    const auto index = static_cast<int>(std::ranges::find(options, value) - options.begin());
    value = options[wrapped(index + step, static_cast<int>(options.size()))];
    return true;
}

bool Form::toggle(std::string_view label, bool& value) {
    const Row row = add_row(label);
    const bool used = row.accepted() || step_of(row.key) != 0;
    value = value != used;
    const float right = row.value_right();
    canvas_.box({{right - px(36), row.middle() - px(5)}, {right - px(2), row.middle() + px(5)}},
                value ? faded(accent, 0.55F) : groove);
    canvas_.dot({right - px(value ? 8 : 30), row.middle()}, px(8), value ? accent : dim_ink);
    return used;
}

std::optional<double> Form::slide(std::string_view label, double value, PreferenceRange range, double step,
                                  std::string_view shown) {
    const Row row = add_row(label);
    const float left = row.value_left();
    const float right = row.value_right() - px(78);
    const auto share =
        static_cast<float>(std::clamp((value - range.lowest) / (range.highest - range.lowest), 0., 1.));
    canvas_.bar({{left, row.middle() - px(2)}, {right, row.middle() + px(2)}}, share, accent);
    canvas_.dot({std::lerp(left, right, share), row.middle()}, px(6), row.focused ? ink : dim_ink);
    canvas_.text({row.value_right(), row.middle()}, shown, {Face::small, ink, Align::right});

    double wanted = value + step * step_of(row.key);
    if (row.dragged && ImGui::GetIO().MouseClickedPos[0].x > left - px(10)) {
        wanted = std::lerp(range.lowest, range.highest, double{(ImGui::GetMousePos().x - left) / (right - left)});
    } else if (step_of(row.key) == 0) {
        return std::nullopt;
    }
    return std::clamp(std::round(wanted / step) * step, range.lowest, range.highest);
}

bool Form::field(std::string_view label, std::string& text, std::size_t max_bytes, const FieldStyle& style) {
    const Row row = add_row(label);
    canvas_.box({{row.value_left(), row.low.y + px(3)}, {row.value_right(), row.high.y - px(3)}}, groove);
    const float left = row.value_left() + px(4);
    const float width = row.value_right() - left - px(4);
    if (text.empty()) {
        canvas_.text({left + px(4), row.middle()}, style.placeholder, {Face::body, faded(dim_ink, 0.6F)});
    }
    if (row.focused) {
        const ImVec2 next_row = ImGui::GetCursorScreenPos();
        ImGui::SetCursorScreenPos({left, row.middle() - ImGui::GetFrameHeight() / 2});
        ImGui::PushID(rows_);
        edit_text(text, max_bytes, width, style.is_secret);
        ImGui::PopID();
        ImGui::SetCursorScreenPos(next_row);
    } else {
        canvas_.text({left + px(4), row.middle()}, style.is_secret ? std::string(text.size(), '*') : text, width,
                     {});
    }
    return row.key == MenuKey::accept;
}

void Form::swatches(std::string_view label, std::span<const Colour> colours, int& chosen) {
    const Row row = add_row(label);
    const auto count = static_cast<int>(colours.size());
    const float pitch = (row.value_right() - row.value_left()) / static_cast<float>(count);
    if (const float along = ImGui::GetMousePos().x - row.value_left(); row.clicked && along >= 0) {
        chosen = std::min(static_cast<int>(along / pitch), count - 1) + 1;
    } else {
        chosen = wrapped(chosen + (row.accepted() ? 1 : step_of(row.key)), count + 1);
    }
    for (int index = 0; index < count; ++index) {
        const Point centre{row.value_left() + pitch * (static_cast<float>(index) + 0.5F), row.middle()};
        if (index + 1 == chosen) {
            canvas_.dot(centre, px(11), ink);
        }
        canvas_.dot(centre, px(index + 1 == chosen ? 9 : 7), colours[index]);
    }
}

std::optional<int> Form::cells(std::string_view label, std::span<const std::string> texts) {
    const Row row = add_row(label);
    const auto count = static_cast<int>(texts.size());
    const float left = row.low.x + px(190);
    const float width = (row.value_right() - left) / static_cast<float>(count);
    if (row.focused) {
        const ImVec2 motion = ImGui::GetIO().MouseDelta;
        if (row.dragged || motion.x != 0 || motion.y != 0) {
            focus_->column = static_cast<int>(std::clamp((ImGui::GetMousePos().x - left) / width, 0.0F, 99.0F));
        }
        focus_->column = std::clamp(focus_->column + step_of(row.key), 0, count - 1);
    }
    for (int column = 0; column < count; ++column) {
        const float start = left + width * static_cast<float>(column);
        const bool chosen = row.focused && column == focus_->column;
        canvas_.box({{start + px(2), row.low.y + px(3)}, {start + width - px(2), row.high.y - px(3)}},
                    chosen ? accent : groove);
        canvas_.text({start + width / 2, row.middle()}, texts[column], width,
                     {Face::small, chosen ? deep : ink, Align::centre});
    }
    return row.accepted() ? std::optional(focus_->column) : std::nullopt;
}

void Form::note(const std::string& text, Colour colour) const {
    if (text.empty()) {
        return;
    }
    gap();
    ImGui::SetCursorPosX(px(row_inset));
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    gap();
}

void Form::progress(float share) const {
    const ImVec2 low = ImGui::GetCursorScreenPos();
    canvas_.bar(
        {{low.x + px(row_inset), low.y}, {low.x + ImGui::GetContentRegionAvail().x - px(row_inset), low.y + px(6)}},
        share, accent);
    gap();
    gap();
}

void Form::gap() const {
    ImGui::Dummy({0, std::round(px(9))});
}

void edit_text(std::string& text, std::size_t max_bytes, float width, bool secret) {
    std::string buffer = text;
    buffer.resize(max_bytes + 1);
    ImGui::SetNextItemWidth(width);
    if (ImGui::InputText("##text", buffer.data(), buffer.size(), secret ? ImGuiInputTextFlags_Password : 0)) {
        text = printable(buffer.substr(0, buffer.find('\0')), max_bytes);
    }
    // Take the keyboard at once, even if the previous field still has it, so that the first letter is not lost.
    if (!ImGui::IsItemActive() && !ImGui::IsMouseDown(0)) {
        ImGui::SetWindowFocus();  // ImGui 1.90 gives the keyboard only to a window that has the focus.
        ImGui::SetKeyboardFocusHere(-1);
    }
}

}  // namespace breakwater::ui
