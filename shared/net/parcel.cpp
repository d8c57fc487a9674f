#include "shared/net/parcel.h"

#include <zstd.h>

#include <cassert>
#include <stdexcept>
#include <utility>

#include "shared/settings/game_setup.h"

namespace breakwater {
namespace {

constexpr std::size_t slice_bytes = 64 << 10;
constexpr std::size_t most_bytes_to_copy = 1 << 20;
constexpr int fastest_level = 1;

}  // namespace

Parcel::Parcel(Want want, Tick tick, std::string contents) : want_(want), tick_(tick), owned_(std::move(contents)) {
    begin(owned_);
}

Parcel::Parcel(const GameMap& map) {
    begin(map.text);
}

void Parcel::begin(std::string_view contents) {
    rest_ = contents;
    // Reserved whole, as growing the buffer later would copy all that is packed so far, within one tick.
    packed_.reserve(ZSTD_compressBound(contents.size()) + ZSTD_compressBound(slice_bytes));
    compressor_ = {ZSTD_createCCtx(), ZSTD_freeCCtx};
    ZSTD_CCtx_setParameter(compressor_.get(), ZSTD_c_compressionLevel, fastest_level);
    ZSTD_CCtx_setPledgedSrcSize(compressor_.get(), contents.size());
}

void Parcel::compress_some() {
    if (is_ready()) {
        return;
    }
    const std::span<const char> next = rest_.substr(0, slice_bytes);
    ZSTD_inBuffer slice{next.data(), next.size(), 0};
    rest_.remove_prefix(slice.size);
    const bool is_last = rest_.empty();
    const std::size_t written = packed_.size();
    packed_.resize(written + ZSTD_compressBound(slice.size) + ZSTD_compressBound(0));
    ZSTD_outBuffer room{packed_.data(), packed_.size(), written};
    if (ZSTD_compressStream2(compressor_.get(), &room, &slice, is_last ? ZSTD_e_end : ZSTD_e_flush) != 0) {
        throw std::runtime_error("zstd could not compress a map or the water");
    }
    packed_.resize(room.pos);
    if (is_last) {
        compressor_.reset();
        std::string().swap(owned_);
        // Trimmed, as it may be kept all match. A large one is not: its spare pages were never touched.
        if (packed_.size() <= most_bytes_to_copy) {
            packed_.shrink_to_fit();
        }
    }
}

Chunk Parcel::chunk(std::uint8_t epoch, std::size_t offset) const {
    assert(is_ready() && offset <= size());
    return {epoch,
            want_,
            tick_,
            static_cast<std::uint32_t>(offset),
            static_cast<std::uint32_t>(size()),
            packed_.substr(offset, chunk_bytes)};
}

std::optional<std::string> ParcelReceiver::add(const Chunk& chunk, std::size_t max_bytes) {
    if (chunk.total > ZSTD_compressBound(max_bytes)) {
        throw std::runtime_error("a download that is too large");
    }
    if (packed_.empty()) {
        total_ = chunk.total;
    }
    if (chunk.total != total_ || chunk.offset != packed_.size() || chunk.bytes.empty() ||
        packed_.size() + chunk.bytes.size() > chunk.total) {
        throw std::runtime_error("a download whose parts do not fit together");
    }
    packed_ += chunk.bytes;
    progress_ = static_cast<float>(packed_.size()) / static_cast<float>(chunk.total);
    if (packed_.size() < chunk.total) {
        return std::nullopt;
    }
    const std::string packed = std::exchange(packed_, {});
    // zstd's two error values are the largest numbers, so they fail this test too.
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > max_bytes) {
        throw std::runtime_error("a download that is damaged, or unpacks to too much");
    }
    std::string contents(static_cast<std::size_t>(size), '\0');
    if (ZSTD_decompress(contents.data(), contents.size(), packed.data(), packed.size()) != size) {
        throw std::runtime_error("a damaged download");
    }
    return contents;
}

}  // namespace breakwater
