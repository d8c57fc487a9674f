#pragma once

#include <memory>
#include <optional>
#include <stdexcept>

#include "client/prediction/client.h"
#include "client/prediction/rules_timeline.h"
#include "shared/net/messages.h"
#include "shared/net/parcel.h"

namespace breakwater {

/// What a client has loaded for a match.
struct LoadedMatch {
    MatchOffer offer;
    std::shared_ptr<const GameMap> map;  ///< Null for a client that simulates nothing.
    RulesTimeline rules;
};

/// Takes from a Connection the messages of the match itself. Each call may throw std::runtime_error, naming what
/// the server sent, if that does not fit the match.
class MatchListener {
public:
    virtual ~MatchListener() = default;

    /// Another match is about to be loaded, so nothing may go on using the last.
    virtual void on_offer() = 0;
    virtual void on_start(const Start& start, PeerId server, Seconds round_trip) = 0;

    /// These come only after on_start(). This one returns whether the snapshot was the newest yet.
    virtual bool on_snapshot(Bytes bytes) = 0;
    virtual void on_keyframe_chunk(const Chunk& chunk) = 0;
    virtual void on_history(const SplashHistory& history) = 0;

    [[nodiscard]] virtual bool is_playing() const = 0;
};

/// A client's conversation with its server: the greeting, joining, loading each match, and the reliable news.
class Connection {
public:
    /// What the server has said, besides the game.
    struct News {
        std::vector<RosterEntry> roster;
        Scoreboard scoreboard;
        std::vector<ChatLine> chat;
        MatchOffer offer;
    };

    Connection(Transport& transport, const ClientOptions& options, MatchListener& listener, BytesByKind& bytes);

    /// Takes in what has arrived. The caller flushes the transport.
    void update(Seconds now);
    void send(const Message& message);

    /// An empty reason is the player's own choice.
    void end(std::string reason);

    [[nodiscard]] ClientPhase phase() const;
    [[nodiscard]] bool has_ended() const { return has_ended_; }
    [[nodiscard]] Seconds now() const { return now_; }
    [[nodiscard]] const std::string& end_reason() const { return end_reason_; }
    [[nodiscard]] float download_progress() const { return map_download_.progress(); }

    /// Only once a match has been offered.
    [[nodiscard]] const LoadedMatch& match() const { return *match_; }
    [[nodiscard]] News& news() { return news_; }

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
    const ClientOptions& options_;
    MatchListener& listener_;
    BytesByKind& bytes_;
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
    ParcelReceiver map_download_;
    std::unique_ptr<LoadedMatch> match_;
    bool has_started_ = false;         ///< The Start of this match has come.
    std::vector<Chunk> early_chunks_;  ///< Of a keyframe that overtook the Start on its own channel.
};

}  // namespace breakwater
