// Something too large for one message, such as a map or a keyframe of the water.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "shared/net/messages.h"

struct ZSTD_CCtx_s;

namespace breakwater {

struct GameMap;

/// The sender's side. It compresses a slice at a time, so that no tick waits for the whole.
class Parcel {
public:
    static constexpr std::size_t chunk_bytes = 1024;

    Parcel(Want want, Tick tick, std::string contents);

    /// Borrows the map's text until it is ready, as copying 64 MiB would hold up a tick.
    explicit Parcel(const GameMap& map);

    Parcel(const Parcel&) = delete;
    Parcel& operator=(const Parcel&) = delete;

    /// Does about a quarter of a millisecond's work, unless it is ready.
    void compress_some();

    [[nodiscard]] bool is_ready() const { return compressor_ == nullptr; }

    /// The compressed size, once it is ready.
    [[nodiscard]] std::size_t size() const { return packed_.size(); }

    /// As much from `offset` as fits in one datagram.
    [[nodiscard]] Chunk chunk(std::uint8_t epoch, std::size_t offset) const;

private:
    void begin(std::string_view contents);

    Want want_ = Want::map;
    Tick tick_ = 0;
    std::string owned_;
    std::string_view rest_;  ///< What is still to be compressed.
    std::string packed_;
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> compressor_{nullptr, nullptr};
};

/// The receiver's side.
class ParcelReceiver {
public:
    /// Returns the contents with the last chunk. Throws std::runtime_error if the chunks do not follow each other,
    /// or would unpack to more than `max_bytes`.
    std::optional<std::string> add(const Chunk& chunk, std::size_t max_bytes);

    /// From 0 to 1.
    [[nodiscard]] float progress() const { return progress_; }

private:
    std::string packed_;
    std::uint32_t total_ = 0;
    float progress_ = 0;
};

}  // namespace breakwater
