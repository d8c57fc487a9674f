#include "client/hud/input_display.h"

#include <algorithm>
#include <array>
#include <bit>

#include "client/hud/words.h"

namespace breakwater::hud {
namespace {

constexpr std::size_t kept_inputs = 16;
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

/// Arrows point as the stick does, so they are mirrored for a fighter who faces left.
void draw_input(const Canvas& canvas, Point at, const BufferedInput& input, bool is_mirrored) {
    at.x += mark_width / 2;
    if (has_arrow(input)) {
        const int column = (input.direction - 1) % 3 - 1;
        canvas.arrow(at, is_mirrored ? input.direction - 2 * column : input.direction,
                     is_rest(input) ? dim_ink : ink);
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

}  // namespace

void draw_recent_inputs(const Canvas& canvas, const WorldView& world, const Entity& player, const Rect& row) {
    const Move* move = world.rules->moves.find(player.move);
    if (move != nullptr && move->is_special()) {
        canvas.text({row.low.x + 4, row.low.y - 14},
                    canvas.fitted(plain_name(move->name), row.width() - 8, Face::large),
                    {Face::large, warm, Align::left, true});
    }
    if (!world.predicted) {
        return;
    }
    std::vector<BufferedInput> inputs = buffered_inputs(world.predicted->fighter.buffer);
    std::erase_if(inputs, is_rest);
    float width = 12;
    auto first = inputs.end();
    while (first != inputs.begin() && width + width_of(*(first - 1)) <= row.width()) {
        width += width_of(*--first);
    }
    // Directions alone are mostly someone running about.
    if (std::none_of(first, inputs.end(), [](const BufferedInput& input) {
            return input.pressed != 0 || is_downward(input.direction);
        })) {
        return;
    }
    canvas.box(Rect::from(row.low, width, row.height()), glass, 13);
    Point at{row.low.x + 6, row.centre().y};
    for (; first != inputs.end(); ++first) {
        draw_input(canvas, at, *first, world.rules->tuning.plane && world.predicted->fighter.faces_left);
        at.x += width_of(*first);
    }
}

void InputHistory::record(const InputBuffer& buffer) {
    std::vector<BufferedInput> now = buffered_inputs(buffer);
    if (now.size() < buffered_.size() && now.size() <= 1) {
        // The last one outlasted the buffer, so nobody counted its frames.
        buffered_.back().ticks = 0;
        std::ranges::copy(buffered_, std::front_inserter(earlier_));
        earlier_.resize(std::min(earlier_.size(), kept_inputs));
    }
    buffered_ = std::move(now);
}

void InputHistory::draw(const Canvas& canvas, const Rect& panel) const {
    constexpr float line = 21;
    std::vector<BufferedInput> inputs(buffered_.rbegin(), buffered_.rend());
    inputs.insert(inputs.end(), earlier_.begin(), earlier_.end());
    inputs.resize(std::min(inputs.size(), static_cast<std::size_t>((panel.height() - 34) / line)));
    canvas.box(Rect::from(panel.low, panel.width(), 34 + line * static_cast<float>(inputs.size())), glass, 8);
    canvas.text(panel.low + Point{12, 16}, "INPUTS", {Face::label, accent});
    canvas.text({panel.high.x - 12, panel.low.y + 16}, "frames", {Face::small, dim_ink, Align::right});
    float y = panel.low.y + 40;
    for (const BufferedInput& input : inputs) {
        draw_input(canvas, {panel.low.x + 9, y}, input, false);
        if (std::has_single_bit(input.pressed)) {
            canvas.text({panel.low.x + 54, y}, attack_looks.at(std::countr_zero(input.pressed)).name,
                        {Face::small});
        }
        if (input.ticks > 0) {
            canvas.text({panel.high.x - 12, y}, std::to_string(input.ticks), {Face::small, dim_ink, Align::right});
        }
        y += line;
    }
}

}  // namespace breakwater::hud
