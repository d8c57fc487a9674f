#include "shared/sim/fight/moves.h"

#include "shared/sim/fight/input_buffer.h"

namespace breakwater {

std::string notation(const Move& move) {
    std::string text = move.charge > 0 ? "hold 4, " : "";
    for (const int direction : move.motion) {
        text += direction == neutral_direction ? 'N' : static_cast<char>('0' + direction);
        text += ' ';
    }
    text += move.needs_block() ? "block+" : "";
    for (const char letter : button_letters(move.buttons)) {
        text += letter;
        text += move.chord ? '+' : '/';
    }
    return text.substr(0, text.size() - 1);
}

}  // namespace breakwater
