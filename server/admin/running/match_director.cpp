#include "server/admin/running/match_director.h"

#include <fmt/core.h>

#include "server/admin/config/config_file.h"
#include "server/modes/best_times.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/settings/catalogue.h"
#include "shared/settings/figure.h"
#include "shared/settings/setting_values.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

/// Each match reads its files again, and a second reading of a pipe would give nothing, or wait for ever.
void refuse_pipe(const std::string& path) {
    if (is_pipe_or_device(path)) {
        throw InputError(in_quotes(path) + " is a pipe or a device: give a file, as each match reads it again");
    }
}

void change_live(LiveGame& game, const std::vector<std::string>& assignments) {
    const LiveGame::Held held = game.hold();
    Tuning live = held.server.latest_tuning();
    for (const std::string& assignment : assignments) {
        apply_override(live, assignment);
    }
    check_tuning(live);
    held.server.change_tuning(live);
}

}  // namespace

MatchDirector::MatchDirector(Config config)
    : config_(std::move(config)),
      best_times_(std::make_shared<BestTimes>(config_.data_path("records"))),
      rotation_(config_.matches()),
      current_(rotation_.front()) {}

MatchSetup MatchDirector::first_match(Seconds now) {
    for (std::size_t index = 1; index < rotation_.size(); ++index) {
        load(rotation_[index]);
    }
    started_at_ = now;
    return load(current_);
}

Tuning MatchDirector::common_tuning() const {
    return load_tuning(rule_choices({}, changed_settings_));
}

void MatchDirector::play(LiveGame& game, const std::string& map, const std::string& mode, Seconds now) {
    RotationEntry entry = current_;
    if (!map.empty() && map != current_.map) {
        entry.map = map;
        // Both were chosen for the old map.
        entry.settings.clear();
        entry.voted_plane.reset();
    }
    if (!mode.empty()) {
        entry.mode = mode;
        entry.race_together = false;
    }
    start(game, entry, now);
}

void MatchDirector::play_next(LiveGame& game, Seconds now) {
    for (std::size_t tried = 0; tried < rotation_.size(); ++tried) {
        position_ = (position_ + 1) % rotation_.size();
        try {
            start(game, rotation_[position_], now);
            return;
        } catch (const InputError& error) {
            log_error(fmt::format("skipping a match of the rotation: {}", error.what()));
        }
    }
    throw InputError("no match of the rotation loads, so this one goes on");
}

Setting MatchDirector::change_setting(LiveGame& game, const std::string& assignment) {
    Tuning next = load_tuning(rule_choices(current_, changed_settings_));
    const Setting setting = apply_override(next, assignment);
    check_tuning(next);
    if (setting.applies == Applies::live) {
        change_live(game, {assignment});
    } else {
        pending_settings_[setting.key] = assignment;
    }
    changed_settings_[setting.key] = assignment;
    if (std::string_view(setting.key) == "game.plane") {
        current_.voted_plane.reset();
        if (!candidates_.empty()) {
            candidates_.front().entry = current_;  // The rematch.
        }
    }
    return setting;
}

std::vector<std::string> MatchDirector::changed_keys() const {
    std::vector<std::string> keys;
    keys.reserve(changed_settings_.size());
    for (const auto& [key, assignment] : changed_settings_) {
        keys.push_back(key);
    }
    return keys;
}

std::vector<std::string> MatchDirector::restore_settings(LiveGame& game, const std::vector<std::string>& keys) {
    Assignments kept = changed_settings_;
    std::erase_if(kept, [&keys](const auto& change) { return std::ranges::count(keys, change.first) > 0; });
    RuleChoices choices = rule_choices(current_, kept);
    choices.map_gravity = game.hold().server.map().level.gravity;
    Tuning restored = load_tuning(choices);
    Assignments pending = pending_settings_;
    std::vector<std::string> live;
    std::vector<std::string> lines;
    for (const Figure& figure : figures_of(restored)) {
        if (const std::string key = figure.setting.key; std::ranges::count(keys, key) > 0) {
            (figure.setting.applies == Applies::live ? live.emplace_back() : pending[key]) =
                key + "=" + figure.text();
            lines.push_back(fmt::format("{} = {}, {}", key, figure.text(), when_applied(figure.setting)));
        }
    }
    if (!live.empty()) {
        change_live(game, live);
    }
    changed_settings_ = std::move(kept);
    pending_settings_ = std::move(pending);
    return lines;
}

Tuning MatchDirector::coming_tuning(Tuning live) const {
    for (const auto& [key, assignment] : pending_settings_) {
        apply_override(live, assignment);
    }
    return live;
}

std::vector<std::string> MatchDirector::broken_entries() const {
    std::vector<std::string> problems;
    for (std::size_t index = 0; index < rotation_.size(); ++index) {
        try {
            load_tuning(rule_choices(rotation_[index], changed_settings_));
        } catch (const InputError& error) {
            problems.push_back(fmt::format("match {} of the rotation, on {}, will be skipped until 'unset': {}",
                                           index + 1, rotation_[index].map, error.what()));
        }
    }
    return problems;
}

