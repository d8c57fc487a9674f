#include "shared/settings/move_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "shared/settings/toml_file.h"
#include "shared/sim/fight/input_buffer.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr int move_file_version = 1;
constexpr std::size_t max_move_name_bytes = 32;
constexpr std::size_t max_description_bytes = 120;
constexpr std::size_t max_motion_steps = 12;
constexpr int max_move_ticks = UINT8_MAX;
constexpr double max_move_speed = 100;
constexpr double max_move_reach = 16;
constexpr double max_move_splash_radius = 8;

int ticks_in(const TomlValue& table, std::string_view key, int lowest) {
    return static_cast<int>(table.require(key).whole_number(lowest, max_move_ticks));
}

int count_or_zero(const TomlValue& table, std::string_view key) {
    return table.find(key) ? ticks_in(table, key, 0) : 0;
}

float figure_or_zero(const TomlValue& table, std::string_view key, double lowest, double highest) {
    const auto value = table.find(key);
    return value ? static_cast<float>(value->number(lowest, highest)) : 0;
}

std::string read_move_name(const TomlValue& value) {
    std::string name = lower_case(trimmed(value.text()));
    if (name.empty() || name.size() > max_move_name_bytes ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        value.fail(fmt::format("a move's name must be 1 to {} letters, digits and '_', not {}", max_move_name_bytes,
                               in_quotes(name)));
    }
    return name;
}

std::string read_description(const TomlValue& value) {
    const std::string_view text = trimmed(value.text());
    if (text.size() > max_description_bytes) {
        value.fail(fmt::format("a description has {} bytes at most, not {}", max_description_bytes, text.size()));
    }
    return printable(text);
}

std::vector<int> read_motion(const TomlValue& value) {
    std::vector<int> steps;
    for (const char letter : lower_case(value.spelling())) {
        if (letter == ' ' || letter == ',') {
            continue;
        }
        const int direction = letter == 'n' ? neutral_direction : letter - '0';
        if (direction < 1 || direction > 9) {
            value.fail(fmt::format("a motion is directions from 1 to 9 or N, such as \"2 3 6\", not {}",
                                   in_quotes(value.spelling())));
        }
        if (!steps.empty() && steps.back() == direction) {
            value.fail("a motion cannot have one direction twice running: write a double tap as \"6 N 6\"");
        }
        steps.push_back(direction);
    }
    if (steps.size() > max_motion_steps) {
        value.fail(fmt::format("a motion has {} steps at most, not {}", max_motion_steps, steps.size()));
    }
    return steps;
}

void read_buttons(const TomlValue& value, Move& move) {
    std::string text = lower_case(value.text());
    std::erase(text, ' ');
    move.chord = text.find('+') != std::string::npos;
    if (constexpr std::string_view block = "block+"; text.starts_with(block)) {
        text.erase(0, block.size());
        move.buttons = bit(Button::block);
    }
    bool readable = text.size() % 2 == 1;
    for (std::size_t i = 0; i < text.size() && readable; i += 2) {
        const std::size_t button = button_letters(attack_buttons).find(text[i]);
        readable = button != std::string::npos && (i == 0 || text[i - 1] == (move.chord ? '+' : '/'));
        move.buttons |= readable ? bit(static_cast<Button>(button)) : Buttons{0};
    }
    if (!readable) {
        value.fail(
            fmt::format("buttons are x, y, a and b: one, a choice such as \"x/y\" or a chord such as "
                        "\"x+y\" or \"block+x\", not {}",
                        in_quotes(value.text())));
    }
}

void read_move_input(const TomlValue& table, Move& move) {
    if (const auto motion = table.find("motion")) {
        move.motion = read_motion(*motion);
    }
    move.charge = count_or_zero(table, "charge");
    if (move.charge > 0 && (move.motion.empty() || std::ranges::any_of(move.motion, is_backward))) {
        table.require("charge").fail("a charge needs a motion after it that lets go of back, such as \"6\"");
    }
    read_buttons(table.require("buttons"), move);
    for (const TomlValue& posture : table.require("from").one_or_more()) {
        move.from |= static_cast<Postures>(1U << posture.choice({"standing", "crouching", "air", "swimming"}));
    }
    if (move.from == 0) {
        table.require("from").fail("'from' needs at least one of standing, crouching, air and swimming");
    }
}

Thrust read_thrust(const std::optional<TomlValue>& table) {
    if (!table) {
        return {};
    }
    table->allow_only({"forward", "up"});
    return {figure_or_zero(*table, "forward", -max_move_speed, max_move_speed),
            figure_or_zero(*table, "up", -max_move_speed, max_move_speed)};
}

void read_move_timing(const TomlValue& table, Move& move) {
    move.startup = ticks_in(table, "startup", 1);
    move.active = ticks_in(table, "active", 1);
    move.recovery = ticks_in(table, "recovery", 0);
    if (move.duration() > max_move_ticks) {
        table.require("recovery")
            .fail(fmt::format("startup, active and recovery add up to {} ticks at most, not {}", max_move_ticks,
                              move.duration()));
    }
    move.until_landing = table.flag_at("until_landing");
    move.steer = figure_or_zero(table, "steer", 0, 1);
    move.lunge = read_thrust(table.find("lunge"));
}

