#pragma once

#include <memory>
#include <string>

#include "server/admin/live_game.h"

namespace breakwater {

class ReplayWriter;

/// Records the game to a replay, through every change of map. Opening and closing the file never hold the game,
/// though copying the map does.
class Recording {
public:
    Recording(LiveGame& game, std::string default_folder, std::uint64_t max_bytes);
    ~Recording();
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    /// Takes a new file's path, or a folder in which to name one by the time, or nothing for the default folder.
    /// Returns the file's path. Throws InputError, or std::runtime_error if the disk is full.
    std::string start(const std::string& path);

    /// Returns the path of the finished file. Throws if nothing was being recorded, or if the file ends early.
    std::string stop();

private:
    /// Takes the writer, if any, out of the game.
    std::unique_ptr<ReplayWriter> detach();

    LiveGame* game_;
    std::string default_folder_;
    std::uint64_t max_bytes_;
    std::unique_ptr<ReplayWriter> writer_;
};

}  // namespace breakwater
