#pragma once

#include <optional>
#include <string>

#include "client/game/session.h"
#include "client/replay/playback.h"

namespace breakwater {

class ReplaySession final : public Session {
public:
    /// A file that cannot be played ends the session, with the reason.
    explicit ReplaySession(const std::string& path);

    void update(Seconds now) override;
    void describe(GameModel& model) override;
    void handle(const GameRequest& request, int player) override;
    Events take_events() override { return playback_ ? Events{playback_->take_events()} : Events{}; }
    std::vector<ChatLine> take_chat() override;

private:
    template <class Work>
    void attempt(const Work& work);

    std::optional<Playback> playback_;
    std::string failure_;
    bool notice_given_ = false;
    request::SetPace pace_;
    std::optional<Seconds> last_update_;
    std::optional<Seconds> wanted_position_;
    WorldView world_;
};

}  // namespace breakwater
