#include "shared/script/script.h"

#include <algorithm>
#include <sstream>

#include "shared/text/named.h"

namespace breakwater {
namespace {

struct AxisWord {
    std::string_view word;
    float Controls::* axis;
    float value;
};

/// The words that move a player. The first three may also be given a number.
constexpr std::array<AxisWord, 7> axis_words{{{"forward", &Controls::forward, 1},
                                              {"right", &Controls::right, 1},
                                              {"up", &Controls::up, 1},
                                              {"back", &Controls::forward, -1},
                                              {"left", &Controls::right, -1},
                                              {"jump", &Controls::up, 1},
                                              {"crouch", &Controls::up, -1}}};

constexpr auto button_words = std::to_array<Named<Buttons>>({
    {"x", bit(Button::x)},
    {"y", bit(Button::y)},
    {"a", bit(Button::a)},
    {"b", bit(Button::b)},
    {"use", bit(Button::use)},
    {"crate", bit(Button::crate)},
    {"block", bit(Button::block)},
    {"throw", throw_buttons},
});

/// In lower case, without its comment, with plain spaces, and with none around an equals sign.
std::string tidied(std::string_view line) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    std::string text = lower_case(line.substr(0, line.find('#')));
    for (std::size_t at = text.find(no_break_space); at != std::string::npos; at = text.find(no_break_space, at)) {
        text.replace(at, no_break_space.size(), no_break_space.size(), ' ');
    }
    std::string joined;
    for (const std::string_view word : split_words(text)) {
        if (!joined.empty() && joined.back() != '=' && word.front() != '=') {
            joined += ' ';
        }
        joined += word;
    }
    return joined;
}

[[noreturn]] void refuse_script_word(std::string_view word) {
    constexpr std::string_view vocabulary =
        "forward back left right jump crouch use crate x y a b block throw forward= right= up= yaw= pitch= turn=";
    const std::vector<std::string_view> words = split_words(vocabulary);
    const std::vector<std::string> known(words.begin(), words.end());
    throw InputError("unknown word " + in_quotes(word) + suggestion(word, known) +
                     "; the words are: " + std::string(vocabulary));
}

Tick read_ticks(std::string_view word, Tick ticks_before) {
    const std::optional<double> ticks = parse_number(word);
    if (!ticks || *ticks < 0 || *ticks != std::floor(*ticks)) {
        throw InputError("a line starts with a whole number of ticks, as in '30 forward', not " + in_quotes(word));
    }
    if (*ticks > static_cast<double>(max_script_ticks - ticks_before)) {
        throw InputError("a script may last " + std::to_string(max_script_ticks) + " ticks at most");
    }
    return static_cast<Tick>(*ticks);
}

void read_key(std::string_view word, Controls& controls) {
    const auto key = std::ranges::find(axis_words, word, &AxisWord::word);
    const auto button = std::ranges::find(button_words, word, &Named<Buttons>::name);
    if (key != axis_words.end() && word != "up") {
        controls.*key->axis += key->value;
    } else if (button != button_words.end()) {
        controls.held |= button->value;
    } else {
        refuse_script_word(word);
    }
}

void read_figure(const std::string& name, std::string_view text, ScriptLine& line) {
    constexpr int most_degrees = 1'000'000;
    const auto figure = [&](int limit) {
        const std::optional<double> value = parse_number(text);
        if (!value || std::abs(*value) > limit) {
            const std::string bound = std::to_string(limit);
            throw InputError(name + "= takes a number from -" + bound + " to " + bound + ", not " +
                             in_quotes(text));
        }
        return *value;
    };
    const auto axes = std::span(axis_words).first(3);
    if (const auto key = std::ranges::find(axes, name, &AxisWord::word); key != axes.end()) {
        line.controls.*key->axis = static_cast<float>(figure(1));
    } else if (name == "yaw") {
        line.yaw = figure(most_degrees);
    } else if (name == "pitch") {
        line.pitch = figure(90);
    } else if (name == "turn") {
        line.turn = figure(360);
    } else {
        refuse_script_word(name + "=");
    }
}

/// Throws InputError, without the file and line.
ScriptLine read_line(const std::vector<std::string_view>& words, Tick ticks_before) {
    ScriptLine line{.ticks = read_ticks(words.front(), ticks_before)};
    for (const std::string_view word : std::span(words).subspan(1)) {
        if (const std::size_t equals = word.find('='); equals == std::string_view::npos) {
            read_key(word, line.controls);
        } else {
            read_figure(std::string(word.substr(0, equals)), word.substr(equals + 1), line);
        }
    }
    return line;
}

}  // namespace

Tick Script::ticks() const {
    Tick sum = 0;
    for (const ScriptLine& line : lines) {
        sum += line.ticks;
    }
    return sum;
}

Script parse_script(std::string_view bytes, std::string_view file_name) {
    if (bytes.size() > max_script_bytes) {
        throw InputError(std::string(file_name) + ": a script may be " + std::to_string(max_script_bytes >> 20U) +
                         " MiB at most");
    }
    std::istringstream text(decoded_text(bytes));
    Script script;
    Tick ticks = 0;
    std::string typed;
    for (int number = 1; std::getline(text, typed); ++number) {
        try {
            if (const std::string line = tidied(typed); !line.empty()) {
                ticks += script.lines.emplace_back(read_line(split_words(line), ticks)).ticks;
            }
        } catch (const InputError& error) {
            throw InputError(file_name, number, error.what());
        }
    }
    return script;
}

ScriptController::ScriptController(Script script) : script_(std::move(script)), ticks_left_(script_.ticks()) {}

Controls ScriptController::next(const Situation& situation) {
    Controls controls;
    if (!finished()) {
        while (ticks_left_in_line_ == 0) {
            begin_line(situation);
        }
        const ScriptLine& line = script_.lines[lines_begun_ - 1];
        controls = line.controls;
        yaw_ += line.turn;
        --ticks_left_in_line_;
        --ticks_left_;
    }
    controls.yaw = yaw_;
    controls.pitch = pitch_;
    return controls;
}

void ScriptController::begin_line(const Situation& situation) {
    const ScriptLine& line = script_.lines[lines_begun_++];
    ticks_left_in_line_ = line.ticks;
    pitch_ = line.pitch.value_or(pitch_);
    if (line.yaw) {
        yaw_ = *line.yaw - (situation.self != nullptr ? to_degrees(situation.self->yaw_offset) : 0);
    }
}

}  // namespace breakwater