std::pair<float, float> read_extent(const TomlValue& value) {
    const auto end = [&](int i) {
        return static_cast<float>(value.list()[i].number(-max_move_reach, max_move_reach));
    };
    if (value.kind() != TomlValue::Kind::list || value.list().size() != 2 || end(0) >= end(1)) {
        value.fail(in_quotes(value.path()) + " must be two numbers, the lower first, such as [0, 1.5]");
    }
    return {end(0), end(1)};
}

Box read_hitbox(const TomlValue& table) {
    table.allow_only({"forward", "up", "width"});
    const auto [back, front] = read_extent(table.require("forward"));
    const auto [bottom, top] = read_extent(table.require("up"));
    const auto half_width = static_cast<float>(table.require("width").number(0.01, max_move_reach)) / 2;
    return {{back, -half_width, bottom}, {front, half_width, top}};
}

void read_move_blow(const TomlValue& table, Move& move) {
    move.hitbox = read_hitbox(table.require("hitbox"));
    move.damage = count_or_zero(table, "damage");
    move.stun = count_or_zero(table, "stun");
    move.knockback = read_thrust(table.find("knockback"));
    move.outward = table.flag_at("outward");
    move.low = table.flag_at("low");
    move.knockdown = table.flag_at("knockdown");
    move.grab = table.flag_at("grab");
}

/// A move with no shot of its own strikes the ball as hard as it shoves a player, and a little more.
BallShot read_shot(const std::optional<TomlValue>& table, Thrust knockback) {
    if (!table) {
        return {.speed = 10 + length({knockback.forward, 0, knockback.up}), .lift = 20};
    }
    table->allow_only({"speed", "lift"});
    return {static_cast<float>(table->require("speed").number(0, max_move_speed)),
            figure_or_zero(*table, "lift", -90, 90)};
}

void read_move_effects(const TomlValue& table, Move& move) {
    if (const auto thrown = table.find("projectile")) {
        thrown->allow_only({"speed", "ticks"});
        move.projectile = {static_cast<float>(thrown->require("speed").number(0.1, max_move_speed)),
                           ticks_in(*thrown, "ticks", 1)};
    }
    if (const auto splash = table.find("splash")) {
        splash->allow_only({"ahead", "radius", "speed"});
        move.splash = {figure_or_zero(*splash, "ahead", -max_move_reach, max_move_reach),
                       static_cast<float>(splash->require("radius").number(0.1, max_move_splash_radius)),
                       static_cast<float>(splash->require("speed").number(-max_move_speed, max_move_speed))};
    }
}

Move read_move(const TomlValue& table) {
    table.allow_only({"name",    "description", "motion",     "charge",        "buttons",   "from",
                      "startup", "active",      "recovery",   "until_landing", "cancels",   "steer",
                      "lunge",   "hitbox",      "damage",     "stun",          "knockback", "outward",
                      "low",     "knockdown",   "projectile", "splash",        "grab",      "shot"});
    Move move;
    move.name = read_move_name(table.require("name"));
    if (const auto description = table.find("description")) {
        move.description = read_description(*description);
    }
    read_move_input(table, move);
    read_move_timing(table, move);
    read_move_blow(table, move);
    read_move_effects(table, move);
    move.shot = read_shot(table.find("shot"), move.knockback);
    return move;
}

}  // namespace

MoveList parse_moves(std::string text, std::string_view file_name) {
    text = decoded_text(text);
    if (text.size() > max_move_file_bytes) {
        throw InputError(
            file_name, 1,
            fmt::format("a moves file has {} bytes at most, not {}", max_move_file_bytes, text.size()));
    }
    const TomlValue file = parse_toml(text, file_name);
    file.check_version(move_file_version);
    file.allow_only({"version", "move"});
    const std::vector<TomlValue> tables = file.require("move").list();
    if (tables.size() > max_moves) {
        tables[max_moves].fail(fmt::format("a file has {} moves at most, not {}", max_moves, tables.size()));
    }
    MoveList list{.source = std::move(text)};
    std::vector<std::string> names;
    for (const TomlValue& table : tables) {
        const Move& move = list.moves.emplace_back(read_move(table));
        if (std::ranges::count(names, move.name) > 0) {
            table.require("name").fail("two moves are named " + in_quotes(move.name) + ": rename one");
        }
        names.push_back(move.name);
    }
    for (std::size_t i = 0; i < tables.size(); ++i) {
        if (const auto cancels = tables[i].find("cancels")) {
            for (const TomlValue& name : cancels->one_or_more()) {
                list.moves[i].cancels |= MoveSet{1} << name.choice(names);
            }
        }
    }
    return list;
}

}  // namespace breakwater
