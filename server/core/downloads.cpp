#include "server/core/downloads.h"

#include <utility>

namespace breakwater {
namespace {

constexpr std::size_t most_chunks_per_tick = 96;
constexpr std::size_t most_chunks_per_client = 16;

/// Ticks between signs of life to a waiting client, which would time out on a large map or a crowded start.
constexpr Tick reassurance_interval = 60;

/// More than this in flight would only queue up behind the transport's own window.
constexpr std::size_t download_window_bytes = 48 << 10;

}  // namespace

void Downloads::request_map(Member& member) {
    const bool is_served = member.download.has_had_map || member.download.parcel;
    member.download.has_had_map = true;
    if (is_served) {
        return;
    }
    if (!map_parcel_) {
        map_parcel_ = std::make_shared<Parcel>(map_);
    }
    member.download.parcel = map_parcel_;
    is_busy_ = true;
}

void Downloads::request_keyframe(Member& member) {
    member.download.wants_keyframe = true;
    is_busy_ = true;
}

void Downloads::request_splashes(Member& member, Tick first_tick) {
    member.download.wants_splashes_from = first_tick;
    is_busy_ = true;
}

void Downloads::reassure(const Member& member) const {
    // Offset by peer, so that a thousand clients are not all told on one tick.
    if ((simulation_.state().tick + member.seat().peer) % reassurance_interval == 0) {
        transport_.send(member.seat().peer, Channel::bulk, encode(Chunk{.epoch = epoch_}));
    }
}

std::size_t Downloads::send_splashes(Member& member, const SplashLog& splashes, Seconds now) const {
    Download& download = member.download;
    if (!download.wants_splashes_from || unsent_bytes(member) >= 2 * download_window_bytes ||
        !download.water_requests.spend(now)) {
        return 0;
    }
    const auto history = splashes.since(*std::exchange(download.wants_splashes_from, std::nullopt), epoch_);
    if (!history) {
        download.wants_keyframe = true;
        return 0;
    }
    const std::vector<std::uint8_t> bytes = encode(*history);
    // It is nearly always short, so it gets a doubled window and this channel, and never waits for a keyframe.
    transport_.send(member.seat().peer, Channel::control, bytes);
    return 1 + bytes.size() / Parcel::chunk_bytes;
}

int Downloads::pump(const Membership& members, const SplashLog& splashes, Seconds now) {
    if (!is_busy_) {
        return 0;
    }
    is_busy_ = false;
    // A keyframe must be no older than the request, so those who ask later wait for the next.
    const bool may_begin_keyframe = !keyframe_ || keyframe_->is_ready();
    if (may_begin_keyframe) {
        keyframe_.reset();
    }
    int keyframes = 0;
    std::size_t chunks_left = most_chunks_per_tick;
    const std::size_t first = next_turn_;
    for (std::size_t turn = first; turn < first + members.all().size(); ++turn) {
        Member& member = *members.all()[turn % members.all().size()];
        Download& download = member.download;
        if (!member.seat().is_connected()) {
            continue;
        }
        std::size_t sent = chunks_left > 0 ? std::min(chunks_left, send_splashes(member, splashes, now)) : 0;
        if (may_begin_keyframe && !download.parcel && download.wants_keyframe &&
            download.water_requests.spend(now)) {
            download.wants_keyframe = false;
            if (!keyframe_) {
                keyframe_ = std::make_shared<Parcel>(Want::keyframe, simulation_.state().tick,
                                                     simulation_.water().keyframe());
            }
            download.parcel = keyframe_;
            ++keyframes;
        }
        sent += send_some(member, std::min(chunks_left - sent, most_chunks_per_client));
        if (sent > 0) {
            chunks_left -= sent;
            next_turn_ = (turn + 1) % members.all().size();
        }
        is_busy_ = is_busy_ || download.parcel || download.wants_keyframe || download.wants_splashes_from;
    }
    for (const auto& parcel : {map_parcel_, keyframe_}) {
        if (parcel) {
            parcel->compress_some();
        }
    }
    return keyframes;
}

std::size_t Downloads::send_some(Member& member, std::size_t most_chunks) {
    Download& download = member.download;
    if (download.parcel && !download.parcel->is_ready()) {
        reassure(member);
    }
    std::size_t chunks = 0;
    while (download.parcel && download.parcel->is_ready() && chunks < most_chunks &&
           unsent_bytes(member) < download_window_bytes) {
        const Chunk chunk = download.parcel->chunk(epoch_, download.sent_bytes);
        transport_.send(member.seat().peer, Channel::bulk, encode(chunk));
        ++chunks;
        download.sent_bytes += chunk.bytes.size();
        if (download.sent_bytes == chunk.total) {
            download.parcel.reset();
            download.sent_bytes = 0;
        }
    }
    return chunks;
}

}  // namespace breakwater
