#include "client/hud/input_display.h"

#include <algorithm>
#include <array>
#include <bit>

#include "client/hud/widgets.h"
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
    std::vector<BufferedInput> inputs = stick_inputs(world);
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
        draw_input(canvas, at, *first);
        at.x += width_of(*first);
    }
}

void InputHistory::record(const WorldView& world) {
    constexpr Tick most_frames = 99;
    std::vector<BufferedInput> now = stick_inputs(world);
    const bool has_emptied = now.size() < buffered_.size() && now.size() <= 1;
    if (has_emptied) {
        std::ranges::copy(buffered_, std::front_inserter(earlier_));
        earlier_.resize(std::min(earlier_.size(), kept_inputs));
    }
    // An input that outlasts the buffer is counted on, until the next one.
    if ((has_emptied || buffered_.empty()) && !earlier_.empty()) {
        Tick ended = world.tick;
        for (const BufferedInput& input : now) {
            ended -= input.ticks;
        }
        earlier_.front().ticks = static_cast<int>(std::clamp<Tick>(ended - newest_began_, 1, most_frames));
    }
    buffered_ = std::move(now);
    if (!buffered_.empty()) {
        newest_began_ = world.tick - buffered_.back().ticks;
    }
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
        draw_input(canvas, {panel.low.x + 9, y}, input);
        if (std::has_single_bit(input.pressed)) {
            canvas.text({panel.low.x + 54, y}, attack_looks.at(std::countr_zero(input.pressed)).name,
                        {Face::small});
        }
        canvas.text({panel.high.x - 12, y}, std::to_string(input.ticks), {Face::small, dim_ink, Align::right});
        y += line;
    }
}

}  // namespace breakwater::hud
