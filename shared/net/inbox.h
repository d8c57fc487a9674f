#pragma once

#include <cassert>
#include <vector>

#include "shared/net/transport.h"

namespace breakwater {

/// Messages in the order that they came, copied into one buffer that is used again once all have been taken.
class Inbox {
public:
    struct Letter {
        PeerId peer = 0;
        std::uint32_t connection = 0;  ///< Tells the sender from a later one in the same slot.
        Bytes bytes;
    };

    [[nodiscard]] bool is_empty() const { return next_ == entries_.size(); }

    void add(const Letter& letter) {
        if (is_empty()) {
            entries_.clear();
            bytes_.clear();
            next_ = 0;
        }
        entries_.push_back({letter.peer, letter.connection, bytes_.size(), letter.bytes.size()});
        bytes_.insert(bytes_.end(), letter.bytes.begin(), letter.bytes.end());
    }

    /// The letter's bytes are valid until the next add().
    Letter take() {
        assert(!is_empty());
        const Entry& entry = entries_[next_++];
        return {entry.peer, entry.connection, Bytes(bytes_).subspan(entry.start, entry.size)};
    }

private:
    struct Entry {
        PeerId peer = 0;
        std::uint32_t connection = 0;
        std::size_t start = 0;
        std::size_t size = 0;
    };

    std::vector<Entry> entries_;
    std::vector<std::uint8_t> bytes_;
    std::size_t next_ = 0;
};

}  // namespace breakwater
