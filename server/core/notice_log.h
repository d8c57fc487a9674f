#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "shared/math/time.h"

namespace breakwater {

/// Things that every client must learn once, such as a door opening or a crate coming to rest. There is one log for
/// all clients, with one live notice for each item, so a client costs only a cursor.
class NoticeLog {
public:
    /// How far through the log one client is.
    class Cursor {
    private:
        friend NoticeLog;
        struct Sent {
            Tick tick = -1;
            std::uint64_t through = 0;
        };
        std::uint64_t acknowledged_ = 0;
        std::array<Sent, 64> sent_{};
    };

    /// Replaces any earlier notice of the item.
    void post(std::uint16_t item);
    void withdraw(std::uint16_t item);

    /// For a client that knows everything so far.
    [[nodiscard]] Cursor end() const;

    /// Calls `include` with the first `most` items that the client has not acknowledged, for the snapshot of
    /// `tick`. `acknowledged` is the newest snapshot that the client has. Returns whether that was all of them.
    template <class Include>
    bool send(Cursor& cursor, Tick tick, Tick acknowledged, std::size_t most, const Include& include) const {
        if (cursor.acknowledged_ == posted_) {
            return true;
        }
        if (const auto& sent = cursor.sent_[acknowledged % cursor.sent_.size()]; sent.tick == acknowledged) {
            cursor.acknowledged_ = std::max(cursor.acknowledged_, sent.through);
        }
        auto notice = std::ranges::upper_bound(notices_, cursor.acknowledged_, {}, &Notice::number);
        for (; notice != notices_.end() && (most > 0 || !is_live(*notice)); ++notice) {
            if (is_live(*notice)) {
                include(notice->item);
                --most;
            }
        }
        // A record outlasts the round trip by staying put until a snapshot as new is acknowledged.
        if (auto& sent = cursor.sent_[tick % cursor.sent_.size()]; sent.tick <= acknowledged) {
            sent = {tick, notice == notices_.end() ? posted_ : notice->number - 1};
        }
        return notice == notices_.end();
    }

private:
    struct Notice {
        std::uint64_t number = 0;
        std::uint16_t item = 0;
    };

    [[nodiscard]] bool is_live(const Notice& notice) const { return live_number_[notice.item] == notice.number; }

    std::vector<Notice> notices_;             ///< In order of number.
    std::vector<std::uint64_t> live_number_;  ///< By item, or 0.
    std::size_t live_count_ = 0;
    std::uint64_t posted_ = 0;
};

}  // namespace breakwater
