// libFuzzer's entry. `fuzzer --target=NAME FOLDER` writes the target's seeds into the folder, and fuzzes it.
#include <cstdlib>
#include <iostream>
#include <tuple>

#include "shared/os/files.h"
#include "shared/os/log.h"
#include "tests/fuzz/targets/targets.h"

namespace {

breakwater::fuzz::Target chosen;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
    using namespace breakwater;
    configure_log({.level = LogLevel::error});
    const std::vector<std::string> arguments(*values, *values + *count);
    for (const fuzz::Target& target : fuzz::all_targets()) {
        if (arguments.size() < 3) {
            std::cout << target.name << "\n" << std::flush;
        } else if (arguments[1] == "--target=" + target.name) {
            chosen = target;
        }
    }
    if (chosen.take == nullptr) {
        std::quick_exit(arguments.size() < 3 ? 0 : 2);
    }
    if (is_folder(arguments[2])) {
        int number = 0;
        for (const std::string& seed : chosen.seeds()) {
            write_file_atomically(arguments[2] + "/seed-" + std::to_string(++number), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::ignore = chosen.accepts(breakwater::fuzz::text_of({data, size}));
    return 0;
}
