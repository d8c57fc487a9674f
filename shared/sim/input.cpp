#include "shared/sim/input.h"

namespace breakwater {
namespace {

constexpr unsigned press_count_bits = 4;

constexpr std::uint32_t count_mask(unsigned button) {
    return ((1U << press_count_bits) - 1) << (button * press_count_bits);
}

std::uint32_t with_presses(std::uint32_t counts, Buttons pressed) {
    for (unsigned button = 0; pressed >> button != 0; ++button) {
        if ((pressed >> button & 1U) != 0) {
            const std::uint32_t mask = count_mask(button);
            counts = (counts & ~mask) | ((counts + (1U << (button * press_count_bits))) & mask);
        }
    }
    return counts;
}

std::int8_t quantised_axis(float value) {
    const float steps = std::clamp(value, -1.0F, 1.0F) * full_axis;
    return static_cast<std::int8_t>(steps + (steps < 0 ? -0.5F : 0.5F));
}

}  // namespace

Input next_input(const Input& previous, const Controls& controls) {
    Input input;
    input.forward = quantised_axis(controls.forward);
    input.right = quantised_axis(controls.right);
    input.up = quantised_axis(controls.up);
    input.yaw = angle_from_degrees(controls.yaw);
    input.pitch = static_cast<std::int16_t>(angle_from_degrees(std::clamp(controls.pitch, -90.0, 90.0)));
    input.held =
        static_cast<Buttons>((controls.held & ~bit(Button::jump)) | (input.jump_held() ? bit(Button::jump) : 0));
    const auto pressed = static_cast<Buttons>((input.held & ~previous.held) | controls.tapped);
    input.press_counts = with_presses(previous.press_counts, pressed);
    return input;
}

Buttons take_presses(std::uint32_t& fired, std::uint32_t counts) {
    Buttons pressed = 0;
    for (unsigned button = 0; button < button_count && fired != counts; ++button) {
        if (((fired ^ counts) & count_mask(button)) != 0) {
            pressed |= bit(static_cast<Button>(button));
        }
    }
    fired = with_presses(fired, pressed);
    return pressed;
}

}  // namespace breakwater
