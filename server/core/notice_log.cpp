#include "server/core/notice_log.h"

namespace breakwater {

void NoticeLog::post(std::uint16_t item) {
    withdraw(item);
    if (notices_.size() > 2 * live_count_) {
        std::erase_if(notices_, [this](const Notice& notice) { return !is_live(notice); });
    }
    live_number_.resize(std::max<std::size_t>(live_number_.size(), item + 1));
    live_number_[item] = ++posted_;
    ++live_count_;
    notices_.push_back({posted_, item});
}

void NoticeLog::withdraw(std::uint16_t item) {
    if (item < live_number_.size() && live_number_[item] != 0) {
        live_number_[item] = 0;
        --live_count_;
    }
}

NoticeLog::Cursor NoticeLog::end() const {
    Cursor cursor;
    cursor.acknowledged_ = posted_;
    return cursor;
}

}  // namespace breakwater
