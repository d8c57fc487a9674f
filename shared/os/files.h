// files.cpp reads and inspects files, file_writing.cpp makes them, and file_places.cpp says where they are.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/os/descriptor.h"

namespace breakwater {

/// "PATH: cannot ACTION: CAUSE", for the system call that has just failed.
std::string file_failure(const std::string& path, std::string_view action);

/// A file's bytes. Throws InputError, naming the file and the cause, if it cannot be read or is over `max_bytes`.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// Replaces a file so that a crash or a full disk leaves the old one or the new, never a part. Makes missing
/// folders. Throws std::runtime_error, naming the file and the cause.
void write_file_atomically(const std::string& path, std::string_view bytes);

/// Makes a whole file that only its owner can read, unless the name is taken. Makes missing folders. Throws
/// std::runtime_error, naming the file and the cause.
void create_private_file(const std::string& path, std::string_view bytes);

/// Throws InputError if write_file_atomically() could not write there, so that a long run can fail at its start.
void check_writable(const std::string& path);

/// A path under the bundled assets, such as "maps/harbour.map", found relative to the running program.
std::string asset_path(std::string_view relative);

/// Paths under the user's XDG folders for Breakwater.
std::string user_config_path(std::string_view relative);
std::string user_data_path(std::string_view relative);
std::string user_cache_path(std::string_view relative);

/// Changes whenever the file is saved or replaced, or who may read it changes.
struct FileStamp {
    std::int64_t modified_ns = 0;  ///< Since 1970.
    std::uint64_t bytes = 0;
    std::uint64_t identity = 0;
    std::array<std::uint32_t, 3> access{};  ///< Its mode, owner and group.

    bool operator==(const FileStamp&) const = default;
};

/// Nothing if there is no such file or folder.
std::optional<FileStamp> file_stamp(const std::string& path);

bool file_exists(const std::string& path);
bool is_folder(const std::string& path);
bool is_pipe_or_device(const std::string& path);

/// Whether there is no way to tell if the file exists, as in a folder that may not be entered.
bool is_out_of_reach(const std::string& path);

/// The names in a folder that end in `suffix`, sorted. Empty if there is no such folder.
std::vector<std::string> list_folder(const std::string& folder, std::string_view suffix = "");

/// Returns false if the file could not be removed.
bool remove_file(const std::string& path);

/// `path` as seen from the folder that holds `file`. An absolute path stays as it is.
std::string path_beside(const std::string& file, const std::string& path);

/// As path_beside(), for a path that was typed where no shell expands `~`: a leading one is the home folder.
/// Release 0.1.0 took `~` for a folder's name, so if the path already holds data under a folder of that name, it is
/// still used, with a warning.
std::string resolve_typed_path(const std::string& typed, const std::string& beside_file,
                               std::vector<std::string>& warnings);

/// What becomes of a new file whose name is in use: an error, or the name that unused_path() would give.
enum class IfTaken : std::uint8_t { refuse, number };

/// A file that only grows, and that never replaces another. Its calls block: see BackgroundWorker.
class NewFile {
public:
    /// Makes missing folders. Throws InputError if the name is taken or the place is wrong. Throws
    /// std::runtime_error, and leaves no file, if there is no room for `first_bytes`.
    NewFile(const std::string& path, std::string_view first_bytes, IfTaken if_taken = IfTaken::refuse);

    /// These throw std::runtime_error, naming the file and the cause.
    void append(std::string_view bytes);
    void flush_to_disk();

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
    Descriptor file_;
};

/// `path` if nothing is there, or else the first free one of NAME-2.EXT, NAME-3.EXT and so on.
std::string unused_path(const std::string& path);

/// Makes processes take turns. The system releases it if its holder dies.
class FileLock {
public:
    /// Makes the file and its folders, and waits for the lock. Throws std::runtime_error after `timeout`.
    FileLock(const std::string& path, Seconds timeout);

private:
    Descriptor file_;
};

}  // namespace breakwater
