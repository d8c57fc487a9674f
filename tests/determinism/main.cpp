// Plays the tours, and compares the hashes of their ticks with pinned_hashes.txt.
//   --pin         rewrites that file instead
//   --best-simd   plays with this CPU's best SIMD target alone, not with each
#include <hwy/targets.h>

#include <bitset>
#include <fstream>
#include <iostream>
#include <sstream>

#include "shared/fingerprint/proving_ground.h"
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

    void require_all(const std::string& place) const {
        const std::string missing = unused("EventKind", events_, event_kind_count) +
                                    unused("Stance", stances_, enum_names(Stance{}).size()) +
                                    unused("move", moves_, move_count_ + 1) +
                                    unused("DevicePhase", phases_, static_cast<std::size_t>(DevicePhase::off));
        if (!missing.empty()) {
            throw std::runtime_error("the tour of " + place + " never uses:" + missing +
                                     " make shared/fingerprint/tour_guide.cpp do so");
        }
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

std::string pin_line(const std::string& name, int tick, std::uint64_t hash) {
    std::ostringstream line;
    line << name << " " << tick << " " << std::hex << hash;
    return line.str();
}

/// Each line's hash covers every tick of its tour so far.
void tour_bundled_maps(std::vector<std::string>& lines) {
    constexpr Tick a_month = Tick{30} * 24 * 3600 * 100;
    Coverage coverage;
    const auto play = [&](const std::string& map, const Tuning& tuning, Tick first_tick, int ticks) {
        Tour(map, tuning, first_tick).play(ticks, [&](const Simulation& simulation, int tick, std::uint64_t hash) {
            coverage.note(simulation);
            if (tick % ticks_per_pin == 0) {
                lines.push_back(pin_line(map, tick, hash));
            }
        });
    };
    Tuning tuning;
    // Coarser water runs the same arithmetic on fewer cells, which an unoptimised or emulated build can afford.
    tuning.water.cell = 1;
    play("harbour", tuning, 0, 10'800);
    Tuning polo = tuning;
    polo.swim.speed = 9;
    polo.swim.jump_boost = 5;
    play("lido", polo, 0, 3600);
    tuning.plane = true;
    tuning.tick_rate = 100;
    play("pier", tuning, a_month, 3600);
    coverage.require_all("the bundled maps");
}

/// Plays the tour from which each build measures its rules' fingerprint. Builds that differ here refuse each other.
void tour_for_the_fingerprint(std::vector<std::string>& lines) {
    Coverage coverage;
    int ticks = 0;
    const auto watch = [&](const Simulation& simulation, int /*tick*/, std::uint64_t /*hash*/) {
        coverage.note(simulation);
        ++ticks;
    };
    const std::uint64_t hash = tour_proving_ground(source_path("shared/fingerprint"), watch);
    lines.push_back(pin_line("proving_ground", ticks, hash));
    coverage.require_all("the proving ground");
}

std::vector<std::string> play_tours() {
    std::vector<std::string> lines;
    tour_bundled_maps(lines);
    tour_for_the_fingerprint(lines);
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
            message << "With " << target
                    << ", the simulation left its pinned hashes by this tick.\n  pinned: " << pinned
                    << "\n  now:    " << line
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
