#include "client/app/replay_session.h"

#include <algorithm>
#include <utility>

#include "shared/text/input_error.h"

namespace breakwater {
namespace {

constexpr double slowest_replay = 0.125;
constexpr double fastest_replay = 8;

}  // namespace

template <class Work>
void ReplaySession::attempt(const Work& work) {
    try {
        work();
    } catch (const InputError& error) {
        failure_ = error.what();
        playback_.reset();
    }
}

ReplaySession::ReplaySession(const std::string& path) {
    attempt([&] { playback_.emplace(path); });
}

void ReplaySession::update(Seconds now) {
    // Cap the step after a stall, as a fast replay that tried to catch up might never do so.
    const Seconds elapsed = std::min(now - last_update_.value_or(now), 0.1);
    last_update_ = now;
    if (!playback_) {
        return;
    }
    attempt([&] {
        if (wanted_position_) {
            playback_->seek(*std::exchange(wanted_position_, std::nullopt));
        }
        playback_->advance(pace_.paused ? 0 : elapsed * pace_.speed);
        playback_->survey();
    });
}

void ReplaySession::describe(GameModel& model) {
    if (playback_) {
        attempt([&] {
            playback_->follow(model.watched);
            playback_->view(world_);
        });
    }
    if (!playback_) {
        model.stage = Stage::ended;
        model.status = failure_;
        model.replay.emplace();
        return;
    }
    model.stage = Stage::playing;
    model.worlds = {&world_, 1};
    model.watching = true;
    model.title = "Replay";
    model.mode = playback_->mode();
    model.roster = playback_->roster();
    model.match = &playback_->status();
    const bool is_over = playback_->position() >= playback_->duration();
    model.replay = {playback_->position(), playback_->duration(), pace_.speed, pace_.paused || is_over,
                    &playback_->contents()};
}

void ReplaySession::handle(const GameRequest& request, int /*player*/) {
    if (const auto* seek = std::get_if<request::Seek>(&request)) {
        wanted_position_ = seek->position;
    } else if (const auto* jump = std::get_if<request::Jump>(&request); jump != nullptr && playback_) {
        const Seconds from = wanted_position_.value_or(playback_->position());
        wanted_position_ = landing_of(jump->to, playback_->contents(), from).value_or(from);
    } else if (const auto* pace = std::get_if<request::SetPace>(&request); pace != nullptr && playback_) {
        const bool is_over = playback_->position() >= playback_->duration();
        if (is_over && !pace->paused) {
            wanted_position_ = 0;
        }
        pace_ = {std::clamp(pace->speed, slowest_replay, fastest_replay), pace->paused};
    }
}

std::vector<ChatLine> ReplaySession::take_chat() {
    if (!playback_) {
        return {};
    }
    std::vector<ChatLine> lines = playback_->take_chat();
    if (!playback_->notice().empty() && !notice_given_) {
        notice_given_ = true;
        lines.push_back({"", playback_->notice()});
    }
    return lines;
}

}  // namespace breakwater
