#pragma once

#include <map>
#include <optional>

#include "server/admin/running/candidates.h"
#include "server/admin/running/live_game.h"
#include "shared/os/files.h"

namespace breakwater {

/// Chooses and loads what is played: the rotation, a vote, an operator's changes, and a map that is being edited.
/// Files are loaded before the game is locked. A call that throws InputError leaves the running match as it was.
class MatchDirector {
public:
    explicit MatchDirector(Config config);

    /// Loads every match of the rotation, so that a mistake shows at the start and not in an hour.
    MatchSetup first_match(Seconds now);

    /// The settings that every entry of the rotation starts from.
    [[nodiscard]] Tuning common_tuning() const;

    /// Leaves the rotation for one match. An empty map or mode stays as it is.
    void play(LiveGame& game, const std::string& map, const std::string& mode, Seconds now);

    /// Goes on to the next entry of the rotation that loads.
    void play_next(LiveGame& game, Seconds now);

    /// Changes a rule for the matches to come. Throws InputError.
    void change_rule(const Option& rule, std::string_view typed);

    /// The config, including what change_rule() has changed.
    [[nodiscard]] const Config& config() const { return config_; }

    /// Applies KEY=VALUE to the matches to come, and to this one if the setting is live.
    Setting change_setting(LiveGame& game, const std::string& assignment);

    /// The keys that change_setting() has changed.
    [[nodiscard]] std::vector<std::string> changed_keys() const;

    /// Undoes change_setting() for these keys. Returns a line for each, with the value that it has again.
    std::vector<std::string> restore_settings(LiveGame& game, const std::vector<std::string>& keys);

    /// `live`, with the changes that wait for the next map.
    [[nodiscard]] Tuning coming_tuning(Tuning live) const;

    /// Why each entry of the rotation whose settings no longer go together will be skipped.
    [[nodiscard]] std::vector<std::string> broken_entries() const;

    /// Moves on from a finished match, and reloads a watched map. Call it a few times a second. Logs failures.
    void update(LiveGame& game, Seconds now);

    /// Retries saving the best times that could not be saved before.
    void save_again();

private:
    using Assignments = std::map<std::string, std::string>;  ///< KEY=VALUE, by key.

    [[nodiscard]] RuleChoices rule_choices(const RotationEntry& entry, const Assignments& changes) const;
    MatchSetup load(const RotationEntry& entry);
    void start(LiveGame& game, const RotationEntry& entry, Seconds now);
    void move_on(LiveGame& game, Seconds now);
    void play_candidate(LiveGame& game, const Candidate& candidate, Seconds now);
    [[nodiscard]] std::vector<Candidate> candidates_after(const RotationEntry& entry) const;
    void reload_if_saved(LiveGame& game);
    [[nodiscard]] bool is_match_over(LiveGame& game, Seconds now) const;

    Config config_;
    std::shared_ptr<BestTimes> best_times_;
    std::vector<RotationEntry> rotation_;
    std::size_t position_ = 0;
    RotationEntry current_;
    std::vector<Candidate> candidates_;  ///< What this match's poll offers. Empty if it has none.
    std::size_t matches_played_ = 0;
    Seconds started_at_ = 0;
    Seconds retry_rotation_at_ = 0;
    Assignments changed_settings_;
    Assignments pending_settings_;  ///< What was changed or restored since this match began, and is not live.

    std::string map_file_;
    std::optional<FileStamp> loaded_stamp_;
    std::optional<FileStamp> seen_stamp_;
};

}  // namespace breakwater
