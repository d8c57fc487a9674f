#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "shared/math/time.h"

namespace breakwater {

/// Things that every client must learn once, such as a door opening or a crate coming to rest. All clients share
/// one log, with one live notice for each item, so each client needs only a cursor.
class NoticeLog {
public:
    /// How far through the log one client is.
    class Cursor {
    private:
        friend NoticeLog;
        /// Every snapshot from this tick on has held all the notices through this number.
        struct Run {
            Tick first_tick = 0;
            std::uint64_t through = 0;
        };
        std::uint64_t acknowledged_ = 0;
        std::optional<Run> run_;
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
        if (cursor.run_ && acknowledged >= cursor.run_->first_tick) {
            cursor.acknowledged_ = cursor.run_->through;
            cursor.run_.reset();
        }
        if (cursor.acknowledged_ == posted_) {
            return true;
        }
        auto notice = std::ranges::upper_bound(notices_, cursor.acknowledged_, {}, &Notice::number);
        for (; notice != notices_.end() && (most > 0 || !is_live(*notice)); ++notice) {
            if (is_live(*notice)) {
                include(notice->item);
                --most;
            }
        }
        const std::uint64_t through = notice == notices_.end() ? posted_ : notice->number - 1;
        const Cursor::Run run = cursor.run_.value_or(Cursor::Run{tick, through});
        cursor.run_ = Cursor::Run{run.first_tick, std::min(run.through, through)};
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
