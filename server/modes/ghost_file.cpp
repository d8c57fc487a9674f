#include "server/modes/ghost_file.h"

#include <fmt/core.h>

#include "shared/net/messages.h"
#include "shared/text/input_error.h"

namespace breakwater {
namespace {

constexpr std::string_view ghost_signature = "BWGHOST";

}  // namespace

RaceGhost parse_ghost(std::string_view bytes, std::string_view file) {
    if (!bytes.starts_with(ghost_signature) || bytes.size() == ghost_signature.size()) {
        throw InputError(fmt::format("{} is not a race ghost", file));
    }
    const int version = static_cast<std::uint8_t>(bytes[ghost_signature.size()]);
    if (version > ghost_file_version) {
        throw InputError(fmt::format("{} is of version {}, and this release reads up to version {}", file, version,
                                     ghost_file_version));
    }
    const std::string_view body = bytes.substr(ghost_signature.size() + 1);
    const std::optional<Message> message = decode_message(std::vector<std::uint8_t>(body.begin(), body.end()));
    const RaceGhost* ghost = message ? std::get_if<RaceGhost>(&*message) : nullptr;
    if (ghost == nullptr || ghost->milliseconds <= 0 || ghost->path.empty()) {
        throw InputError(fmt::format("{} is damaged", file));
    }
    return *ghost;
}

std::string ghost_to_bytes(const RaceGhost& ghost) {
    const std::vector<std::uint8_t> body = encode(ghost);
    std::string bytes(ghost_signature);
    bytes += static_cast<char>(ghost_file_version);
    bytes.append(body.begin(), body.end());
    return bytes;
}

}  // namespace breakwater
