#pragma once

#include <memory>
#include <optional>
#include <stdexcept>

#include "client/prediction/client.h"
#include "client/prediction/introduction.h"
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

    /// Another match is about to be loaded, or the link is lost, so nothing may go on using the last.
    virtual void on_match_over() = 0;
    virtual void on_start(const Start& start, PeerId server, Seconds round_trip) = 0;

    /// These come only after on_start(). This one returns whether the snapshot was the newest yet.
    virtual bool on_snapshot(Bytes bytes) = 0;
    virtual void on_keyframe_chunk(const Chunk& chunk) = 0;
    virtual void on_history(const SplashHistory& history) = 0;

    [[nodiscard]] virtual bool is_playing() const = 0;
};

/// A client's conversation with its server: joining, loading each match, the reliable news, and coming back after a
/// lost link.
class Connection {
public:
    /// What the server has said, besides the game.
    struct ServerNews {
        std::vector<RosterEntry> roster;
        Scoreboard scoreboard;
        MatchStatus status;
        RaceGhost race_ghost;
        std::vector<ChatLine> chat;
        MatchOffer offer;
        std::string server_key;
        bool is_admin = false;
        bool is_password_unused = false;
    };

    Connection(SealedTransport& transport, const ClientOptions& options, MatchListener& listener,
               ClientStats& stats);

    /// Takes in what has arrived. The caller flushes the transport.
    void update(Seconds now);
    void send(const Message& message);

    /// Sends the wish. A new name is also kept for the next time that the client joins.
    void wish(Wish wish);

    /// Ends the client for good. An empty reason means that the player chose to leave.
    void end(std::string reason);

    [[nodiscard]] ClientPhase phase() const;
    [[nodiscard]] bool has_ended() const { return has_ended_; }
    [[nodiscard]] bool is_reconnecting() const { return reconnection_ && !has_ended_; }
    [[nodiscard]] Seconds now() const { return now_; }
    [[nodiscard]] const std::string& end_reason() const { return end_reason_; }
    [[nodiscard]] float download_progress() const { return map_download_.progress(); }

    /// Only once a match has been offered.
    [[nodiscard]] const LoadedMatch& match() const { return *match_; }
    [[nodiscard]] ServerNews& news() { return news_; }

private:
    struct Reconnection {
        Seconds gives_up_at = 0;
        Seconds next_dial_at = 0;
    };

    void take_events();
    void give_up_if_overdue();
    void on_event(const NetEvent& event);
    void on_introduction(Bytes bytes);
    void on_message(Bytes bytes);
    void lose(const Farewell& why, Seconds pause = 0);
    void hang_up();
    void reconnect();
    [[nodiscard]] Tuning tuning_of(std::span<const SettingValue> settings) const;
    [[nodiscard]] bool is_current(std::uint8_t epoch) const {
        return match_ && !reconnection_ && match_->offer.epoch == epoch;
    }
    void time_answer();
    void add_chat(ChatLine line);

    void handle(const Farewell& farewell);
    void handle(const MatchOffer& offer);
    void handle(const Chunk& chunk);
    void handle(const Start& start);
    void handle(const SplashHistory& history);
    void handle(const TuningChange& change);
    void handle(const RosterChange& change);
    void handle(const Scoreboard& scoreboard);
    void handle(const MatchStatus& status);
    void handle(const RaceGhost& ghost) { news_.race_ghost = ghost; }
    void handle(const ChatLine& line) { add_chat(line); }

    /// Only clients send the rest.
    template <class Other>
    void handle(const Other& /*message*/) {
        throw std::runtime_error("a message out of turn");
    }

    SealedTransport& transport_;
    const ClientOptions& options_;
    MatchListener& listener_;
    ClientStats& stats_;
    Introduction::Terms terms_;
    std::optional<PeerId> server_;
    std::optional<Introduction> introduction_;  ///< From `connected` until the server has proved itself.
    std::optional<Reconnection> reconnection_;  ///< From losing the server until it offers a match again.
    bool has_ended_ = false;
    std::string end_reason_;
    Seconds now_ = 0;
    std::optional<Seconds> heard_at_;
    std::optional<Seconds> loading_since_;
    int work_left_ = 0;  ///< In this update.
    Seconds asked_at_ = 0;
    Seconds round_trip_ = 0;  ///< A first guess for the pacing.

    ServerNews news_;
    ParcelReceiver map_download_;
    std::unique_ptr<LoadedMatch> match_;
    bool has_started_ = false;         ///< The Start of this match has come.
    bool has_status_ = false;          ///< A MatchStatus of this match has come.
    std::vector<Chunk> early_chunks_;  ///< Of a keyframe that overtook the Start on its own channel.
};

}  // namespace breakwater
