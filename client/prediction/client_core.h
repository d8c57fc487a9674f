// The parts of a client, side by side, and their one owner.
#pragma once

#include "client/prediction/connection.h"
#include "client/prediction/input_sender.h"
#include "client/prediction/narrator.h"
#include "client/prediction/presenter.h"
#include "client/prediction/snapshot_reader.h"

namespace breakwater {

/// The parts that every client has during a match.
struct Pace {
    SnapshotReader snapshots;
    Pacing clock;
    InputSender inputs;
    Tick tick = 0;      ///< The last that was run.
    Tick due_tick = 0;  ///< The last that was due, which is later while the client waits for the server.
};

/// The parts that only a client that simulates has.
struct Foresight {
    Foresight(const LoadedMatch& match, const Start& start, const Pacing& clock, const ClientOptions& options)
        : predictor(match.map->level, match.rules, match.offer.player_id, match.offer.seed, start,
                    options.tests_sync, options.water_memo),
          bodies(predictor, clock),
          presenter(predictor, clock, bodies),
          narrator(predictor) {}

    Predictor predictor;
    DrawnBodies bodies;
    Presenter presenter;
    Narrator narrator;
    ParcelReceiver keyframe;
    std::optional<Predictor::Verdict> verdict;  ///< The newest snapshot's, until it has been reconciled.
    bool has_met_neighbour = false;
};

/// Hands each part what it needs from the others: snapshots in, ticks on time, inputs out.
class Client::Core final : private MatchListener {
public:
    Core(Transport& plain, Controller& controller, ClientOptions chosen);

    void update(Seconds now);

    /// Whether the match's first snapshot has come.
    [[nodiscard]] bool is_playing() const override;

    SealedTransport transport;
    ClientOptions options;
    ClientTotals totals;
    Connection connection;
    std::optional<Pace> pace;  ///< From a match's Start. After the end it is the last that was played.
    std::unique_ptr<Foresight> foresight;
    bool shows_prediction = true;

private:
    void on_match_over() override;
    void on_start(const Start& start, PeerId server, Seconds round_trip) override;
    bool on_snapshot(Bytes bytes) override;
    void on_keyframe_chunk(const Chunk& chunk) override;
    void on_history(const SplashHistory& history) override;

    void reconcile(const Predictor::Verdict& verdict);
    void count_correction(const Predictor::Verdict& verdict);
    void choose_input_delay();
    void run_due_ticks();
    void skip_to(Tick tick);
    void run_tick();
    void show_situation(Situation& situation);
    std::uint32_t predict(const Input& input);
    void send_inputs();
    void move_to(Vec3 position, std::uint8_t warp_count);
    [[nodiscard]] Tick present_tick() const;
    [[nodiscard]] int tick_rate() const;

    Controller& controller_;
    Seconds now_ = 0;
    std::uint32_t counted_presses_ = 0;
    std::optional<std::uint8_t> warp_count_;
    std::vector<Entity> drawn_;
};

}  // namespace breakwater
