#include <fmt/core.h>

#include <cmath>
#include <ostream>
#include <sstream>

#include "shared/math/vec3.h"
#include "shared/os/files.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"
#include "shared/world/editor_wad.h"
#include "tests/lab/commands.h"

namespace breakwater::lab {
namespace {

constexpr std::size_t max_kit_file_bytes = std::size_t{1} << 20U;

/// A file that is already there may be the mapper's own work, so it is never replaced.
void add_to_kit(const std::string& path, const std::string& bytes, std::ostream& out) {
    const std::optional<FileStamp> stamp = file_stamp(path);
    if (!stamp) {
        check_writable(path);
        write_file_atomically(path, bytes);
        out << "wrote " << printable(path) << '\n';
    } else if (stamp->bytes == bytes.size() && read_file(path, max_kit_file_bytes) == bytes) {
        out << "up to date: " << printable(path) << '\n';
    } else {
        out << "kept " << printable(path) << ", which differs: remove it to get this version's\n";
    }
}

/// A face is three points, each "( X Y Z )", a texture, two offsets, an angle and two scales. The Valve format adds
/// the texture's axes, which the Standard one takes from the direction that the face most nearly looks in.
std::string valve_face(const std::string& line) {
    const std::vector<std::string_view> words = split_words(line);
    const auto point = [&](std::size_t index) {
        const auto at = [&](std::size_t axis) {
            return static_cast<float>(parse_number(words.at(5 * index + 1 + axis)).value_or(0));
        };
        return Vec3{at(0), at(1), at(2)};
    };
    const Vec3 normal = cross(point(1) - point(0), point(2) - point(0));
    const bool is_floor = std::abs(normal.z) >= std::max(std::abs(normal.x), std::abs(normal.y));
    const bool looks_along_x = !is_floor && std::abs(normal.x) >= std::abs(normal.y);
    return fmt::format("{} {} [ {} {} ] [ {} {} ] 0 {} {}", line.substr(0, line.rfind(')') + 1), words.at(15),
                       looks_along_x ? "0 1 0" : "1 0 0", words.at(16), is_floor ? "0 -1 0" : "0 0 -1",
                       words.at(17), words.at(19), words.at(20));
}

/// TrenchBroom starts a new map only from a file in the format that was chosen.
std::string in_valve_format(const std::string& standard_map) {
    std::istringstream lines(decoded_text(standard_map));
    std::string valve_map;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('(')) {
            line = valve_face(line);
        } else if (line == "// Format: Standard") {
            line = "// Format: Valve";
        } else if (line == R"("classname" "worldspawn")") {
            line += "\n\"mapversion\" \"220\"";
        }
        valve_map += line + '\n';
    }
    return valve_map;
}

std::string bundled_kit_file(const std::string& name) {
    return read_file(asset_path("mapping/" + name), max_kit_file_bytes);
}

}  // namespace

int mapping_kit_command(const std::string& folder, std::ostream& out) {
    if (folder.empty()) {
        throw InputError("name a folder for the kit, such as ~/.TrenchBroom/games/Breakwater");
    }
    const std::string prefix = folder.ends_with('/') ? folder : folder + "/";
    for (const std::string name : {"GameConfig.cfg", "Breakwater.fgd", "starter.map"}) {
        add_to_kit(prefix + name, bundled_kit_file(name), out);
    }
    add_to_kit(prefix + "starter_valve.map", in_valve_format(bundled_kit_file("starter.map")), out);
    add_to_kit(prefix + "breakwater.wad", editor_wad(), out);
    out << "The kit needs TrenchBroom 2024.2 or newer.\n";
    return 0;
}

}  // namespace breakwater::lab
