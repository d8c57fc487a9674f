#pragma once

#include <memory>
#include <string>

#include "server/admin/live_game.h"

namespace breakwater {

/// Records the game to a replay, through every change of map. Opening and closing the file never hold the game.
class Recording {
public:
    Recording(LiveGame& game, std::string default_folder);
    ~Recording();
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    /// Takes a new file's path, or a folder in which to name one by the time, or nothing for the default folder.
    /// Returns the file's path. Throws InputError.
    std::string start(const std::string& path);

    /// Returns the path of the finished file. Throws InputError if nothing is being recorded.
    std::string stop();

private:
    class Observer;

    void close();

    LiveGame* game_;
    std::string default_folder_;
    std::unique_ptr<Observer> observer_;
};

}  // namespace breakwater
