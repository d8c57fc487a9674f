#pragma once

#include <memory>
#include <optional>
#include <stdexcept>

#include "client/prediction/client.h"
#include "client/prediction/play.h"

namespace breakwater {

/// A client's conversation with its server: the greeting, joining, loading each match, and the reliable news. The
/// game itself is Play's.
class Connection {
public:
    /// What the server has said, besides the game.
    struct News {
        std::vector<RosterEntry> roster;
        Scoreboard scoreboard;
        std::vector<ChatLine> chat;
        MatchOffer offer;
    };

    Connection(Transport& transport, Controller& controller, ClientOptions options);

    void update(Seconds now);
    void send(const Message& message);

    /// An empty reason is the player's own choice.
    void end(std::string reason);

    [[nodiscard]] ClientPhase phase() const;
    [[nodiscard]] Seconds next_tick_time() const;
    [[nodiscard]] Seconds now() const { return now_; }
    [[nodiscard]] const std::string& end_reason() const { return end_reason_; }
    [[nodiscard]] float download_progress() const { return map_download_.progress(); }

    /// Null until the match has started. After the end it is the last that was played.
    [[nodiscard]] Play* play() const { return play_.get(); }
    [[nodiscard]] News& news() { return news_; }
    [[nodiscard]] Tally& tally() { return tally_; }

private:
    void take_events();
    void give_up_if_overdue();
    void on_event(const NetEvent& event);
    void on_greeting(Bytes bytes);
    void on_message(Bytes bytes);
    [[nodiscard]] Greeting own_greeting() const;
    [[nodiscard]] Tuning tuning_of(std::span<const SettingValue> settings) const;
    [[nodiscard]] bool is_current(std::uint8_t epoch) const { return match_ && match_->offer.epoch == epoch; }
    void time_answer();
    void add_chat(ChatLine line);

    void handle(const Farewell& farewell);
    void handle(const MatchOffer& offer);
    void handle(const Chunk& chunk);
    void handle(const Start& start);
    void handle(const SplashHistory& history);
    void handle(const TuningChange& change);
    void handle(const RosterChange& change);
    void handle(const Scoreboard& scoreboard) { news_.scoreboard = scoreboard; }
    void handle(const ChatLine& line) { add_chat(line); }

    /// Only clients send the rest.
    template <class Other>
    void handle(const Other& /*message*/) {
        throw std::runtime_error("a message out of turn");
    }

    Transport& transport_;
    Controller& controller_;
    ClientOptions options_;
    std::optional<PeerId> server_;
    bool is_greeted_ = false;
    bool has_ended_ = false;
    std::string end_reason_;
    Seconds now_ = 0;
    std::optional<Seconds> heard_at_;
    std::optional<Seconds> loading_since_;
    int work_left_ = 0;  ///< In this update.
    Seconds asked_at_ = 0;
    Seconds round_trip_ = 1;  ///< A first guess for the pacing.

    News news_;
    Tally tally_;
    ParcelReceiver map_download_;
    std::unique_ptr<LoadedMatch> match_;
    std::unique_ptr<Play> play_;
    std::vector<Chunk> early_chunks_;  ///< Of a keyframe that overtook the Start on its own channel.
};

}  // namespace breakwater
