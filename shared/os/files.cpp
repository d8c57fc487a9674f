#include "shared/os/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>

#include "shared/text/input_error.h"

namespace breakwater {

std::string file_failure(const std::string& path, std::string_view action) {
    const std::string cause = last_system_error();
    return fmt::format("{}: cannot {}: {}", path, action, cause);
}

std::string read_file(const std::string& path, std::size_t max_bytes) {
    // Without O_NONBLOCK, opening a named pipe that nobody writes to would wait for ever.
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!file.is_open() || ::fcntl(file.number(), F_SETFL, 0) != 0) {
        throw InputError(file_failure(path, "read"));
    }
    std::string bytes;
    std::string block(std::size_t{1} << 16U, '\0');
    while (const ssize_t count = ::read(file.number(), block.data(), block.size())) {
        if (count < 0 && errno != EINTR) {
            throw InputError(file_failure(path, "read"));
        }
        bytes.append(block, 0, std::max<ssize_t>(count, 0));
        if (bytes.size() > max_bytes) {
            throw InputError(fmt::format("{}: is larger than the limit of {} bytes", path, max_bytes));
        }
    }
    return bytes;
}

std::optional<FileStamp> file_stamp(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        return std::nullopt;
    }
    return FileStamp{.modified_ns = status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec,
                     .bytes = static_cast<std::uint64_t>(status.st_size),
                     .identity = status.st_ino,
                     .access = {status.st_mode, status.st_uid, status.st_gid}};
}

bool file_exists(const std::string& path) {
    return file_stamp(path).has_value();
}

bool is_out_of_reach(const std::string& path) {
    return !file_exists(path) && errno != ENOENT && errno != ENOTDIR;
}

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

bool is_pipe_or_device(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored);
}

std::vector<std::string> list_folder(const std::string& folder, std::string_view suffix) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (std::string name = entry.path().filename(); name.ends_with(suffix)) {
            names.push_back(std::move(name));
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace breakwater
