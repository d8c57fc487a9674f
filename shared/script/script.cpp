#include "shared/script/script.h"

#include <array>

#include "shared/text/input_error.h"
#include "shared/text/text.h"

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

constexpr auto button_words = std::to_array<std::pair<std::string_view, Buttons>>({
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

class LineReader {
public:
    LineReader(std::string_view file_name, int number) : file_name_(file_name), number_(number) {}

    ScriptLine read(const std::vector<std::string_view>& words, Tick ticks_before) {
        read_ticks(words.front(), ticks_before);
        for (const std::string_view word : std::span(words).subspan(1)) {
            const std::size_t equals = word.find('=');
            if (equals == std::string_view::npos) {
                read_key(word);
            } else {
                read_figure(word.substr(0, equals), word.substr(equals + 1));
            }
        }
        return line_;
    }

private:
    [[noreturn]] void fail(const std::string& problem) const { throw InputError(file_name_, number_, problem); }

    void read_ticks(std::string_view word, Tick ticks_before) {
        const std::optional<double> ticks = parse_number(word);
        if (!ticks || *ticks < 0 || *ticks != std::floor(*ticks)) {
            fail("a line starts with a whole number of ticks, as in '30 forward', not " + in_quotes(word));
        }
        if (*ticks > static_cast<double>(max_script_ticks - ticks_before)) {
            fail("a script may last " + std::to_string(max_script_ticks) + " ticks at most");
        }
        line_.ticks = static_cast<Tick>(*ticks);
    }

    void read_key(std::string_view word) {
        for (const AxisWord& key : axis_words) {
            if (word == key.word && word != "up") {
                line_.controls.*key.axis += key.value;
                return;
            }
        }
        for (const auto& [name, buttons] : button_words) {
            if (word == name) {
                line_.controls.held |= buttons;
                return;
            }
        }
        fail_unknown(word);
    }

    void read_figure(std::string_view name, std::string_view text) {
        constexpr double most_degrees = 1e6;
        for (const AxisWord& key : std::span(axis_words).first(3)) {
            if (name == key.word) {
                line_.controls.*key.axis = static_cast<float>(figure(name, text, 1));
                return;
            }
        }
        if (name == "yaw") {
            line_.yaw = figure(name, text, most_degrees);
        } else if (name == "pitch") {
            line_.pitch = figure(name, text, 90);
        } else if (name == "turn") {
            line_.turn = figure(name, text, 360);
        } else {
            fail_unknown(std::string(name) + "=");
        }
    }

    [[nodiscard]] double figure(std::string_view name, std::string_view text, double limit) const {
        const std::optional<double> value = parse_number(text);
        if (!value || std::abs(*value) > limit) {
            const std::string bound = std::to_string(static_cast<int>(limit));
            fail(std::string(name) + "= takes a number from -" + bound + " to " + bound + ", not " +
                 in_quotes(text));
        }
        return *value;
    }

    [[noreturn]] void fail_unknown(std::string_view word) const {
        constexpr std::string_view vocabulary =
            "forward back left right jump crouch use crate x y a b block throw forward= right= up= yaw= pitch= "
            "turn=";
        const std::vector<std::string_view> words = split_words(vocabulary);
        const std::vector<std::string> known(words.begin(), words.end());
        fail("unknown word " + in_quotes(word) + suggestion(word, known) +
             "; the words are: " + std::string(vocabulary));
    }

    std::string_view file_name_;
    int number_;
    ScriptLine line_;
};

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
    const std::string text = decoded_text(bytes);
    Script script;
    Tick ticks = 0;
    int number = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string line = tidied(std::string_view(text).substr(start, end - start));
        ++number;
        if (!line.empty()) {
            script.lines.push_back(LineReader(file_name, number).read(split_words(line), ticks));
            ticks += script.lines.back().ticks;
        }
        start = end + 1;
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
