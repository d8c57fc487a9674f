#include <sstream>

#include "client/replay/playback.h"
#include "shared/replay/replay_block.h"
#include "shared/replay/verification.h"
#include "tests/fuzz/targets/small_game.h"
#include "tests/fuzz/targets/targets.h"

namespace breakwater::fuzz {
namespace {

using Blocks = std::vector<PlainBlock>;

/// A match, two keyframes with their frames, one more frame, and the end.
const Blocks& small_replay() {
    static const Blocks blocks = [] {
        Blocks made(5);
        Simulation simulation(small_map()->level, small_rules());
        BlockEncoder encoder;
        encoder.add_match(*small_map(), simulation, "sandbox");
        made[0] = encoder.take();
        encoder.add_keyframe(simulation, {});
        play_briefly(simulation, 8, &encoder);
        made[1] = encoder.take();

        encoder.add_keyframe(simulation, std::array<std::string, 2>{"Al", "Bo"});
        std::vector<Input> inputs(3);
        inputs[1].neighbours[0] = 2;
        const std::vector<Command> commands{{CommandKind::leave, 0}, {CommandKind::join, 2}};
        simulation.advance(inputs, commands);
        const MatchStatus status = busy_status();
        encoder.add_frame(simulation, {inputs, commands, std::array{RosterEntry{2, "Cy"}},
                                       std::array{ChatLine{"Bo", "hi"}}, &status});
        made[2] = encoder.take();
        simulation.advance(inputs, {});
        encoder.add_frame(simulation, {inputs});
        made[3] = encoder.take();
        made[4] = encoder.take();
        return made;
    }();
    return blocks;
}

std::string sealed(const Blocks& blocks) {
    std::string file = replay_signature();
    for (std::uint32_t number = 0; number < blocks.size(); ++number) {
        file += seal_block(number, blocks[number].label, blocks[number].bytes);
    }
    return file;
}

bool watch_replay(const std::string& bytes) {
    Playback playback(scratch_folder().write("a.replay", bytes));
    WorldView view;
    for (const double share : {0.0, 0.9, 0.3}) {
        playback.seek(playback.duration() * share);
        playback.advance(0.05);
        playback.follow(playback.roster().empty() ? no_entity : playback.roster().back().id);
        playback.view(view);
        playback.take_events();
        playback.take_chat();
        playback.status();
    }
    playback.survey();
    return true;
}

bool take_replay_file(const std::string& bytes) {
    // Verify the replay even if it cannot be played back.
    const bool plays = Target{.take = watch_replay}.accepts(bytes);
    BlockFile file(std::make_unique<std::istringstream>(bytes), "a.replay");
    return !verify_replay(file).divergence && plays;
}

/// A fuzzer cannot forge checksums, so this seals the bytes in place of one block of a sound replay. The last byte
/// says which.
bool take_replay_block(const std::string& bytes) {
    if (bytes.empty()) {
        return false;
    }
    Blocks blocks = small_replay();
    PlainBlock& block = blocks[static_cast<std::uint8_t>(bytes.back()) % blocks.size()];
    block.bytes = exact_copy(std::string_view(bytes).substr(0, bytes.size() - 1));
    return decode_replay_block(block.bytes) && take_replay_file(sealed(blocks));
}

Seeds replay_block_seeds() {
    Seeds seeds;
    for (const PlainBlock& block : small_replay()) {
        seeds.push_back(text_of(block.bytes) + static_cast<char>(seeds.size()));
    }
    return seeds;
}

/// Sound blocks in any order, under any labels. Each four bytes choose a block, and the bits to flip in its label.
bool take_replay_order(const std::string& bytes) {
    constexpr std::size_t most_blocks = 8;
    Blocks blocks;
    for (Bytes rest = bytes_in(bytes); rest.size() >= 4 && blocks.size() < most_blocks; rest = rest.subspan(4)) {
        BlockLabel& label = blocks.emplace_back(small_replay()[rest[0] % small_replay().size()]).label;
        label.kind = static_cast<BlockKind>(static_cast<std::uint8_t>(label.kind) ^ rest[1]);
        label.tick_rate ^= rest[2];
        label.frames ^= rest[3];
    }
    return take_replay_file(sealed(blocks));
}

Seeds replay_order_seeds() {
    std::string bytes;
    for (std::size_t block = 0; block < small_replay().size(); ++block) {
        bytes += {static_cast<char>(block), 0, 0, 0};
    }
    return {bytes};
}

}  // namespace

std::vector<Target> replay_targets() {
    return {{"replay_file", take_replay_file, [] { return Seeds{sealed(small_replay())}; }},
            {"replay_block", take_replay_block, replay_block_seeds},
            {"replay_order", take_replay_order, replay_order_seeds}};
}

}  // namespace breakwater::fuzz
