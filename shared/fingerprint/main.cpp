// Usage: measure_rules FOLDER SOURCE
//
// A step of the build. It plays a fixed match on the proving ground, the map in FOLDER, and writes the C++ file
// SOURCE, which defines rules_fingerprint().
#include <fstream>
#include <iostream>

#include "shared/fingerprint/proving_ground.h"
#include "shared/sim/fields.h"

namespace breakwater {
namespace {

/// Raise this when the rules change in a way that the match on the proving ground does not exercise, or when the
/// format in shared/net/terse.h changes.
constexpr std::uint64_t rules_revision = 3;

/// Hashes each field's offset and size, not its name. A field that the match leaves at zero is still on the wire.
template <class Fields>
std::uint64_t hash_of_layout(std::uint64_t sum) {
    const Fields fields;
    for_each_scalar(fields, [&](const auto& scalar) {
        const auto offset = reinterpret_cast<const char*>(&scalar) - reinterpret_cast<const char*>(&fields);
        sum = scramble(scramble(sum + offset) + sizeof scalar);
    });
    return sum;
}

/// Hashes the settings' names, in any order. A new setting may turn on a mechanic that the match leaves off.
std::uint64_t hash_of_setting_keys() {
    std::uint64_t sum = 0;
    Tuning().for_each_setting([&sum](const auto& /*figure*/, const Setting& setting) {
        std::uint64_t key = 0;
        for (const unsigned char letter : std::string_view(setting.key)) {
            key = scramble(key + letter);
        }
        sum += key;
    });
    return sum;
}

std::uint64_t measure_rules(const std::string& folder) {
    std::uint64_t sum = scramble(scramble(rules_revision) + tour_proving_ground(folder)) + hash_of_setting_keys();
    sum = hash_of_layout<PlayerState>(sum);
    sum = hash_of_layout<CrateState>(sum);
    sum = hash_of_layout<BallState>(sum);
    sum = hash_of_layout<LandedBlow>(sum);
    return hash_of_layout<DeviceState>(sum);
}

void write_source(const std::string& path, std::uint64_t fingerprint) {
    std::ofstream source(path);
    source << "// Written by shared/fingerprint/main.cpp.\n#include \"shared/net/rules_fingerprint.h\"\n\n"
           << "std::uint64_t breakwater::rules_fingerprint() {\n    return 0x" << std::hex << fingerprint
           << "U;\n}\n";
    if (!source.flush()) {
        throw std::runtime_error("cannot write " + path);
    }
}

}  // namespace
}  // namespace breakwater

int main(int argc, char** argv) {
    try {
        if (argc != 3) {
            throw std::runtime_error("usage: measure_rules FOLDER SOURCE");
        }
        breakwater::write_source(argv[2], breakwater::measure_rules(argv[1]));
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\n";
        return 1;
    }
    return 0;
}
