#include "shared/replay/replay_writer.h"

#include <fmt/core.h>

#include <atomic>
#include <limits>
#include <mutex>

#include "shared/os/log.h"

namespace breakwater {
namespace {

constexpr int blocks_per_keyframe = 10;
constexpr std::size_t max_waiting_blocks = 30;
constexpr Seconds disk_patience = 1.5;

}  // namespace

/// The file. Only the worker's thread writes to it.
class ReplayWriter::Sink {
public:
    Sink(const std::string& path, const ReplayOptions& options)
        : file_(path, replay_signature(), options.if_taken), max_bytes_(options.max_bytes) {}

    void write(const PlainBlock& block) {
        try {
            if (!closed_) {
                write_or_throw(block);
            }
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

// The worker has no patience of its own, as close() does the waiting.
ReplayWriter::ReplayWriter(const std::string& path, ReplayOptions options)
    : sink_(std::make_shared<Sink>(path, options)),
      wait_for_disk_(options.wait_for_disk),
      worker_(max_waiting_blocks, 0) {}

ReplayWriter::~ReplayWriter() {
    close();
}

void ReplayWriter::on_match(const GameMap& map, const Simulation& simulation, std::string_view mode) {
    status_.reset();
    if (is_recording()) {
        end_frames();
        blocks_to_keyframe_ = 0;
        encoder_.add_match(map, simulation, mode);
        post_block();
    }
}

void ReplayWriter::on_tick(const Simulation& simulation, std::span<const Input> inputs,
                           std::span<const Command> commands) {
    if (is_recording()) {
        if (blocks_to_keyframe_ == 0) {
            encoder_.add_keyframe(simulation, names_);
            blocks_to_keyframe_ = blocks_per_keyframe;
            is_status_due_ = true;
        }
        const MatchStatus* status = is_status_due_ && status_ ? &*status_ : nullptr;
        encoder_.add_frame(simulation, {inputs, commands, joined_, chat_, status});
        if (encoder_.frame_count() >= simulation.rules().tuning.tick_rate) {
            end_frames();
        }
    }
    joined_.clear();
    chat_.clear();
    is_status_due_ = false;
}

void ReplayWriter::on_player(const RosterEntry& player) {
    if (player.id < max_players) {
        names_[player.id] = player.name;
        joined_.push_back(player);
    }
}

void ReplayWriter::on_chat(const ChatLine& line) {
    chat_.push_back(line);
}

void ReplayWriter::on_status(const MatchStatus& status) {
    status_ = status;
    is_status_due_ = true;
}

void ReplayWriter::on_tuning(const Tuning& /*tuning*/) {
    end_frames();
    blocks_to_keyframe_ = 0;
}

void ReplayWriter::finish() {
    close();
    if (const std::string problem = sink_->problem(); !problem.empty()) {
        throw std::runtime_error("the replay ends early: " + problem);
    }
}

bool ReplayWriter::is_recording() const {
    return !ended_ && !sink_->is_closed();
}

const std::string& ReplayWriter::path() const {
    return sink_->path();
}

/// Hands the frames so far, if any, to the worker.
void ReplayWriter::end_frames() {
    if (encoder_.frame_count() > 0) {
        post_block();
        --blocks_to_keyframe_;
    }
}

void ReplayWriter::post_block() {
    const auto job = [to = sink_, block = std::make_shared<PlainBlock>(encoder_.take())] { to->write(*block); };
    while (!ended_ && !worker_.post(job)) {
        if (wait_for_disk_) {
            worker_.wait_until_idle(1);
        } else {
            give_up();
        }
    }
}

void ReplayWriter::give_up() {
    ended_ = true;
    sink_->note_problem("the disk cannot keep up with " + path());
}

void ReplayWriter::close() {
    if (is_recording()) {
        end_frames();
        post_block();
    }
    ended_ = true;
    const Seconds patience = wait_for_disk_ ? std::numeric_limits<Seconds>::infinity() : disk_patience;
    if (!has_waited_ && !worker_.wait_until_idle(patience)) {
        give_up();
    }
    has_waited_ = true;
}

}  // namespace breakwater
