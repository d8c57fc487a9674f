#include "client/hud/input_display.h"

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>
#include <span>

#include "client/hud/widgets.h"
#include "client/hud/words.h"

namespace breakwater::hud {
namespace {

constexpr std::ptrdiff_t kept_inputs = 16;
constexpr float mark_width = 19;

struct AttackLook {
    std::string_view name;
    Colour colour;
};

/// For x, y, a and b.
constexpr std::array<AttackLook, 4> attack_looks{{{"Light punch", rgb(110, 184, 255)},
                                                  {"Heavy punch", rgb(255, 208, 84)},
                                                  {"Light kick", rgb(110, 222, 130)},
                                                  {"Heavy kick", alarm}}};

bool is_rest(const BufferedInput& input) {
    return input.direction == neutral_direction && input.pressed == 0;
}

bool has_arrow(const BufferedInput& input) {
    return input.direction != neutral_direction || input.pressed == 0;
}

float width_of(const BufferedInput& input) {
    return mark_width * static_cast<float>(std::popcount(input.pressed) + (has_arrow(input) ? 1 : 0));
}

/// The viewer's inputs, the oldest first. Directions are as the stick had them, not relative to facing.
std::vector<BufferedInput> stick_inputs(const WorldView& world) {
    if (!world.predicted) {
        return {};
    }
    std::vector<BufferedInput> inputs = buffered_inputs(world.predicted->fighter.buffer);
    if (world.rules->tuning.plane && world.predicted->fighter.faces_left) {
        for (BufferedInput& input : inputs) {
            input.direction = mirrored(input.direction);
        }
    }
    return inputs;
}

void draw_input(const Canvas& canvas, Point at, const BufferedInput& input) {
    at.x += mark_width / 2;
    if (has_arrow(input)) {
        canvas.arrow(at, input.direction, is_rest(input) ? dim_ink : ink);
        at.x += mark_width;
    }
    if ((input.pressed & bit(Button::block)) != 0) {
        canvas.dot(at, 8.5F, ink);
        canvas.text(at, "B", {Face::label, deep, Align::centre});
        at.x += mark_width;
    }
    for (std::size_t button = 0; button < attack_looks.size(); ++button) {
        if ((input.pressed & bit(static_cast<Button>(button))) != 0) {
            canvas.dot(at, 8.5F, attack_looks.at(button).colour);
            canvas.text(at, button < 2 ? "P" : "K", {Face::label, deep, Align::centre});
            at.x += mark_width;
        }
    }
}

/// The name of a move that needs the block key, such as the throw, or else of the button. Empty for several
/// buttons.
std::string input_name(Buttons pressed, const MoveList& moves) {
    const Buttons attacks = pressed & attack_buttons;
    if (attacks == 0) {
        return pressed != 0 ? "Block" : "";
    }
    const auto chord = std::ranges::find(moves.moves, pressed, &Move::buttons);
    if (chord != moves.moves.end() && chord->needs_block()) {
        return plain_name(chord->name);
    }
    return std::string(std::has_single_bit(attacks) ? attack_looks.at(std::countr_zero(attacks)).name : "");
}

}  // namespace

void draw_recent_inputs(const Canvas& canvas, const WorldView& world, const Entity& player, const Rect& row) {
    const Move* move = world.rules->moves.find(player.move);
    if (move != nullptr && move->is_special()) {
        canvas.text({row.low.x + 4, row.low.y - 14}, plain_name(move->name), row.width() - 8,
                    {Face::large, warm, Align::left, true});
    }
    std::vector<BufferedInput> inputs = stick_inputs(world);
    std::erase_if(inputs, is_rest);
    float width = 12;
    auto first = inputs.end();
    while (first != inputs.begin() && width + width_of(*(first - 1)) <= row.width()) {
        width += width_of(*--first);
    }
    // Hide the row if it has only walking directions, as it would show whenever the player runs.
    if (std::none_of(first, inputs.end(), [](const BufferedInput& input) {
            return input.pressed != 0 || is_downward(input.direction);
        })) {
        return;
    }
    canvas.box(Rect::from(row.low, width, row.height()), glass, 13);
    Point at{row.low.x + 6, row.centre().y};
    for (; first != inputs.end(); ++first) {
        draw_input(canvas, at, *first);
        at.x += width_of(*first);
    }
}

void InputHistory::record(const WorldView& world) {
    constexpr Tick most_frames = 99;
    if (world.tick < recorded_at_) {
        std::erase_if(earlier_, [&](const TimedInput& old) { return old.began > world.tick; });
        std::erase_if(block_changes_, [&](const BlockChange& old) { return old.tick > world.tick; });
    }
    record_inputs(world);
    record_block(world);
    recorded_at_ = world.tick;

    const std::vector<TimedInput> inputs = inputs_with_block();
    rows_.clear();
    Tick ended = world.tick;
    for (const auto& timed : std::views::reverse(inputs)) {
        BufferedInput input = timed.input;
        input.ticks = static_cast<int>(std::clamp<Tick>(ended - timed.began, 1, most_frames));
        rows_.push_back({input, input_name(input.pressed, world.rules->moves)});
        ended = timed.began;
    }
}

void InputHistory::record_inputs(const WorldView& world) {
    const std::vector<BufferedInput> now = stick_inputs(world);
    const bool has_emptied = now.size() < buffered_.size() && now.size() <= 1;
    if (has_emptied) {
        earlier_.insert(earlier_.end(), buffered_.begin(), buffered_.end());
        earlier_.erase(earlier_.begin(), earlier_.end() - std::min(std::ssize(earlier_), kept_inputs));
    }
    buffered_.resize(now.size());
    Tick began = world.tick;
    for (std::size_t count = now.size(); count > 0; --count) {
        began -= now[count - 1].ticks;
        buffered_[count - 1] = {began, now[count - 1]};
    }
}

void InputHistory::record_block(const WorldView& world) {
    const bool is_held = world.predicted && world.predicted->fighter.holds_block;
    if (is_held == (!block_changes_.empty() && block_changes_.back().is_held)) {
        return;
    }
    // A slow frame spans several ticks. Take the longest hold that fits, so that a throw's punch falls inside it.
    const bool has_recorded = recorded_at_ > 0;
    const Tick latest = world.tick - 1;
    block_changes_.push_back({is_held && has_recorded ? std::min(recorded_at_, latest) : latest, is_held});
    if (std::ssize(block_changes_) > kept_inputs) {
        block_changes_.pop_front();
    }
}

/// The oldest first. A press or release of the block key is an input of its own, unless another began on its tick.
std::vector<InputHistory::TimedInput> InputHistory::inputs_with_block() const {
    std::vector<TimedInput> inputs(earlier_.begin(), earlier_.end());
    inputs.insert(inputs.end(), buffered_.begin(), buffered_.end());
    for (const BlockChange& change : block_changes_) {
        auto from =
            std::ranges::find_if(inputs, [&](const TimedInput& timed) { return timed.began >= change.tick; });
        if (from == inputs.end() || from->began != change.tick) {
            const int direction = from == inputs.begin() ? neutral_direction : std::prev(from)->input.direction;
            from = inputs.insert(from, {change.tick, {.direction = direction}});
        }
        for (; from != inputs.end(); ++from) {
            const Buttons block = change.is_held ? bit(Button::block) : Buttons{0};
            from->input.pressed = static_cast<Buttons>((from->input.pressed & attack_buttons) | block);
        }
    }
    return inputs;
}

void InputHistory::draw(const Canvas& canvas, const Rect& panel) const {
    constexpr float line = 21;
    const std::size_t shown = std::min(rows_.size(), static_cast<std::size_t>((panel.height() - 34) / line));
    canvas.box(Rect::from(panel.low, panel.width(), 34 + line * static_cast<float>(shown)), glass, 8);
    canvas.text(panel.low + Point{12, 16}, "INPUTS", {Face::label, accent});
    canvas.text({panel.high.x - 12, panel.low.y + 16}, "frames", {Face::small, dim_ink, Align::right});
    float y = panel.low.y + 40;
    for (const auto& [input, name] : std::span(rows_).first(shown)) {
        draw_input(canvas, {panel.low.x + 9, y}, input);
        if (!name.empty()) {
            const float x = panel.low.x + 16 + std::max(width_of(input), 2 * mark_width);
            canvas.text({x, y}, name, panel.high.x - 28 - x, {Face::small});
        }
        canvas.text({panel.high.x - 12, y}, std::to_string(input.ticks), {Face::small, dim_ink, Align::right});
        y += line;
    }
}

}  // namespace breakwater::hud
