// Writing and reading numbers of any width in bits, with no padding, each with its lowest bit first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>

#include "shared/net/transport.h"

namespace breakwater {

static_assert(std::endian::native == std::endian::little);

/// 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4, so that a small difference has few bits whatever its sign.
constexpr std::uint32_t folded(std::int32_t value) {
    return static_cast<std::uint32_t>(value) << 1U ^ static_cast<std::uint32_t>(value >> 31);
}

constexpr std::int32_t unfolded(std::uint32_t value) {
    return static_cast<std::int32_t>(value >> 1U ^ (0 - (value & 1U)));
}

/// A variable-length code: a number's width in `prefix_bits`, and then the number. The highest prefix stands for a
/// width of `full_bits`, which must hold any number of the kind.
struct NumberCode {
    unsigned prefix_bits;
    unsigned full_bits;

    [[nodiscard]] constexpr unsigned escape() const { return (1U << prefix_bits) - 1; }
    [[nodiscard]] constexpr unsigned bits_after(unsigned prefix) const {
        return prefix == escape() ? full_bits : prefix;
    }
};

constexpr NumberCode small_byte{3, 8};
constexpr NumberCode small_short{4, 16};

/// A few bits that were written once, to be put in many streams. Those past `count` are zeros.
struct BitString {
    std::array<std::uint64_t, 3> words{};
    unsigned count = 0;
};

class BitWriter {
public:
    /// In bytes. It is several datagrams' worth, so that a caller may write first and check the size after.
    static constexpr std::size_t capacity = 4096;

    /// `value` must fit in `count` bits, which are 56 at most.
    void put(std::uint64_t value, unsigned count) {
        assert(count <= 56 && value >> count == 0 && whole_bytes_ < capacity);
        pending_ |= value << pending_bits_;
        pending_bits_ += count;
        std::memcpy(&bytes_[whole_bytes_], &pending_, sizeof pending_);
        whole_bytes_ += pending_bits_ / 8;
        pending_ >>= pending_bits_ & ~7U;
        pending_bits_ %= 8;
    }

    /// Returns the flag, so that a test of it can guard what follows.
    bool put_flag(bool flag) {
        put(flag ? 1 : 0, 1);
        return flag;
    }

    void put(std::uint32_t value, NumberCode code) {
        const unsigned prefix = std::min<unsigned>(std::bit_width(value), code.escape());
        put(std::uint64_t{value} << code.prefix_bits | prefix, code.prefix_bits + code.bits_after(prefix));
    }

    /// Two numbers of about one size, which share a width.
    void put_pair(std::uint32_t first, std::uint32_t second, NumberCode code) {
        const unsigned prefix = std::min<unsigned>(std::bit_width(first | second), code.escape());
        const unsigned bits = code.bits_after(prefix);
        put((std::uint64_t{second} << bits | first) << code.prefix_bits | prefix, code.prefix_bits + 2 * bits);
    }

    /// Writes all of the words whatever the count, as a branch on that could not be predicted.
    void put(const BitString& bits) {
        assert(whole_bytes_ + sizeof bits.words < capacity);
        std::uint8_t* next = &bytes_[whole_bytes_];
        const unsigned shift = pending_bits_;
        std::uint64_t carried = pending_;
        for (const std::uint64_t word : bits.words) {
            carried |= word << shift;
            std::memcpy(next, &carried, sizeof carried);
            next += sizeof carried;
            carried = word >> 1U >> (63 - shift);
        }
        *next = static_cast<std::uint8_t>(carried);
        whole_bytes_ += (shift + bits.count) / 8;
        pending_bits_ = (shift + bits.count) % 8;
        pending_ = bytes_[whole_bytes_];
    }

    [[nodiscard]] BitString as_string() const {
        BitString bits{.count = static_cast<unsigned>(8 * whole_bytes_) + pending_bits_};
        assert(bytes().size() <= sizeof bits.words);
        std::memcpy(bits.words.data(), bytes_.data(), bytes().size());
        return bits;
    }

    /// What has been written, padded with zeros to a whole byte.
    [[nodiscard]] Bytes bytes() const { return {bytes_.data(), whole_bytes_ + (pending_bits_ > 0 ? 1 : 0)}; }

private:
    std::uint64_t pending_ = 0;
    unsigned pending_bits_ = 0;
    std::size_t whole_bytes_ = 0;
    std::array<std::uint8_t, capacity + sizeof pending_> bytes_;
};

/// Reading past the end gives zeros, and makes has_run_out() true.
class BitReader {
public:
    explicit BitReader(Bytes bytes) : bytes_(bytes) {}

    /// `count` is 32 at most.
    template <class Number = std::uint32_t>
    Number take(unsigned count) {
        assert(count <= 32);
        std::uint64_t window = 0;
        // Near the end the window stops moving, as a copy of fixed size is far quicker than one of what is left.
        std::size_t first = 0;
        if (bytes_.size() >= sizeof window) {
            first = std::min(place_ / 8, bytes_.size() - sizeof window);
            std::memcpy(&window, &bytes_[first], sizeof window);
        } else if (!bytes_.empty()) {
            std::memcpy(&window, bytes_.data(), bytes_.size());
        }
        window = place_ - 8 * first < 64 ? window >> (place_ - 8 * first) : 0;
        place_ += count;
        return static_cast<Number>(window & ((std::uint64_t{1} << count) - 1));
    }

    bool take_flag() { return take(1) != 0; }

    template <class Number = std::uint32_t>
    Number take(NumberCode code) {
        return take<Number>(code.bits_after(take(code.prefix_bits)));
    }

    std::array<std::uint32_t, 2> take_pair(NumberCode code) {
        const unsigned bits = code.bits_after(take(code.prefix_bits));
        return {take(bits), take(bits)};
    }

    [[nodiscard]] bool has_run_out() const { return place_ > 8 * bytes_.size(); }

    /// The bytes after the one that the last bit was in.
    [[nodiscard]] Bytes rest() const { return bytes_.subspan(std::min((place_ + 7) / 8, bytes_.size())); }

private:
    Bytes bytes_;
    std::size_t place_ = 0;
};

}  // namespace breakwater
