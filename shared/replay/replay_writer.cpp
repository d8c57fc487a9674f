#include "shared/replay/replay_writer.h"

#include <fmt/core.h>

#include <atomic>
#include <limits>

#include "shared/os/background_worker.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/replay/block_encoder.h"

namespace breakwater {
namespace {

constexpr int blocks_per_keyframe = 10;
constexpr std::size_t max_waiting_blocks = 30;
constexpr Seconds disk_patience = 1.5;

}  // namespace

/// The file. Only the worker's thread writes to it.
class BlockSink {
public:
    BlockSink(const std::string& path, std::uint64_t max_bytes) : file_(path), max_bytes_(max_bytes) {
        append(replay_signature());
    }

    void write(const PlainBlock& block) {
        if (closed_) {
            return;
        }
        try {
            write_or_throw(block);
        } catch (const std::exception& error) {
            closed_ = true;
            log_error(fmt::format("recording has stopped: {}", error.what()));
        }
    }

    [[nodiscard]] bool is_closed() const { return closed_; }
    [[nodiscard]] const std::string& path() const { return file_.path(); }

private:
    void write_or_throw(const PlainBlock& block) {
        const std::string sealed = seal_block(blocks_, block.label, block.bytes);
        const std::string last = seal_block(blocks_, {}, end_.bytes);
        if (block.label.kind != BlockKind::end) {
            if (bytes_ + sealed.size() + last.size() <= max_bytes_) {
                append(sealed);
                ++blocks_;
                return;
            }
            log_warning(
                fmt::format("recording has stopped: {} has reached its cap of {} bytes", path(), max_bytes_));
        }
        append(last);
        file_.flush_to_disk();
        closed_ = true;
    }

    void append(std::string_view bytes) {
        file_.append(bytes);
        bytes_ += bytes.size();
    }

    NewFile file_;
    std::uint64_t max_bytes_;
    std::uint64_t bytes_ = 0;
    std::uint64_t blocks_ = 0;
    PlainBlock end_ = BlockEncoder().take();
    std::atomic<bool> closed_ = false;
};

class ReplayWriter::Core {
public:
    Core(const std::string& path, ReplayOptions options)
        : sink(std::make_shared<BlockSink>(path, options.max_bytes)),
          worker(max_waiting_blocks,
                 options.wait_for_disk ? std::numeric_limits<Seconds>::infinity() : disk_patience),
          wait_for_disk_(options.wait_for_disk) {}

    [[nodiscard]] bool is_recording() const { return !ended && !sink->is_closed(); }

    /// Hands the frames so far, if any, to the worker. A keyframe comes next if asked for, or in its turn.
    void end_frames(bool keyframe_next) {
        if (encoder.frame_count() > 0) {
            post_block();
            --blocks_to_keyframe;
        }
        if (keyframe_next) {
            blocks_to_keyframe = 0;
        }
    }

    void post_block() {
        const auto job = [to = sink, block = std::make_shared<PlainBlock>(encoder.take())] { to->write(*block); };
        while (!ended && !worker.post(job)) {
            if (wait_for_disk_) {
                worker.wait_until_idle(1);
            } else {
                ended = true;
                log_error(fmt::format("recording has stopped: the disk cannot keep up with {}", sink->path()));
            }
        }
    }

    std::shared_ptr<BlockSink> sink;
    BackgroundWorker worker;
    BlockEncoder encoder;
    int blocks_to_keyframe = 0;
    bool ended = false;
    std::vector<std::string> names = std::vector<std::string>(max_players);
    std::vector<RosterEntry> joined;
    std::vector<ChatLine> chat;

private:
    bool wait_for_disk_;
};

ReplayWriter::ReplayWriter(const std::string& path, ReplayOptions options)
    : core_(std::make_unique<Core>(path, options)) {}

ReplayWriter::~ReplayWriter() {
    finish();
}

void ReplayWriter::on_match(const GameMap& map, const Simulation& simulation, std::string_view mode) {
    if (core_->is_recording()) {
        core_->end_frames(true);
        core_->encoder.add_match(map, simulation, mode);
        core_->post_block();
    }
}

void ReplayWriter::on_tick(const Simulation& simulation, std::span<const Input> inputs,
                           std::span<const Command> commands) {
    Core& core = *core_;
    if (core.is_recording()) {
        if (core.blocks_to_keyframe == 0) {
            core.encoder.add_keyframe(simulation, core.names);
            core.blocks_to_keyframe = blocks_per_keyframe;
        }
        core.encoder.add_frame(simulation, {inputs, commands, core.joined, core.chat});
        if (core.encoder.frame_count() >= simulation.rules().tuning.tick_rate) {
            core.end_frames(false);
        }
    }
    core.joined.clear();
    core.chat.clear();
}

void ReplayWriter::on_player(const RosterEntry& player) {
    if (player.id < max_players) {
        core_->names[player.id] = player.name;
        core_->joined.push_back(player);
    }
}

void ReplayWriter::on_chat(const ChatLine& line) {
    core_->chat.push_back(line);
}

void ReplayWriter::on_tuning() {
    core_->end_frames(true);
}

void ReplayWriter::finish() {
    if (core_->is_recording()) {
        core_->end_frames(false);
        core_->post_block();
    }
    core_->ended = true;
}

bool ReplayWriter::is_finished() const {
    return !core_->is_recording() && core_->worker.wait_until_idle(0);
}

const std::string& ReplayWriter::path() const {
    return core_->sink->path();
}

}  // namespace breakwater
