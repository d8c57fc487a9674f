#pragma once

#include <bitset>
#include <deque>
#include <set>

#include "server/core/downloads.h"
#include "server/core/replication.h"
#include "server/core/status_feed.h"

namespace breakwater {

/// One map, played under one mode: the tick from the members' inputs to their snapshots.
class Match final : public ModeHost {
public:
    Match(Venue& venue, MatchSetup setup, std::uint8_t epoch, Tick first_tick);

    /// Tells a member what to load, and forgets what they did in any earlier match.
    void offer(Member& member, Seconds now);

    /// Before the next match replaces this one: notes where each member stands, if they are to stay there.
    void hand_over(bool keep_places);

    /// What belongs to another match is ignored.
    void on_request(Member& member, const Request& request, Seconds now);
    void on_inputs(Member& member, const InputPacket& packet, Seconds arrived);

    /// Handles a vote or a colour, and passes any other wish to the mode.
    void on_wish(Member& member, const Wish& wish);

    /// Applies the same checks to the name as joining does.
    void rename(Member& member, const std::string& wanted);

    /// Turns a player into a spectator, or back, on one of the next ticks. If there is no room, they are told.
    void ask_to_switch_seat(Member& member, bool wants_to_watch);

    void tick(Seconds now);

    void change_tuning(const Tuning& tuning);
    [[nodiscard]] const Tuning& latest_tuning() const;

    [[nodiscard]] const GameMap& map() const { return *map_; }
    [[nodiscard]] const Mode& mode() const { return *mode_; }
    [[nodiscard]] std::uint8_t epoch() const { return epoch_; }
    [[nodiscard]] const MatchStatus& status() const { return status_feed_.status(); }
    [[nodiscard]] const MatchStatus& listed_status() const { return status_feed_.listed(); }
    [[nodiscard]] const Ballot& ballot() const { return ballot_; }
    [[nodiscard]] bool is_finished() const;

    [[nodiscard]] const Simulation& simulation() const override { return simulation_; }
    [[nodiscard]] std::string player_name(EntityId player) const override;
    [[nodiscard]] std::string player_key(EntityId player) const override;
    [[nodiscard]] bool is_bot(EntityId player) const override;
    [[nodiscard]] bool can_wish(EntityId player) const override;
    [[nodiscard]] bool has_spectators() const override { return !status().spectators.empty(); }
    [[nodiscard]] std::uint8_t former_team(EntityId player) const override;
    void queue(const Command& command) override { queued_.push_back(command); }
    void announce(std::string_view text) override;
    void report(std::string_view text) override;
    void hurry_status() override { status_feed_.hurry(); }
    void finish_match() override { is_finished_ = true; }

private:
    struct PendingTuning {
        Tick first_tick = 0;
        Tuning tuning;
    };

    /// Puts the member in the match, or leaves them for a later tick if this one has started enough.
    void start(Member& member, Seconds now);
    [[nodiscard]] bool awaits_people(const Seat& bot, Seconds now) const;
    [[nodiscard]] bool is_known_to_mode(EntityId player) const;
    void run_next_switch(Tick tick, Seconds now);
    void switch_seat(Member& member, Seconds now);
    void give_body(Member& member);
    void apply_pending_tuning(Tick tick);
    [[nodiscard]] bool has_been_replaced(const Member& member) const;
    void take_input(Member& member, Tick tick, Seconds now);
    void list_inputs(EntityId player, std::vector<Input>& inputs) const;
    void send_tuning(const Member& member, const PendingTuning& pending);
    void remove_body(EntityId player, bool is_for_good);
    void tell_mode();
    void tell_mode_of_arrival(EntityId player);
    void tell_mode_of_departure(EntityId player);
    void update_measures(Member& member) const;

    Venue& venue_;
    std::shared_ptr<const GameMap> map_;
    std::unique_ptr<Mode> mode_;
    std::uint8_t epoch_;
    Simulation simulation_;
    Replication replication_;
    Downloads downloads_;
    Ballot ballot_;
    StatusFeed status_feed_;

    std::vector<Input> inputs_;  ///< By player id.
    std::vector<Input> previous_inputs_;
    std::bitset<max_players> has_body_;
    std::set<EntityId> stepping_out_;  ///< This tick removes their bodies, and they keep their seats.
    std::set<EntityId> away_;          ///< They have no bodies, and the mode keeps their scores.
    std::ptrdiff_t entities_left_to_list_;
    std::vector<Command> queued_;
    std::vector<Command> commands_;  ///< Of the tick being run.
    std::deque<PendingTuning> pending_tunings_;
    bool has_switches_waiting_ = true;  ///< Some may be left from the match before.
    Tick next_switch_at_ = 0;
    bool is_finished_ = false;
};

}  // namespace breakwater
