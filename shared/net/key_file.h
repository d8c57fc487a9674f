#pragma once

#include "shared/net/identity.h"

namespace breakwater {

constexpr int key_file_version = 1;

/// Throws InputError, which never quotes the file, as it is secret.
Identity parse_key_file(std::string_view bytes, std::string_view file);

struct LoadedIdentity {
    Identity identity;
    std::string warning;  ///< Why it is only for this run, or empty if it is the file's.
};

/// The key in a file, which is made if it is missing. A file that is there is never written to.
LoadedIdentity load_identity(const std::string& path);

}  // namespace breakwater
