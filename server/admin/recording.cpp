#include "server/admin/recording.h"

#include <fmt/core.h>

#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/replay/replay_writer.h"
#include "shared/text/input_error.h"

namespace breakwater {

Recording::Recording(LiveGame& game, std::string default_folder, std::uint64_t max_bytes)
    : game_(&game), default_folder_(std::move(default_folder)), max_bytes_(max_bytes) {}

Recording::~Recording() {
    detach();
}

std::string Recording::start(const std::string& path) {
    // The tick uses the writer too, so it is asked with the game held.
    if (const LiveGame::Held held = game_->hold(); writer_ && writer_->is_recording()) {
        throw InputError(fmt::format("already recording to {}; 'record stop' ends that", writer_->path()));
    }
    detach();
    std::string file = path.empty() ? default_folder_ + "/" : path;
    ReplayOptions options{.max_bytes = max_bytes_};
    if (file.ends_with('/') || is_folder(file)) {
        file += fmt::format("{}{}{}", file.ends_with('/') ? "" : "/", time_stamp(unix_time()), replay_suffix);
        options.if_taken = IfTaken::number;  // Servers that share the folder may start in the same second.
    }
    writer_ = std::make_unique<ReplayWriter>(file, options);
    game_->hold().server.set_observer(writer_.get());
    log_info("recording to " + writer_->path());
    return writer_->path();
}

std::string Recording::stop() {
    const std::unique_ptr<ReplayWriter> writer = detach();
    if (!writer) {
        throw InputError("nothing is being recorded");
    }
    writer->finish();
    return writer->path();
}

std::unique_ptr<ReplayWriter> Recording::detach() {
    game_->hold().server.set_observer(nullptr);
    return std::move(writer_);
}

}  // namespace breakwater
