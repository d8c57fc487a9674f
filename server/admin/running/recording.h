#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/admin/running/live_game.h"

namespace breakwater {

class ReplayWriter;

/// Records the game to a replay, through every change of map. The game is not locked while a file is opened or
/// closed, though it is while the map is copied.
class Recording {
public:
    /// A `max_folder_bytes` of 0 deletes nothing.
    Recording(LiveGame& game, std::string default_folder, std::uint64_t max_bytes,
              std::uint64_t max_folder_bytes = 0);
    ~Recording();
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    /// Takes a new file's path, or a folder in which to name files by the time, or nothing for the default folder.
    /// Returns the file's path. Throws InputError, or std::runtime_error if the disk is full.
    std::string start(const std::string& path);

    /// Returns the path of the finished file. Throws if nothing was being recorded, or if the file ends early.
    std::string stop();

    /// Call it a few times a second. When recording into a folder, it starts a new file as one fills, and deletes
    /// old ones past the folder's cap. It logs what fails.
    void update(Seconds now);

    /// One line for people, or empty if recording is off.
    [[nodiscard]] std::string status() const;

private:
    void begin_file(const std::string& path, bool is_in_folder);
    void prune_folder() const;
    [[nodiscard]] bool is_recording() const;
    [[nodiscard]] std::uint64_t file_bytes() const;

    /// Takes the writer, if any, out of the game.
    std::unique_ptr<ReplayWriter> detach();

    LiveGame* game_;
    std::string default_folder_;
    std::uint64_t max_bytes_;
    std::uint64_t max_folder_bytes_;
    std::unique_ptr<ReplayWriter> writer_;

    /// The state of a recording into a folder, where one file follows another.
    struct FileSeries {
        std::string folder;  ///< It ends in a slash.
        std::optional<Seconds> file_began_at;
        std::uint64_t file_bytes = 0;
        std::uint64_t largest_growth = 0;  ///< From one update to the next.
    };
    std::optional<FileSeries> series_;
};

}  // namespace breakwater
