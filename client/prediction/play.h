#pragma once

#include <bitset>
#include <memory>
#include <optional>

#include "client/prediction/input_sender.h"
#include "client/prediction/presenter.h"
#include "shared/net/parcel.h"
#include "shared/sim/controller.h"

namespace breakwater {

/// What a client has loaded for a match.
struct LoadedMatch {
    MatchOffer offer;
    std::shared_ptr<const GameMap> map;  ///< Null for a client that simulates nothing.
    RulesTimeline rules;
};

/// A client's totals, which outlast a match.
struct Tally {
    ClientStats stats;
    std::bitset<max_players> players_seen;
};

/// One match as a client plays it: snapshots in, ticks on time, inputs out. Its calls throw std::runtime_error,
/// naming what the server sent, if that does not fit the match.
class Play {
public:
    struct Link {
        Transport& transport;
        PeerId server;
        Seconds round_trip;
    };

    Play(const Link& link, Controller& controller, Tally& tally, const LoadedMatch& match, const Start& start,
         Seconds now);

    /// Returns whether it was the newest yet. A damaged datagram, or one of another match, is ignored.
    bool on_snapshot(Bytes bytes, Seconds now);
    void on_keyframe_chunk(const Chunk& chunk);
    void on_history(const SplashHistory& history);

    /// After a batch of messages: reconciles, then runs the ticks that are due.
    void update(Seconds now);

    void view(bool shows_prediction, Seconds now, WorldView& view);

    /// Whether the first snapshot has come.
    [[nodiscard]] bool has_begun() const { return predictor_ ? predictor_->has_begun() : has_snapshot_; }

    [[nodiscard]] Seconds next_tick_time() const { return pacing_.time_of(due_tick_ + 1); }
    [[nodiscard]] const Pacing& pacing() const { return pacing_; }

    /// Null for a client that simulates nothing.
    [[nodiscard]] Predictor* predictor() const { return predictor_.get(); }

private:
    void see_players();
    void count_snapshot(std::size_t bytes);
    void reconcile(Seconds now);
    void run_due_ticks(Seconds now);
    void skip_to(Tick tick);
    void run_tick(Seconds now);
    void foresee_hits(const PlayerState& player);
    void send_inputs();
    void move_to(Vec3 position, std::uint8_t warp_count);

    Link link_;
    Controller& controller_;
    Tally& tally_;
    const LoadedMatch& match_;
    int tick_rate_;
    Tick first_tick_;
    Tick tick_;      ///< The last that was run.
    Tick due_tick_;  ///< The last that was due, which is later while the client waits for the server.
    Tick newest_input_at_server_ = 0;
    bool has_snapshot_ = false;
    bool has_verdict_ = false;
    std::uint32_t counted_presses_ = 0;
    std::optional<std::uint8_t> warp_count_;

    Pacing pacing_;
    InputSender sender_;
    std::unique_ptr<Predictor> predictor_;
    Presenter presenter_;
    ParcelReceiver keyframe_;

    Snapshot snapshot_;
    Predictor::Verdict verdict_;
    std::vector<Entity> drawn_;
};

}  // namespace breakwater
