#include "shared/replay/replay_writer.h"

#include <fmt/core.h>

#include <atomic>
#include <limits>
#include <mutex>

#include "shared/os/background_worker.h"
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
    BlockSink(const std::string& path, const ReplayOptions& options)
        : file_(path, replay_signature(), options.if_taken), max_bytes_(options.max_bytes) {}

    void write(const PlainBlock& block) {
        if (closed_) {
            return;
        }
        try {
            write_or_throw(block);
        } catch (const std::exception& error) {
            closed_ = true;
            note_problem(error.what());
        }
    }

    /// Keeps and logs the first problem only.
    void note_problem(const std::string& cause) {
        const std::scoped_lock lock(mutex_);
        if (problem_.empty()) {
            problem_ = cause;
            log_error("recording has stopped: " + cause);
        }
    }

    [[nodiscard]] std::string problem() const {
        const std::scoped_lock lock(mutex_);
        return problem_;
    }

    [[nodiscard]] bool is_closed() const { return closed_; }
    [[nodiscard]] const std::string& path() const { return file_.path(); }

private:
    void write_or_throw(const PlainBlock& block) {
        const std::string last = seal_block(blocks_, {}, end_.bytes);
        if (block.label.kind != BlockKind::end) {
            const std::string sealed = seal_block(blocks_, block.label, block.bytes);
            if (bytes_ + sealed.size() + last.size() <= max_bytes_) {
                file_.append(sealed);
                bytes_ += sealed.size();
                ++blocks_;
                return;
            }
            note_problem(fmt::format("{} has reached its cap of {} bytes", path(), max_bytes_));
        }
        file_.append(last);
        file_.flush_to_disk();
        closed_ = true;
    }

    NewFile file_;
    std::uint64_t max_bytes_;
    std::uint64_t bytes_ = replay_signature().size();
    std::uint64_t blocks_ = 0;
    PlainBlock end_ = BlockEncoder().take();
    std::atomic<bool> closed_ = false;
    mutable std::mutex mutex_;
    std::string problem_;
};

class ReplayWriter::Core {
public:
    Core(const std::string& path, ReplayOptions options)
        : sink(std::make_shared<BlockSink>(path, options)), wait_for_disk_(options.wait_for_disk) {}

    [[nodiscard]] bool is_recording() const { return !ended_ && !sink->is_closed(); }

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
        while (!ended_ && !worker_.post(job)) {
            if (wait_for_disk_) {
                worker_.wait_until_idle(1);
            } else {
                give_up();
            }
        }
    }

    void close() {
        if (is_recording()) {
            end_frames(false);
            post_block();
        }
        ended_ = true;
        const Seconds patience = wait_for_disk_ ? std::numeric_limits<Seconds>::infinity() : disk_patience;
        if (!has_waited_ && !worker_.wait_until_idle(patience)) {
            give_up();
        }
        has_waited_ = true;
    }

    std::shared_ptr<BlockSink> sink;
    BlockEncoder encoder;
    int blocks_to_keyframe = 0;
    std::vector<std::string> names = std::vector<std::string>(max_players);
    std::vector<RosterEntry> joined;
    std::vector<ChatLine> chat;
    std::optional<MatchStatus> status;
    bool is_status_due = false;

private:
    void give_up() {
        ended_ = true;
        sink->note_problem("the disk cannot keep up with " + sink->path());
    }

    bool wait_for_disk_;
    bool ended_ = false;
    bool has_waited_ = false;
    BackgroundWorker worker_{max_waiting_blocks, 0};  // close() does the waiting.
};

ReplayWriter::ReplayWriter(const std::string& path, ReplayOptions options)
    : core_(std::make_unique<Core>(path, options)) {}

ReplayWriter::~ReplayWriter() {
    core_->close();
}

void ReplayWriter::on_match(const GameMap& map, const Simulation& simulation, std::string_view mode) {
    core_->status.reset();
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
            core.is_status_due = true;
        }
        const MatchStatus* status = core.is_status_due && core.status ? &*core.status : nullptr;
        core.encoder.add_frame(simulation, {inputs, commands, core.joined, core.chat, status});
        if (core.encoder.frame_count() >= simulation.rules().tuning.tick_rate) {
            core.end_frames(false);
        }
    }
    core.joined.clear();
    core.chat.clear();
    core.is_status_due = false;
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

void ReplayWriter::on_status(const MatchStatus& status) {
    core_->status = status;
    core_->is_status_due = true;
}

void ReplayWriter::on_tuning(const Tuning& /*tuning*/) {
    core_->end_frames(true);
}

void ReplayWriter::finish() {
    core_->close();
    if (const std::string problem = core_->sink->problem(); !problem.empty()) {
        throw std::runtime_error("the replay ends early: " + problem);
    }
}

bool ReplayWriter::is_recording() const {
    return core_->is_recording();
}

const std::string& ReplayWriter::path() const {
    return core_->sink->path();
}

}  // namespace breakwater
