#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <random>
#include <tuple>

#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/text/input_error.h"

namespace breakwater {
namespace {

namespace fs = std::filesystem;

constexpr mode_t new_file_permissions = 0666;  // Less the user's umask.
constexpr std::string_view temporary_prefix = ".breakwater-";
constexpr std::string_view temporary_suffix = ".tmp";

Descriptor create_file(const std::string& path, int flags, mode_t permissions = new_file_permissions) {
    std::error_code failure;
    if (const fs::path folder = fs::path(path).parent_path(); !folder.empty()) {
        fs::create_directories(folder, failure);
    }
    if (failure) {
        errno = failure.value();
        return {};
    }
    return Descriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, permissions));
}

/// A random name, not one from the process's id: servers in containers that share a folder may have the same id.
std::string temporary_beside(const std::string& path) {
    std::random_device random;
    return path_beside(path,
                       fmt::format("{}{:08x}{:08x}{}", temporary_prefix, random(), random(), temporary_suffix));
}

/// Deletes the temporary files, over an hour old, of programs that were killed as they wrote.
void remove_abandoned_temporaries(const std::string& folder) {
    constexpr std::int64_t longest_write_seconds = 3600;
    for (const std::string& name : list_folder(folder, temporary_suffix)) {
        const std::string path = fs::path(folder) / name;
        if (struct stat status{}; name.starts_with(temporary_prefix) && ::lstat(path.c_str(), &status) == 0 &&
                                  unix_time() - status.st_mtime > longest_write_seconds) {
            remove_file(path);
        }
    }
}

void copy_access(const std::string& from, const Descriptor& to) {
    if (struct stat old{}; ::stat(from.c_str(), &old) == 0) {
        // Only root may change a file's owner, and the systemd unit kills a process that even tries.
        std::ignore = ::geteuid() == 0 && ::fchown(to.number(), old.st_uid, old.st_gid) == 0;
        ::fchmod(to.number(), old.st_mode);
    }
}

/// Without this, a power cut could undo a rename.
void flush_folder(const std::string& folder) {
    ::fsync(Descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).number());
}

/// `path` for 1, then NAME-2.EXT, NAME-3.EXT and so on.
std::string numbered_path(const std::string& path, int number) {
    const fs::path plain(path);
    return number == 1 ? path
                       : path_beside(path, fmt::format("{}-{}{}", plain.stem().string(), number,
                                                       plain.extension().string()));
}

/// Opens read-only if it must: a lock file that another user made can be locked without the right to write it.
Descriptor open_lock_file(const std::string& path) {
    const bool is_read_only = file_exists(path) && ::access(path.c_str(), W_OK) != 0;
    return is_read_only ? Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) : create_file(path, 0);
}

/// Whether the path is a stream, such as /dev/stdout, which must be written to and not replaced.
bool is_stream(const std::string& path) {
    return path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || is_pipe_or_device(path);
}

std::string with_links_followed(const std::string& path) {
    std::error_code failure;
    const fs::path target = fs::canonical(path, failure);
    return failure ? path : target.string();
}

}  // namespace

void write_file_atomically(const std::string& path, std::string_view bytes) {
    if (is_stream(path)) {
        if (const Descriptor stream = create_file(path, O_APPEND);
            !stream.is_open() || !write_all(stream.number(), bytes)) {
            throw std::runtime_error(file_failure(path, "write"));
        }
        return;
    }
    const std::string target = with_links_followed(path);
    const std::string folder = path_beside(target, ".");
    remove_abandoned_temporaries(folder);
    const std::string temporary = temporary_beside(target);
    const Descriptor file = create_file(temporary, O_EXCL);
    if (file.is_open()) {
        copy_access(target, file);
    }
    if (!file.is_open() || !write_all(file.number(), bytes) || ::fsync(file.number()) != 0 ||
        ::rename(temporary.c_str(), target.c_str()) != 0) {
        const std::string message = file_failure(path, "write");
        remove_file(temporary);
        throw std::runtime_error(message);
    }
    flush_folder(folder);
}

void create_private_file(const std::string& path, std::string_view bytes) {
    const std::string temporary = temporary_beside(path);
    const Descriptor file = create_file(temporary, O_EXCL, S_IRUSR | S_IWUSR);
    // Unlike a rename, a link never replaces what another program has just made.
    const bool exists = file.is_open() && write_all(file.number(), bytes) && ::fsync(file.number()) == 0 &&
                        (::link(temporary.c_str(), path.c_str()) == 0 || errno == EEXIST);
    const std::string failure = exists ? "" : file_failure(path, "write");
    remove_file(temporary);
    if (!exists) {
        throw std::runtime_error(failure);
    }
    flush_folder(path_beside(path, "."));
}

void check_writable(const std::string& path) {
    if (is_folder(path)) {
        throw InputError(path + ": is a folder; name a file");
    }
    if (!is_stream(path)) {
        const std::string temporary = temporary_beside(with_links_followed(path));
        if (!create_file(temporary, O_EXCL).is_open()) {
            throw InputError(file_failure(path, "write"));
        }
        remove_file(temporary);
    }
}

bool remove_file(const std::string& path) {
    return ::unlink(path.c_str()) == 0;
}

NewFile::NewFile(const std::string& path, std::string_view first_bytes, IfTaken if_taken) {
    const int tries = if_taken == IfTaken::number ? 10'000 : 1;
    int number = 0;
    do {
        path_ = numbered_path(path, ++number);
        file_ = create_file(path_, O_EXCL | O_APPEND);
    } while (!file_.is_open() && errno == EEXIST && number < tries);

    if (!file_.is_open() && errno != ENOSPC && errno != EDQUOT) {
        throw InputError(errno == EEXIST ? path_ + ": already exists; remove it, or choose another name"
                                         : file_failure(path_, "write"));
    }
    if (!file_.is_open() || !write_all(file_.number(), first_bytes)) {
        const std::string message = file_failure(path_, "write");
        if (file_.is_open()) {
            remove_file(path_);
        }
        throw std::runtime_error(message);
    }
}

void NewFile::append(std::string_view bytes) {
    if (!write_all(file_.number(), bytes)) {
        throw std::runtime_error(file_failure(path_, "write"));
    }
}

void NewFile::flush_to_disk() {
    if (::fsync(file_.number()) != 0) {
        throw std::runtime_error(file_failure(path_, "write"));
    }
}

std::string unused_path(const std::string& path) {
    int number = 1;
    while (file_exists(numbered_path(path, number))) {
        ++number;
    }
    return numbered_path(path, number);
}

FileLock::FileLock(const std::string& path, Seconds timeout) : file_(open_lock_file(path)) {
    constexpr Seconds retry_interval = 0.005;
    const Seconds deadline = steady_now() + timeout;
    while (!file_.is_open() || ::flock(file_.number(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            throw std::runtime_error(file_failure(path, "lock"));
        }
        if (steady_now() >= deadline) {
            throw std::runtime_error(path + ": cannot lock: another program holds it");
        }
        sleep_until(steady_now() + retry_interval);
    }
}

}  // namespace breakwater
