#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace breakwater {

/// A file's bytes. Throws InputError, naming the file and the cause, if it cannot be read or is over `max_bytes`.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// Replaces a file so that a crash or a full disk leaves the old one or the new, never a part. Makes missing
/// folders. Throws std::runtime_error, naming the file and the cause.
void write_file_atomically(const std::string& path, std::string_view bytes);

/// A path under the bundled assets, such as "maps/harbour.map", found relative to the running program.
std::string asset_path(std::string_view relative);

/// Paths under the user's XDG folders for Breakwater.
std::string user_config_path(std::string_view relative);
std::string user_data_path(std::string_view relative);
std::string user_cache_path(std::string_view relative);

}  // namespace breakwater
