#include <ostream>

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

}  // namespace

int mapping_kit_command(const std::string& folder, std::ostream& out) {
    if (folder.empty()) {
        throw InputError("name a folder for the kit, such as ~/.TrenchBroom/games/Breakwater");
    }
    const std::string prefix = folder.ends_with('/') ? folder : folder + "/";
    for (const std::string name : {"GameConfig.cfg", "Breakwater.fgd", "starter.map"}) {
        add_to_kit(prefix + name, read_file(asset_path("mapping/" + name), max_kit_file_bytes), out);
    }
    add_to_kit(prefix + "breakwater.wad", editor_wad(), out);
    return 0;
}

}  // namespace breakwater::lab
