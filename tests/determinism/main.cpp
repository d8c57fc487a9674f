// Plays the tours, and compares the hashes of their ticks with pinned_hashes.txt.
//   --pin         rewrites that file instead
//   --best-simd   plays with this CPU's best SIMD target alone, not with each
#include <hwy/targets.h>

#include <bitset>
#include <fstream>
#include <iostream>
#include <sstream>

#include "shared/sim/fields.h"
#include "tests/determinism/tour.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

constexpr int ticks_per_pin = 120;

/// What the tours have used, so that a change cannot quietly take a mechanic out of the check.
class Coverage {
public:
    void note(const Simulation& simulation) {
        move_count_ = simulation.rules().moves.moves.size();
        for (const Event& event : simulation.output().events) {
            events_.set(static_cast<std::size_t>(event.kind));
        }
        for (const PlayerState& player : simulation.state().players) {
            stances_.set(static_cast<std::size_t>(player.stance));
            moves_.set(player.fighter.move);
        }
        for (const DeviceState& device : simulation.state().devices) {
            phases_.set(static_cast<std::size_t>(device.phase));
        }
    }

    /// Empty if nothing is missing.
    [[nodiscard]] std::string missing() const {
        return unused("EventKind", events_, event_kind_count) +
               unused("Stance", stances_, enum_names(Stance{}).size()) + unused("move", moves_, move_count_ + 1) +
               unused("DevicePhase", phases_, static_cast<std::size_t>(DevicePhase::off));
    }

private:
    using Seen = std::bitset<UINT8_MAX + 1>;

    static std::string unused(const std::string& kind, const Seen& seen, std::size_t count) {
        std::string list;
        for (std::size_t i = 0; i < count; ++i) {
            list += seen[i] ? "" : " " + kind + " " + std::to_string(i) + ";";
        }
        return list;
    }

    Seen events_;
    Seen stances_;
    Seen moves_;
    Seen phases_;
    std::size_t move_count_ = 0;
};

/// Each line's hash covers every tick of its tour so far.
void play_tour(Tour& tour, int ticks, Coverage& coverage, std::vector<std::string>& lines) {
    std::uint64_t sum = 0;
    for (int tick = 1; tick <= ticks; ++tick) {
        if (tick == ticks / 2) {
            Tuning tuning = tour.simulation().rules().tuning;
            tuning.swim.steer_by_pitch = !tuning.swim.steer_by_pitch;
            tuning.move.jump_along_normal = !tuning.move.jump_along_normal;
            tour.simulation().set_tuning(tuning);
        }
        tour.step();
        coverage.note(tour.simulation());
        sum = scramble(sum + tour.simulation().hash());
        if (tick % ticks_per_pin == 0) {
            std::ostringstream line;
            line << tour.map().name << " " << tick << " " << std::hex << sum;
            lines.push_back(line.str());
        }
    }
}

std::vector<std::string> play_tours() {
    constexpr Tick a_month = Tick{30} * 24 * 3600 * 100;
    Coverage coverage;
    std::vector<std::string> lines;
    Tuning tuning;
    tuning.water.cell =
        1;  // Fewer cells of the same arithmetic, which an unoptimised or emulated build can afford.
    Tour harbour("harbour", tuning);
    play_tour(harbour, 10'800, coverage, lines);

    tuning.plane = true;
    tuning.tick_rate = 100;
    Tour pier("pier", tuning, a_month);
    play_tour(pier, 3600, coverage, lines);
    if (const std::string missing = coverage.missing(); !missing.empty()) {
        throw std::runtime_error("tests/determinism/tour.cpp never uses:" + missing + " make it do so");
    }
    return lines;
}

std::string pins_path() {
    return source_path("tests/determinism/pinned_hashes.txt");
}

void pin() {
    std::string text;
    for (const std::string& line : play_tours()) {
        text += line + "\n";
    }
    if (!(std::ofstream(pins_path()) << text << std::flush)) {
        throw std::runtime_error("cannot write " + pins_path());
    }
    std::cout << "Wrote " << pins_path() << "\n";
}

void check(const std::string& target) {
    std::ifstream pins(pins_path());
    for (const std::string& line : play_tours()) {
        if (std::string pinned; !std::getline(pins, pinned) || pinned != line) {
            std::ostringstream message;
            message << "With " << target << ", the simulation left its pinned hashes in the " << ticks_per_pin
                    << " ticks up to this one.\n  pinned: " << pinned << "\n  now:    " << line
                    << "\nIf you changed a mechanic, a move or a bundled map on purpose, run: scripts/determinism "
                       "--pin";
            throw std::runtime_error(message.str());
        }
    }
    std::cout << target << ": every hash is as pinned\n";
}

void check_targets([[maybe_unused]] bool each) {
#ifdef HWY_COMPILE_ONLY_STATIC
    check(hwy::TargetName(HWY_STATIC_TARGET));
#else
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check(hwy::TargetName(target));
        if (!each) {
            break;
        }
    }
#endif
}

}  // namespace
}  // namespace breakwater::testing

int main(int argc, char** argv) {
    const std::string_view option = argc > 1 ? argv[1] : "";
    try {
        if (option == "--pin") {
            breakwater::testing::pin();
        } else {
            breakwater::testing::check_targets(option != "--best-simd");
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\n";
        return 1;
    }
    return 0;
}
