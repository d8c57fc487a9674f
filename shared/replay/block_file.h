// The container of a replay: a signature, then blocks that are each compressed and checksummed on their own.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "shared/net/transport.h"

namespace breakwater {

constexpr std::uint32_t replay_format_version = 1;

/// The limit on a block's uncompressed size. The largest map fits.
constexpr std::uint32_t max_block_bytes = 128U << 20U;

enum class BlockKind : std::uint8_t { match, keyframe, frames, end };

/// What can be known of a block without unpacking it.
struct BlockLabel {
    BlockKind kind = BlockKind::end;
    std::uint8_t tick_rate = 0;
    std::uint16_t frames = 0;
};

/// The bytes that a file starts with.
std::string replay_signature();

/// A block as the file holds it. Its checksums cover `number`, so blocks cannot be left out or swapped unnoticed.
std::string seal_block(std::uint64_t number, BlockLabel label, Bytes contents);

enum class FileEnding : std::uint8_t { complete, cut_short, damaged };

/// The intact blocks of a file, up to the first damaged one. Only their positions are kept in memory.
class BlockFile {
public:
    /// Throws InputError if the file cannot be read, is no replay, or is of a newer format.
    explicit BlockFile(const std::string& path);
    BlockFile(std::unique_ptr<std::istream> stream, std::string name);
    ~BlockFile();

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] FileEnding ending() const { return ending_; }
    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] BlockLabel label(std::size_t number) const { return places_[number].label; }

    /// Throws InputError.
    std::vector<std::uint8_t> unpack(std::size_t number);

    /// One line that names the file, a damaged block, and where it starts. `number` may be size().
    [[nodiscard]] std::string damage_at(std::size_t number) const;

private:
    struct Place {
        BlockLabel label;
        std::uint64_t offset = 0;
        std::uint32_t packed_bytes = 0;
        std::uint32_t plain_bytes = 0;
    };

    std::string read(std::uint64_t offset, std::size_t count);
    FileEnding scan();

    std::unique_ptr<std::istream> stream_;
    std::string name_;
    std::vector<Place> places_;
    std::uint64_t sound_bytes_ = 0;
    FileEnding ending_ = FileEnding::damaged;
};

}  // namespace breakwater
