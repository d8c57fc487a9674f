// The tutorial, on its own map, with a real server, its dummy and a real client.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "server/modes/modes.h"
#include "tests/client/hud/support/hud_rig.h"
#include "tests/lab/match/virtual_match.h"

namespace breakwater::testing {
namespace {

using ::testing::ElementsAre;

/// Reads the screen, and does as it says.
class Pupil : public Controller {
public:
    Controls next(const Situation& situation) override {
        ++ticks_;
        if (situation.self == nullptr || is_idle) {
            return {};
        }
        self_ = *situation.self;
        Controls controls = follow_lesson(situation);
        controls.yaw -= to_degrees(self_.yaw_offset);
        return controls;
    }

    std::string screen;
    bool is_idle = false;
    bool strafes = true;
    bool blocks = true;

private:
    [[nodiscard]] bool reads(std::string_view words) const { return screen.find(words) != std::string::npos; }

    [[nodiscard]] Controls toward(Vec3 place, float forward = 1) const {
        const Vec3 way = place - self_.position;
        return {.forward = forward, .yaw = to_degrees(angle_of(way.x, way.y))};
    }

    Controls follow_lesson(const Situation& situation) {
        const Level& level = *situation.level;
        if (reads("|Running|")) {
            return toward({30, 0, 0});
        }
        if (reads("|Hopping|") || reads("|Strafing|")) {
            return lap(reads("|Strafing|") && strafes);
        }
        const Vec3 pool = level.liquids.front().parts.front().top_centre();
        if (reads("|Swimming|")) {
            return self_.medium == Medium::water ? Controls{.forward = 1, .yaw = 3.0 * ticks_} : by_the_track(pool);
        }
        if (reads("|Diving and leaping|")) {
            return {.up = reads("to dive") ? -1.0F : 1.0F};
        }
        if (reads("|Blocking|")) {
            const auto dummy = std::ranges::find_if(situation.others,
                                                    [this](const Entity& other) { return other.id != self_.id; });
            return face(dummy->position);
        }
        return reads("|A special: Wave|") ? wave() : Controls{};
    }

    /// Up and down the track, with jump held once it is running.
    Controls lap(bool is_strafing) {
        is_going_out_ = self_.position.x < (is_going_out_ ? 80 : 10);
        Controls controls = toward({is_going_out_ ? 90.0F : 0.0F, 0, 0});
        const bool is_running = dot(self_.velocity, heading(angle_from_degrees(controls.yaw))) > 12;
        controls.up = is_running ? 1 : 0;
        if (is_strafing && is_running) {
            // The view stays just inside the curve, as a steady turn of the mouse would keep it.
            const float side = ticks_ / 15 % 2 == 0 ? 1 : -1;
            controls = {
                .right = side, .up = 1, .yaw = to_degrees(angle_of(self_.velocity.x, self_.velocity.y)) - side};
        }
        return controls;
    }

    /// The pool and the ring lie on either side of the track.
    [[nodiscard]] Controls by_the_track(Vec3 place) const {
        Controls controls = toward(std::abs(place.x - self_.position.x) > 6 ? Vec3{place.x, 0, 0} : place);
        controls.up = self_.medium == Medium::water ? 1 : 0;
        return controls;
    }

    [[nodiscard]] Controls face(Vec3 dummy) const {
        if (length(dummy - self_.position) > 4) {
            return by_the_track(dummy);
        }
        Controls controls = toward(dummy, 0);
        controls.held = blocks ? bit(Button::block) : 0;
        return controls;
    }

    [[nodiscard]] Controls wave() const {
        switch (ticks_ % 60 / 5) {
            case 0:
                return {.up = -1};
            case 1:
                return {.forward = 1, .up = -1};
            case 2:
                return {.forward = 1, .held = bit(Button::a)};
            default:
                return {};
        }
    }

    PlayerState self_;
    int ticks_ = 0;
    bool is_going_out_ = true;
};

class HudTutorial : public ::testing::Test {
protected:
    HudTutorial() {
        match_.add_client({.controller = pupil_, .link = {.latency_ms = 30}});
        match_.run_until_playing();
        match_.run_for(0.5, [this] { show(); });
    }

    /// One frame, as a shell would draw it.
    void show() {
        Client& client = match_.client(0);
        rig_.model.now = match_.client_time(0);
        client.view(rig_.model.now, rig_.world());
        rig_.match = client.status();
        rig_.hud.hear(client.take_events(), rig_.described());
        pupil_->screen = rig_.show().words();
        for (const Wish& wish : rig_.hud.take_wishes()) {
            client.wish(wish);
        }
        const std::vector<RecordingSurface::Mark>& texts = rig_.surface.texts();
        const auto praise = std::ranges::find(texts, "Well done!", &RecordingSurface::Mark::text);
        if (praise != texts.end() && (passed_.empty() || passed_.back() != (praise - 1)->text)) {
            passed_.push_back((praise - 1)->text);
        }
    }

    /// At 15 frames a second, as on a slow machine.
    bool plays_until(const std::string& words, Seconds limit) {
        int ticks = 0;
        const auto has_read = [&] {
            if (++ticks % 4 == 0) {
                show();
            }
            return pupil_->screen.find(words) != std::string::npos;
        };
        return match_.run_until(has_read, limit);
    }

    void skip(int lessons) {
        for (int lesson = 0; lesson < lessons; ++lesson) {
            rig_.hud.skip_lesson();
        }
    }

    lab::VirtualMatch match_{{load_game_map("school"), load_rules({}), make_mode("tutorial")}};
    std::shared_ptr<Pupil> pupil_ = std::make_shared<Pupil>();
    HudRig rig_;
    std::vector<std::string> passed_;
};

TEST_F(HudTutorial, AScriptedPlayerPassesEveryLessonWithinFiveMinutes) {
    EXPECT_TRUE(plays_until("You are ready to play", 300)) << pupil_->screen;
    EXPECT_THAT(passed_, ElementsAre("Running", "Hopping", "Strafing", "Swimming", "Diving and leaping", "Blocking",
                                     "A special: Wave"));
    RecordProperty("seconds", static_cast<int>(match_.now()));
}

TEST_F(HudTutorial, NoLessonIsPassedByWaiting) {
    pupil_->is_idle = true;
    for (int lesson = 0; lesson < static_cast<int>(hud::Lesson::done); ++lesson) {
        EXPECT_FALSE(plays_until("Well done!", 3)) << pupil_->screen;
        skip(1);
    }
    EXPECT_TRUE(plays_until("You are ready to play", 1));
}

TEST_F(HudTutorial, HoppingStraightIsNotStrafing) {
    pupil_->strafes = false;
    skip(2);
    EXPECT_FALSE(plays_until("Well done!", 12));
}

TEST_F(HudTutorial, BeingHitIsNotBlocking) {
    pupil_->blocks = false;
    skip(5);
    EXPECT_FALSE(plays_until("Well done!", 15));
    EXPECT_GE(std::ranges::find(rig_.match.players, true, &SeatStatus::is_bot)->score, 3) << "the dummy's hits";
}

}  // namespace
}  // namespace breakwater::testing
