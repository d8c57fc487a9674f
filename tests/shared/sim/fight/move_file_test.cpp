#include "shared/settings/move_file.h"

#include <gmock/gmock.h>

#include "shared/sim/fight/input_buffer.h"
#include "shared/text/input_error.h"
#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// How to enter a move: "2 3 6 a", "hold 4, 6 y", "3 x+y+a+b", "block+x" or "x/y".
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

const std::string poke_file = R"(version = 1
[[move]]
name = "poke"
motion = "2 1 4"
buttons = "x"
from = ["standing"]
startup = 2
active = 2
recovery = 2
hitbox = { forward = [0, 9], up = [0, 2], width = 1 }
damage = 40
)";

std::string poke_with(const std::string& from, const std::string& to) {
    return std::string(poke_file).replace(poke_file.find(from), from.size(), to);
}

TEST(MoveFile, TheBundledMovesAreInOrderOfPriority) {
    Names listed;
    for (const Move& move : classic_rules().moves.moves) {
        listed.push_back(move.name + ": " + notation(move));
    }
    EXPECT_EQ(listed,
              (Names{"slam: 3 x+y+a+b", "uppercut: 6 2 3 x", "wave: 2 3 6 a", "ram: hold 4, 6 y",
                     "dash_kick: 6 N 6 a", "jab: x", "straight: y", "kick: a", "roundhouse: b", "low_jab: x/y",
                     "sweep: a/b", "air_kick: x/y/a/b", "splash: x/y/a/b", "throw: block+x"}));
}

TEST(MoveFile, AHostsOwnMovePlays) {
    Ring ring(MapText().floor(), {.moves = parse_moves(poke_file, "moves.toml")});
    const EntityId id = ring.join({});
    const EntityId victim = ring.join({8, 0, 0});
    ring.play(id, "1 x; 9; 2 crouch; 2 crouch back; 1 back x; 10");
    EXPECT_EQ(ring.moves_started(id), Names{"poke"});
    EXPECT_EQ(ring.health(victim), 60);
}

TEST(MoveFile, ReadsAsPeopleTypeIt) {
    for (const auto& [from, to] :
         std::vector<std::pair<std::string, std::string>>{{"version", "\xEF\xBB\xBFversion"},
                                                          {"\"2 1 4\"", "214"},
                                                          {"\"2 1 4\"", "\"2,1,4\"\r"},
                                                          {"\"x\"", "\" X \""},
                                                          {"[\"standing\"]", "\"Standing\""},
                                                          {"name = \"poke\"", "Name = \"Poke \""}}) {
        const Move move = parse_moves(poke_with(from, to), "moves.toml").moves.at(0);
        EXPECT_EQ(move.name + " " + notation(move), "poke 2 1 4 x") << to;
        EXPECT_EQ(move.from, posture_standing);
    }
}

TEST(MoveFile, RefusesABadFileWithItsLineAndCause) {
    for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
             {"version = 1", "version = 2", ":1: this file is of version 2"},
             {"poke", "po,ke", ":3: a move's name"},
             {"2 1 4", "qcb", ":4: a motion is directions"},
             {"2 1 4", "6 6", ":4: a motion cannot have one direction twice"},
             {"2 1 4", "2323232323232", ":4: a motion has 12 steps at most"},
             {"\"x\"", "\"xy\"", ":5: buttons are"},
             {"\"x\"", "\"x+y/a\"", ":5: buttons are"},
             {"\"x\"", "\"\"", ":5: buttons are"},
             {"\"x\"", "\"block\"", ":5: buttons are"},
             {"\"x\"", "\"block+x/y\"", ":5: buttons are"},
             {"standing", "flying", ":6: "},
             {"[\"standing\"]", "[]", ":6: 'from' needs"},
             {"startup = 2", "startup = 0", ":7: "},
             {"startup = 2", "", "needs 'startup'"},
             {"recovery = 2", "recovery = 254", ":9: startup, active and recovery add up to 255"},
             {"[0, 9]", "[9, 0]", ":10: "},
             {"[0, 9]", "[0, nan]", ":10: "},
             {"damage = 40", "description = '" + std::string(121, 'a') + "'", ":11: a description has 120 bytes"},
             {"damage", "damge", ":11: unknown key"},
             {"damage = 40", "cancels = [\"prod\"]", ":11: "},
             {"damage = 40", "charge = 9", ":11: a charge needs"},
             {"damage = 40", poke_file.substr(poke_file.find("[[")), ":12: two moves are named 'poke'"},
             {"damage = 40", std::string(max_move_file_bytes, '#'), "65536 bytes at most"}}) {
        const std::string text = poke_with(from, to);
        EXPECT_THAT([&] { parse_moves(text, "moves.toml"); }, ThrowsMessage<InputError>(HasSubstr(message)))
            << message;
    }
}

TEST(MoveFile, HoldsThirtyTwoMovesAndNoMore) {
    std::string text;
    const auto add_move = [&](int number) {
        text += poke_with("poke", "poke" + std::to_string(number)).substr(poke_file.find("[["));
    };
    for (int number = 0; number < max_moves; ++number) {
        add_move(number);
    }
    EXPECT_EQ(parse_moves(text, "moves.toml").moves.size(), 32U);
    add_move(max_moves);
    EXPECT_THAT([&] { parse_moves(text, "moves.toml"); }, ThrowsMessage<InputError>(HasSubstr("32 moves at most")));
}

}  // namespace
}  // namespace breakwater::testing
