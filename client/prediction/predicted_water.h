#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/prediction/rules_timeline.h"
#include "client/prediction/water_memo.h"
#include "shared/net/messages.h"
#include "shared/net/snapshot.h"

namespace breakwater {

/// A client's two waters. The confirmed one follows the server's splashes to the bit. The predicted one runs ahead
/// of it with those that the client predicts.
class PredictedWater {
public:
    /// The server sends the first keyframe unasked. Without a `shared_memo` it keeps its own.
    PredictedWater(const Level& level, const RulesTimeline& rules, Tick tick, WaterMemo* shared_memo);

    /// These return false if a splash or the keyframe does not fit this water.
    bool add(const Snapshot& snapshot, Tick tick);
    bool add(const SplashHistory& history);
    bool add_keyframe(std::string_view bytes, Tick tick);

    /// Steps the confirmed water as far as is known.
    void catch_up();

    /// What must be asked of the server after that, if anything.
    std::optional<Request> take_request();

    /// Whether the server's splashes differed from the predicted ones, so the prediction must be rewound.
    [[nodiscard]] bool is_stale() const { return is_stale_; }

    /// Makes the predicted water the best that is known of `tick`.
    void rewind(Tick tick);

    /// Steps the predicted water, with the server's splashes if they are known, and otherwise with these.
    void predict(const Tuning& tuning, Tick tick, std::span<const Splash> splashes);

    /// Empties its own memo, so that each step is truly taken again.
    void forget_steps() { own_memo_ = WaterMemo(); }

    [[nodiscard]] const Water& predicted() const { return predicted_; }
    [[nodiscard]] Water& confirmed() { return confirmed_; }
    [[nodiscard]] Tick confirmed_tick() const { return confirmed_tick_; }
    [[nodiscard]] bool is_synchronised() const { return !awaits_keyframe_; }

private:
    struct TickRecord {
        Tick tick = -1;
        bool is_confirmed = false;
        std::optional<std::uint32_t> checksum;
        std::vector<Splash> splashes;  ///< The server's once confirmed, and until then the predicted.
    };

    TickRecord& record_of(Tick tick);

    /// Confirms ticks `first` to `last`. `splashes` is in order of tick.
    template <class Dated, class TickOf>
    bool confirm(Tick first, Tick last, const std::vector<Dated>& splashes, const TickOf& tick_of);

    const RulesTimeline& rules_;
    WaterMemo own_memo_;
    WaterMemo& memo_;
    Water confirmed_;
    Water predicted_;
    Tick confirmed_tick_;
    Tick known_through_;  ///< Every tick from the confirmed one to this is confirmed.
    Tick newest_tick_;
    Tick next_keyframe_request_ = 0;
    bool is_stale_ = false;
    bool is_wrong_ = false;  ///< The last catch_up() found that the confirmed water is not the server's.
    bool awaits_keyframe_ = true;
    bool awaits_history_ = false;
    std::vector<TickRecord> records_;
    std::vector<Splash> scratch_;
};

}  // namespace breakwater