void MatchDirector::update(LiveGame& game, Seconds now) {
    constexpr Seconds rotation_retry_interval = 30;
    try {
        const bool has_next = !config_.rotation.empty() || !candidates_.empty();
        if (has_next && now >= retry_rotation_at_ && is_match_over(game, now)) {
            retry_rotation_at_ = now + rotation_retry_interval;
            move_on(game, now);
        } else if (config_.watch) {
            reload_if_saved(game);
        }
    } catch (const InputError& error) {
        log_error(fmt::format("keeping the old map: {}", error.what()));
    }
}

/// Starts the match that won the vote. With no votes, the rotation moves on, or a single match is played again.
void MatchDirector::move_on(LiveGame& game, Seconds now) {
    const std::optional<std::size_t> voted = game.hold().server.poll_leader();
    if (voted || config_.rotation.empty()) {
        // A copy, as loading a match replaces the candidates.
        const Candidate chosen = candidates_.at(voted.value_or(0));
        try {
            play_candidate(game, chosen, now);
            return;
        } catch (const InputError& error) {
            log_error(fmt::format("skipping the match that was voted for: {}", error.what()));
        }
    }
    play_next(game, now);
}

void MatchDirector::play_candidate(LiveGame& game, const Candidate& candidate, Seconds now) {
    const std::size_t position_before = position_;
    position_ = candidate.position.value_or(position_);
    try {
        start(game, candidate.entry, now);
    } catch (const InputError&) {
        position_ = position_before;
        throw;
    }
}

std::vector<Candidate> MatchDirector::candidates_after(const RotationEntry& entry) const {
    if (!config_.votes) {
        return {};
    }
    return config_.rotation.empty() ? catalogue_candidates(entry, matches_played_)
                                    : rotation_candidates(entry, rotation_, position_);
}

void MatchDirector::change_rule(const Option& rule, std::string_view typed) {
    Config changed = config_;
    rule.set(changed, typed, in_quotes(rule.key));
    config_ = std::move(changed);
}

void MatchDirector::save_again() {
    best_times_->save_again();
}

RuleChoices MatchDirector::rule_choices(const RotationEntry& entry, const Assignments& changes) const {
    refuse_pipe(config_.preset);
    refuse_pipe(config_.moves);
    RuleChoices choices{.preset = config_.preset,
                        .moves = config_.moves,
                        .mode = entry.mode,
                        .map_plane = defaults_to_2d(entry.map)};
    for (const auto* settings : {&config_.file_settings, &entry.settings, &config_.flag_settings}) {
        choices.overrides.insert(choices.overrides.end(), settings->begin(), settings->end());
    }
    for (const auto& [key, assignment] : changes) {
        choices.overrides.push_back(assignment);
    }
    if (entry.voted_plane) {
        choices.overrides.push_back(fmt::format("game.plane={}", *entry.voted_plane));
    }
    return choices;
}

MatchSetup MatchDirector::load(const RotationEntry& entry) {
    RuleChoices choices = rule_choices(entry, changed_settings_);
    const std::string file = find_map(entry.map);
    refuse_pipe(file);
    const std::optional<FileStamp> stamp = file_stamp(file);  // Before reading, so that no save is missed.
    MatchSetup match{.map = load_game_map(entry.map)};
    choices.map_gravity = match.map->level.gravity;
    match.rules = load_rules(choices);
    ModeOptions options = config_.mode_options();
    options.best_times = best_times_;
    options.map_hash = match.map->hash;
    options.race_together = options.race_together || entry.race_together;
    match.mode = make_mode(entry.mode, options);
    check_map_for_mode(entry.mode, *match.map);
    candidates_ = candidates_after(entry);
    for (const Candidate& candidate : candidates_) {
        match.poll_options.push_back(candidate.option);
    }
    map_file_ = file;
    loaded_stamp_ = stamp;
    pending_settings_.clear();
    return match;
}

void MatchDirector::start(LiveGame& game, const RotationEntry& entry, Seconds now) {
    MatchSetup match = load(entry);
    game.hold().server.change_match(std::move(match));
    release_free_memory();  // Loading uses far more memory than a map keeps.
    current_ = entry;
    ++matches_played_;
    started_at_ = now;
    retry_rotation_at_ = 0;
}

void MatchDirector::reload_if_saved(LiveGame& game) {
    // An editor may write in parts, or remove the file first, so reload only once two checks in a row agree.
    const std::optional<FileStamp> stamp = file_stamp(map_file_);
    const bool has_settled = stamp == seen_stamp_;
    seen_stamp_ = stamp;
    if (!has_settled || !stamp || stamp == loaded_stamp_) {
        return;
    }
    loaded_stamp_ = stamp;
    MatchSetup match = load(current_);
    match.keep_places = true;
    game.hold().server.change_match(std::move(match));
    log_info("reloaded " + map_file_);
}

bool MatchDirector::is_match_over(LiveGame& game, Seconds now) const {
    return (current_.minutes > 0 && now - started_at_ >= current_.minutes * 60) ||
           game.hold().server.match_finished();
}

}  // namespace breakwater
