#include "server/admin/recording.h"

#include <fmt/core.h>

#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/replay/replay_writer.h"
#include "shared/text/input_error.h"

namespace breakwater {

class Recording::Observer final : public MatchObserver {
public:
    explicit Observer(const std::string& path) : writer_(path) {}

    [[nodiscard]] const ReplayWriter& writer() const { return writer_; }

    void on_match(const GameMap& map, const Simulation& simulation, std::string_view mode) override {
        writer_.on_match(map, simulation, mode);
    }
    void on_tick(const Simulation& simulation, std::span<const Input> inputs,
                 std::span<const Command> commands) override {
        writer_.on_tick(simulation, inputs, commands);
    }
    void on_tuning(const Tuning& /*tuning*/) override { writer_.on_tuning(); }
    void on_player(const RosterEntry& player) override { writer_.on_player(player); }
    void on_chat(const ChatLine& line) override { writer_.on_chat(line); }

private:
    ReplayWriter writer_;
};

Recording::Recording(LiveGame& game, std::string default_folder)
    : game_(&game), default_folder_(std::move(default_folder)) {}

Recording::~Recording() {
    close();
}

std::string Recording::start(const std::string& path) {
    if (observer_ && !observer_->writer().is_finished()) {
        throw InputError(
            fmt::format("already recording to {}; 'record stop' ends that", observer_->writer().path()));
    }
    close();
    std::string file = path.empty() ? default_folder_ + "/" : path;
    if (file.ends_with('/') || is_folder(file)) {
        file = unused_path(
            fmt::format("{}{}{}{}", file, file.ends_with('/') ? "" : "/", time_stamp(unix_time()), replay_suffix));
    }
    observer_ = std::make_unique<Observer>(file);
    game_->hold().server.set_observer(observer_.get());
    log_info("recording to " + file);
    return file;
}

std::string Recording::stop() {
    if (!observer_) {
        throw InputError("nothing is being recorded");
    }
    std::string file = observer_->writer().path();
    close();
    return file;
}

void Recording::close() {
    game_->hold().server.set_observer(nullptr);
    observer_.reset();
}

}  // namespace breakwater
