#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/bots/pilot.h"

namespace breakwater {

/// The limit on `fill` and `extra` together. It bounds the time that bots add to a tick.
constexpr int max_bots = 64;

/// What the host has asked for.
struct BotOptions {
    int fill = 0;   ///< Bots bring the number of players up to this.
    int extra = 0;  ///< And this many play beside those, however many people do.
    Skill skill = Skill::normal;
};

/// The bots of one server: how many there are, what they are called, and which brain each has. The same server and
/// calls give the same inputs.
class Crew {
public:
    explicit Crew(BotOptions options = {}) : options_(options) {}

    /// Seats and dismisses bots, and chooses their inputs. Call it after each of the server's ticks.
    void play(Server& server);

    [[nodiscard]] const BotOptions& options() const { return options_; }

    /// Changes the options, and seats or dismisses bots at once to match.
    void set_numbers(Server& server, int fill, int extra);

    /// Lowers the numbers so that this many bots leave, and none takes their place.
    void remove(Server& server, int count);

    /// The same for the bot with this name. Returns false if there is none, or if it is the mode's dummy.
    bool remove(Server& server, std::string_view name);

    /// Sets the skill of every bot, including those that join later.
    void set_skill(Skill skill);

    /// Sets one bot's skill, for as long as it stays. Returns false if none has this name.
    bool set_skill(std::string_view name, Skill skill);

    struct Bot {
        EntityId id = no_entity;
        std::string name;
        std::size_t number = 0;  ///< The lowest that was free. It gives the name, so a bot comes back as itself.
        Skill skill = Skill::normal;
        bool is_dummy = false;
        std::optional<Pilot> pilot;
        std::optional<std::pair<BotTask, Skill>> briefing;  ///< What its brain was made for.
    };

    /// In the order that they joined.
    [[nodiscard]] const std::vector<Bot>& list() const { return bots_; }

private:
    void muster(Server& server);
    [[nodiscard]] int wanted(const Server& server, const BotOrders& orders) const;
    [[nodiscard]] std::vector<Bot>::iterator next_to_leave(const Server& server);
    bool seat(Server& server, bool is_dummy);
    void dismiss(Server& server, std::vector<Bot>::iterator bot, std::string_view reason);
    void lower_numbers(const Server& server, int count);
    static void brief(Bot& bot, const Server& server, BotTask task);

    BotOptions options_;
    std::vector<Bot> bots_;
    std::vector<EntityId> dismissed_;  ///< Since the last tick, so their bodies are still there.
    std::vector<Entity> outlook_;
    std::uint8_t epoch_ = 0;
    std::size_t first_planner_ = 0;
};

}  // namespace breakwater
