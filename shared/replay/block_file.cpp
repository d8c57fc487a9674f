#include "shared/replay/block_file.h"

#include <fmt/core.h>
#include <xxhash.h>
#include <zstd.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <system_error>

#include "shared/os/files.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::string_view replay_magic = "BWREPLAY";
constexpr std::size_t signature_bytes = replay_magic.size() + sizeof replay_format_version;
constexpr int compression_level = 3;

/// The header has its own checksum, so that a damaged length is not mistaken for a file that was cut short.
struct BlockHeader {
    std::uint64_t contents_hash = 0;
    std::uint32_t packed_bytes = 0;
    std::uint32_t plain_bytes = 0;
    BlockLabel label;
    std::uint32_t header_hash = 0;

    [[nodiscard]] std::uint32_t hash(std::uint64_t number) const {
        return static_cast<std::uint32_t>(XXH3_64bits_withSeed(this, sizeof *this - sizeof header_hash, number));
    }
};
static_assert(sizeof(BlockHeader) == 24 && std::has_unique_object_representations_v<BlockHeader>);

/// Whether a block may stand after `previous`: a match first, and a keyframe before its other frames.
bool may_follow(BlockKind previous, BlockLabel label) {
    switch (label.kind) {
        case BlockKind::match:
        case BlockKind::end:
            return label.frames == 0;
        case BlockKind::keyframe:
        case BlockKind::frames:
            return label.frames > 0 && label.frames <= label.tick_rate && previous != BlockKind::end &&
                   (label.kind == BlockKind::keyframe || previous != BlockKind::match);
    }
    return false;
}

std::unique_ptr<std::istream> open_replay(const std::string& path) {
    auto stream = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*stream || is_folder(path)) {
        const int cause = *stream ? EISDIR : errno;
        throw InputError(
            fmt::format("cannot read {}: {}", printable(path), std::generic_category().message(cause)));
    }
    return stream;
}

}  // namespace

std::string replay_signature() {
    std::string signature(replay_magic);
    signature.append(reinterpret_cast<const char*>(&replay_format_version), sizeof replay_format_version);
    return signature;
}

std::string seal_block(std::uint64_t number, BlockLabel label, Bytes contents) {
    std::string block(sizeof(BlockHeader) + ZSTD_compressBound(contents.size()), '\0');
    char* packed = block.data() + sizeof(BlockHeader);
    const std::size_t size = ZSTD_compress(packed, block.size() - sizeof(BlockHeader), contents.data(),
                                           contents.size(), compression_level);
    if (ZSTD_isError(size) != 0 || contents.size() > max_block_bytes) {
        throw std::runtime_error("a block of the replay could not be compressed");
    }
    BlockHeader header{.contents_hash = XXH3_64bits(packed, size),
                       .packed_bytes = static_cast<std::uint32_t>(size),
                       .plain_bytes = static_cast<std::uint32_t>(contents.size()),
                       .label = label};
    header.header_hash = header.hash(number);
    std::memcpy(block.data(), &header, sizeof header);
    block.resize(sizeof header + size);
    return block;
}

BlockFile::BlockFile(const std::string& path) : BlockFile(open_replay(path), printable(path)) {}

BlockFile::BlockFile(std::unique_ptr<std::istream> stream, std::string name)
    : stream_(std::move(stream)), name_(std::move(name)) {
    const std::string signature = read(0, signature_bytes);
    if (signature.size() < signature_bytes || !signature.starts_with(replay_magic)) {
        throw InputError(name_ + " is not a Breakwater replay: breakwater-server --record makes one");
    }
    std::uint32_t version = 0;
    std::memcpy(&version, signature.data() + replay_magic.size(), sizeof version);
    if (version != replay_format_version) {
        throw InputError(
            fmt::format("{} is a replay of format {}, and this build reads format {}: use a newer release", name_,
                        version, replay_format_version));
    }
    sound_bytes_ = signature_bytes;
    ending_ = scan();
}

BlockFile::~BlockFile() = default;

std::vector<std::uint8_t> BlockFile::unpack(std::size_t number) {
    const Place& place = places_[number];
    const std::string packed = read(place.offset + sizeof(BlockHeader), place.packed_bytes);
    std::vector<std::uint8_t> plain(place.plain_bytes);
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != plain.size()) {
        throw InputError(damage_at(number));
    }
    return plain;
}

std::string BlockFile::damage_at(std::size_t number) const {
    return fmt::format("{}: block {}, at byte {}, is damaged", name_, number + 1,
                       number < size() ? places_[number].offset : sound_bytes_);
}

std::string BlockFile::read(std::uint64_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    stream_->clear();
    stream_->seekg(static_cast<std::streamoff>(offset));
    stream_->read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(stream_->gcount());
    return bytes;
}

FileEnding BlockFile::scan() {
    for (BlockKind previous = BlockKind::end;;) {
        BlockHeader header;
        const std::string header_bytes = read(sound_bytes_, sizeof header);
        if (header_bytes.size() < sizeof header) {
            return FileEnding::cut_short;
        }
        std::memcpy(static_cast<void*>(&header), header_bytes.data(), sizeof header);
        if (header.header_hash != header.hash(size()) || header.plain_bytes > max_block_bytes ||
            header.packed_bytes > ZSTD_compressBound(header.plain_bytes) || !may_follow(previous, header.label)) {
            return FileEnding::damaged;
        }
        const std::string packed = read(sound_bytes_ + sizeof header, header.packed_bytes);
        if (packed.size() < header.packed_bytes) {
            return FileEnding::cut_short;
        }
        if (XXH3_64bits(packed.data(), packed.size()) != header.contents_hash) {
            return FileEnding::damaged;
        }
        places_.push_back({header.label, sound_bytes_, header.packed_bytes, header.plain_bytes});
        sound_bytes_ += sizeof header + packed.size();
        previous = header.label.kind;
        if (previous == BlockKind::end) {
            return read(sound_bytes_, 1).empty() ? FileEnding::complete : FileEnding::damaged;
        }
    }
}

}  // namespace breakwater
