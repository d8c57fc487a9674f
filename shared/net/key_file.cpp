#include "shared/net/key_file.h"

#include <fmt/core.h>

#include "shared/net/sodium_calls.h"
#include "shared/os/files.h"
#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::size_t max_key_file_bytes = 4096;

std::string new_key_file() {
    const std::string seed = random_bytes(Identity::seed_bytes);
    return fmt::format(
        "# A Breakwater key. Whoever has the secret can pass for its owner. The fingerprint may be shared.\n"
        "version = {}\nfingerprint = \"{}\"\nsecret = \"{}\"\n",
        key_file_version, Identity(seed).fingerprint(), hex_of(seed));
}

}  // namespace

Identity parse_key_file(std::string_view bytes, std::string_view file) {
    const auto damaged = [file] { return InputError(fmt::format("{}: is damaged, or is no key file", file)); };
    const auto quietly = [&](const auto& read) {
        try {
            return read();
        } catch (const InputError&) {
            throw damaged();
        }
    };
    const TomlValue top = quietly([&] { return parse_toml(bytes, file); });
    top.check_version(key_file_version);
    const auto text_at = [&](const char* key) { return quietly([&] { return top.require(key).text(); }); };
    const std::string seed = bytes_of_hex(trimmed(text_at("secret")), Identity::seed_bytes);
    // Any 32 bytes are a valid seed, so damage shows only as a mismatch with the fingerprint.
    if (seed.empty() || Identity(seed).fingerprint() != parse_fingerprint(text_at("fingerprint"))) {
        throw damaged();
    }
    return Identity(seed);
}

LoadedIdentity load_identity(const std::string& path) {
    try {
        if (!file_exists(path)) {
            create_private_file(path, new_key_file());
        }
        // Read back even a new file, as another program may have made it first.
        return {parse_key_file(read_file(path, max_key_file_bytes), path)};
    } catch (const std::runtime_error& error) {
        return {Identity(), fmt::format("{}; using a new key for this run only", error.what())};
    }
}

}  // namespace breakwater
