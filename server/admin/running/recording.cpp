#include "server/admin/running/recording.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/replay/replay_writer.h"
#include "shared/text/input_error.h"

namespace breakwater {
namespace {

/// If a file stops sooner than this, the next would too: the disk is full, or the map alone is over the cap.
constexpr Seconds shortest_useful_file = 3;

std::string file_named_by_time(const std::string& folder) {
    return fmt::format("{}{}{}", folder, time_stamp(unix_time()), replay_suffix);
}

/// Whether a file still has the time stamp that the server named it by. Only those may be deleted.
bool is_named_by_time(std::string name) {
    const auto zero_digits = [](std::string& text) {
        std::ranges::replace_if(text, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
    };
    std::string stamp = time_stamp(0);
    zero_digits(stamp);
    zero_digits(name);
    return name.starts_with(stamp) &&
           name.find_first_not_of("-0", stamp.size()) + replay_suffix.size() == name.size();
}

}  // namespace

Recording::Recording(LiveGame& game, std::string default_folder, std::uint64_t max_bytes,
                     std::uint64_t max_folder_bytes)
    : game_(&game),
      default_folder_(std::move(default_folder)),
      max_bytes_(max_bytes),
      max_folder_bytes_(max_folder_bytes) {}

Recording::~Recording() {
    detach();
}

std::string Recording::start(const std::string& path) {
    if (is_recording()) {
        throw InputError(fmt::format("already recording to {}; 'record stop' ends that", writer_->path()));
    }
    detach();
    const std::string place = path.empty() ? default_folder_ + "/" : path;
    if (place.ends_with('/') || is_folder(place)) {
        const std::string folder = place.ends_with('/') ? place : place + "/";
        begin_file(file_named_by_time(folder), true);
        series_ = FileSeries{folder};
    } else {
        begin_file(place, false);
    }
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

void Recording::update(Seconds now) {
    if (!series_) {
        return;
    }
    FileSeries& series = *series_;
    series.file_began_at = series.file_began_at.value_or(now);
    const std::uint64_t bytes = std::max(file_bytes(), series.file_bytes);
    if (bytes != series.file_bytes) {
        series.largest_growth = std::max(series.largest_growth, bytes - std::exchange(series.file_bytes, bytes));
        prune_folder();
    }
    // Change files before the cap, so that no tick is lost: the writer holds up to a second of unwritten play.
    const std::uint64_t margin = std::min(3 * series.largest_growth, max_bytes_ / 2);
    const bool has_stopped = !is_recording();
    if (has_stopped && now - *series.file_began_at < shortest_useful_file) {
        series_.reset();
    } else if (has_stopped || bytes + margin > max_bytes_) {
        try {
            begin_file(file_named_by_time(series.folder), true);
            series = {series.folder};
        } catch (const std::runtime_error& error) {
            log_error(fmt::format("recording stops with this file: {}", error.what()));
            series_.reset();
        }
    }
}

std::string Recording::status() const {
    if (!writer_) {
        return "";
    }
    constexpr double megabyte = 1U << 20U;
    return fmt::format("{} {}, {:.1f} of {:.0f} MB", is_recording() ? "recording to" : "recording has stopped at",
                       writer_->path(), static_cast<double>(file_bytes()) / megabyte,
                       static_cast<double>(max_bytes_) / megabyte);
}

void Recording::begin_file(const std::string& path, bool is_in_folder) {
    // Servers that share a folder may start in the same second.
    auto writer = std::make_unique<ReplayWriter>(
        path, ReplayOptions{.max_bytes = max_bytes_, .if_taken = is_in_folder ? IfTaken::number : IfTaken::refuse});
    game_->hold().server.set_observer(writer.get());
    writer_ = std::move(writer);
    log_info("recording to " + writer_->path());
}

void Recording::prune_folder() const {
    if (max_folder_bytes_ == 0) {
        return;
    }
    std::multimap<std::int64_t, std::pair<std::string, std::uint64_t>> oldest_first;
    std::uint64_t total = 0;
    for (const std::string& name : list_folder(series_->folder, replay_suffix)) {
        const std::string path = series_->folder + name;
        if (const std::optional<FileStamp> stamp = is_named_by_time(name) ? file_stamp(path) : std::nullopt) {
            oldest_first.emplace(stamp->modified_ns, std::pair(path, stamp->bytes));
            total += stamp->bytes;
        }
    }
    const std::optional<FileStamp> current = file_stamp(writer_->path());
    for (const auto& [modified, file] : oldest_first) {
        const auto& [path, bytes] = file;
        const bool is_finished = current && modified < current->modified_ns && path != writer_->path();
        if (total > max_folder_bytes_ && is_finished && remove_file(path)) {
            total -= bytes;
            log_info(fmt::format("deleted {}, to keep its folder under the cap", path));
        }
    }
}

bool Recording::is_recording() const {
    // The tick uses the writer too, so lock the game before asking it.
    const LiveGame::Held held = game_->hold();
    return writer_ && writer_->is_recording();
}

std::uint64_t Recording::file_bytes() const {
    return file_stamp(writer_->path()).value_or(FileStamp{}).bytes;
}

std::unique_ptr<ReplayWriter> Recording::detach() {
    game_->hold().server.set_observer(nullptr);
    series_.reset();
    return std::move(writer_);
}

}  // namespace breakwater
