#include <gtest/gtest.h>

#include "tests/client/hud/support/screens.h"

namespace breakwater::testing {
namespace {

using Mark = RecordingSurface::Mark;

/// Lists what leaves the window, and texts that overlap. Name tags are exempt, as they follow the players.
std::string faults_of(const RecordingSurface& surface, hud::Point window) {
    std::string faults;
    const hud::Rect screen = hud::Rect{{}, window}.grown(0.5F);
    for (const std::vector<Mark>* marks : {&surface.texts(), &surface.shapes()}) {
        for (const Mark& mark : *marks) {
            if (mark.tag == no_entity && !(screen.contains(mark.place.low) && screen.contains(mark.place.high))) {
                faults += "'" + mark.text + "' leaves the picture. ";
            }
        }
    }
    const std::vector<Mark>& texts = surface.texts();
    for (auto one = texts.begin(); one != texts.end(); ++one) {
        for (auto other = texts.begin(); other != one; ++other) {
            if (one->tag == no_entity && other->tag == no_entity && one->place.overlaps(other->place)) {
                faults += "'" + one->text + "' overlaps '" + other->text + "'. ";
            }
        }
    }
    return faults;
}

void expect_tidy(const Screen& screen, HudRig& rig) {
    screen.arrange(rig);
    rig.show();
    rig.show(0.4);
    for (const hud::Point window :
         {hud::Point{640, 360}, {960, 540}, {1000, 600}, {1024, 768}, {1920, 1080}, {3440, 1440}}) {
        rig.window = window;
        EXPECT_EQ(faults_of(rig.show(), window), "") << screen.name << " at " << window.x << " x " << window.y;
    }
}

TEST(HudLayout, NoTextOverlapsAnotherAndNothingLeavesThePicture) {
    for (const Screen& screen : busy_screens()) {
        for (const int players : {2, 6}) {
            HudRig rig(players);
            expect_tidy(screen, rig);
        }
    }
}

TEST(HudLayout, ThatHoldsForAFullListOfTheLongestNames) {
    for (const Screen& screen : busy_screens()) {
        HudRig rig(max_listed_seats);
        for (SeatStatus& seat : rig.match.players) {
            seat.name = rig.roster[seat.id].name = std::string(max_name_bytes, 'W');
            seat.detail = std::string(100, 'W');
            seat.score = -1000;
        }
        rig.model.title = std::string(64, 'W');
        expect_tidy(screen, rig);
    }
}

TEST(HudLayout, AModeWithAllTheColumnsAndOptionsThatItMayHaveStillFits) {
    const std::string long_words(60, 'M');
    for (const bool holds_scoreboard : {false, true}) {
        HudRig rig(12);
        const auto arrange = [&](HudRig& full) {
            full.make_results();
            full.model.scoreboard_held = holds_scoreboard;
            full.match.headline = full.match.aim = full.match.poll.question = long_words;
            full.match.columns.assign(max_figures, {long_words});
            full.match.poll.options.assign(max_poll_options, {long_words});
            full.match.tally.assign(max_listed_seats, {long_words, 65535, 65535});
            for (SeatStatus& seat : full.match.players) {
                seat.figures.assign(max_figures, INT32_MIN);
                seat.vote = 0;
            }
        };
        expect_tidy({"a full mode", arrange}, rig);
    }
}

TEST(HudLayout, TheResultsLeaveTheLeftThirdToTheWinner) {
    HudRig rig(6);
    rig.make_results();
    for (const Mark& shape : rig.show(1).shapes()) {
        EXPECT_GT(shape.place.low.x, rig.window.x * 0.36F);
    }
}

TEST(HudCanvas, TextIsCutAndWrappedBetweenCharacters) {
    RecordingSurface surface;
    const hud::Canvas canvas = hud::Canvas::in_units(surface, {1000, 600});
    const std::string name = "\u0416\u0416\u0416\u0416\u0416\u0416\u0416\u0416";
    for (int width = 0; width < 120; ++width) {
        const std::string cut = canvas.fitted(name, static_cast<float>(width));
        EXPECT_EQ(cut.find("...") % 2, 0U) << width;
        std::string joined;
        for (const std::string& line : canvas.wrapped(name, static_cast<float>(width), hud::Face::body)) {
            EXPECT_EQ(line.size() % 2, 0U) << width;
            joined += line;
        }
        EXPECT_EQ(joined, name);
    }
}

}  // namespace
}  // namespace breakwater::testing
