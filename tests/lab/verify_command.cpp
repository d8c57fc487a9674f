#include <fmt/core.h>

#include <ostream>

#include "shared/replay/verification.h"
#include "tests/lab/commands.h"

namespace breakwater::lab {

int verify_command(const std::string& replay, std::ostream& out) {
    BlockFile file(replay);
    const Verification result = verify_replay(file);
    if (const auto& divergence = result.divergence) {
        out << fmt::format("{} first differs at tick {} of match {}, {:.2f} s in: {}\n", file.name(),
                           divergence->tick, divergence->match, divergence->time, divergence->detail);
        if (divergence->other_rules) {
            out << fmt::format("It was recorded by a build of {} with other rules. It still plays.\n",
                               divergence->recorded_version);
        }
        return 1;
    }
    out << fmt::format("{}: {} ticks verified, in {:.2f} s of {} {}\n", file.name(), result.ticks, result.seconds,
                       result.matches, result.matches == 1 ? "match" : "matches");
    if (result.unverifiable_ticks > 0) {
        out << fmt::format("Recording began during a match, so its {} ticks play but cannot be verified.\n",
                           result.unverifiable_ticks);
    }
    if (file.ending() == FileEnding::cut_short) {
        out << "The file was cut short, and is verified as far as it goes.\n";
    }
    return result.ticks == 0 && result.unverifiable_ticks > 0 ? 1 : 0;
}

}  // namespace breakwater::lab
