// What the HUD pins to things in the world.
#include <fmt/core.h>

#include <algorithm>

#include "client/hud/parts.h"
#include "client/hud/widgets.h"

namespace breakwater::hud {
namespace {

/// More than these would hide the game.
constexpr std::size_t most_name_tags = 32;
constexpr std::size_t most_player_arrows = 5;

constexpr float arrow_range = 70;     // Metres.
constexpr float near_tag_range = 25;  // Metres.

/// Keeps labels from overlapping: the first to ask for a place gets it.
class LabelPlaces {
public:
    bool claim(const Rect& place) {
        const bool is_free = std::ranges::none_of(taken_, [&](const Rect& other) { return other.overlaps(place); });
        if (is_free) {
            taken_.push_back(place);
        }
        return is_free;
    }

private:
    std::vector<Rect> taken_;
};

Rect label_place(const Canvas& canvas, Point centre, std::string_view label, Face face = Face::label) {
    return Rect::around(centre, canvas.text_width(label, face) + 10, font_of(face).height + 3);
}

/// White text on a dark shade of the style's colour, to show against sky and sand. Skipped if its place is taken.
void draw_label(const Canvas& canvas, Point centre, std::string_view label, TextStyle style, LabelPlaces& places) {
    if (const Rect place = label_place(canvas, centre, label, style.face); places.claim(place)) {
        canvas.box(place, faded(mixed(style.colour, deep, 0.5F), 0.88F), 5);
        canvas.text(centre, label, {style.face, ink, Align::centre});
    }
}

void draw_name_tag(const Canvas& canvas, const MatchView& view, const NameTag& tag, LabelPlaces& places) {
    const Point anchor{tag.x * canvas.size().x, tag.y * canvas.size().y};
    const Entity* player = find_by_id(view.world.entities, tag.player);
    const bool shows_health = player != nullptr && view.match.traits.is_fight;
    const bool is_near = tag.distance < near_tag_range || view.is_side_on();
    const Face face = is_near ? Face::bold : Face::label;
    const bool is_own = tag.player == view.viewer && view.has_one_player();
    const std::string name = is_own ? "YOU" : canvas.fitted(view.name_of(tag.player), 130, face);
    const Point centre = anchor - Point{0, shows_health ? 24.0F : 17.0F};

    canvas.begin_tag(tag.player, anchor);
    draw_label(canvas, centre, name, {face, view.suit_of(tag.player)}, places);
    if (shows_health) {
        const Rect bar = Rect::around(anchor - Point{0, 8}, is_near ? 56 : 38, is_near ? 6 : 4);
        const float health = view.health_of(*player);
        canvas.box(bar.grown(1.5F), slate, 3);
        canvas.bar(bar, health, health > low_health ? mixed(warm, good, 2 * health - 1) : alarm);
    } else {
        draw_pointer(canvas, anchor - Point{0, 1}, {0, 1}, is_own ? 8 : 4, is_own ? ink : view.suit_of(tag.player));
    }
    canvas.end_tag();
}

/// Where an arrow to something that is out of the picture stands, and which way it points.
struct Bearing {
    Point place;
    Point way;
};

/// The main target's arrow is on the inner ring, where it cannot be missed. Other arrows keep to the edge.
enum class PointerRing : std::uint8_t { inner, outer };

/// A target behind the camera gets its arrow at the bottom.
Bearing bearing_of(const Canvas& canvas, const MatchView& view, Vec3 target, PointerRing ring) {
    const Camera& camera = view.model.last_frame->camera;
    const Point size = canvas.size();
    const Vec3 offset = target - camera.position;
    Point way{dot(offset, camera.right), std::max(-dot(offset, camera.forward), 0.0F) - dot(offset, camera.up)};
    if (view.is_side_on()) {
        const Projection seen = camera.project(target);
        way = {(seen.x - 0.5F) * size.x, (seen.y - 0.5F) * size.y};
    }
    way = way == Point{} ? Point{0, 1} : direction_along(way);
    const Point reach{ring == PointerRing::outer || view.is_side_on()
                          ? size.x / 2 - 40
                          : std::min(size.x / 2 - side_width - 40, 340.0F),
                      size.y / 2 - 128};
    return {size * 0.5F + Point{way.x * reach.x, way.y * reach.y}, way};
}

void draw_arrow_label(const Canvas& canvas, const Bearing& bearing, float clearance, const std::string& label,
                      LabelPlaces& places) {
    const Point half = label_place(canvas, {}, label).high;
    const Point centre =
        bearing.place - Point{bearing.way.x * (half.x + clearance), bearing.way.y * (half.y + clearance)};
    draw_label(canvas, centre, label, {Face::label, deep}, places);
}

std::string distance_text(const MatchView& view, Vec3 target) {
    const Vec3 from = view.body != nullptr ? view.body->position : view.model.last_frame->camera.position;
    return fmt::format("{:.0f} m", length(target - from));
}

void draw_ball_marker(const Canvas& canvas, const MatchView& view, LabelPlaces& places) {
    const Entity* ball = find_by_id(view.world.entities, ball_id);
    if (ball == nullptr || view.model.last_frame->camera.project(centre_of_ball(*ball)).is_in_picture) {
        return;
    }
    const Bearing bearing = bearing_of(canvas, view, centre_of_ball(*ball), PointerRing::inner);
    const Point centre = bearing.place - bearing.way * 8;
    const Colour yellow = rgb(255, 222, 60);
    draw_pointer(canvas, centre + bearing.way * 21, bearing.way, 11, yellow);
    canvas.dot(centre, 16, faded(deep, 0.75F));
    canvas.dot(centre, 13.5F, yellow);
    for (const Point seam : {Point{0, 1}, Point{0.87F, -0.5F}, Point{-0.87F, -0.5F}}) {
        canvas.line(centre, centre + seam * 13, faded(deep, 0.7F), 1.8F);
    }
    places.claim(Rect::around(centre, 22, 22));
    draw_arrow_label(canvas, bearing, 30, distance_text(view, ball->position), places);
}

void draw_waypoint(const Canvas& canvas, const MatchView& view, const Destination& waypoint, LabelPlaces& places) {
    const Projection seen = view.model.last_frame->camera.project(waypoint.place);
    const Point place{seen.x * canvas.size().x, seen.y * canvas.size().y};
    const std::string label = waypoint.label + "  " + distance_text(view, waypoint.place);
    if (seen.is_in_picture && Rect{{}, canvas.size()}.grown(-70).contains(place)) {
        draw_diamond(canvas, place, 13, faded(deep, 0.7F));
        draw_diamond(canvas, place, 10, warm);
        draw_diamond(canvas, place, 4.5F, deep);
        draw_label(canvas, place - Point{0, 26}, label, {Face::label, deep}, places);
        return;
    }
    const Bearing bearing = bearing_of(canvas, view, waypoint.place, PointerRing::inner);
    draw_pointer(canvas, bearing.place, bearing.way, 15, warm);
    draw_arrow_label(canvas, bearing, 16, label, places);
}

/// Marks the goal that the viewer attacks. The marker has a label until shortly after play starts.
void draw_goal_markers(const Canvas& canvas, const MatchView& view, LabelPlaces& places) {
    constexpr Seconds naming_time = 5;
    if (view.body == nullptr || view.body->team == no_team || view.model.watching) {
        return;
    }
    const bool is_named =
        view.match.phase != MatchPhase::playing || view.seconds_since(view.match.phase_began) < naming_time;
    for (const Goal& goal : view.world.map->level.goals) {
        const Projection seen =
            view.model.last_frame->camera.project(goal.volume.bounds().top_centre() + Vec3{0, 0, 1});
        const Point place{seen.x * canvas.size().x, seen.y * canvas.size().y};
        if (goal.team != view.body->team && seen.is_in_picture &&
            Rect{{}, canvas.size()}.grown(-70).contains(place)) {
            draw_pointer(canvas, place, {0, 1}, 8, ink);
            if (is_named) {
                draw_label(canvas, place - Point{0, 21}, "Score here", {Face::label, deep}, places);
            }
        }
    }
}

void draw_player_arrows(const Canvas& canvas, const MatchView& view) {
    const Vec3 chest{0, 0, view.tuning.body.height / 2};
    const auto distance_to = [&](const Entity* other) { return length(other->position - view.body->position); };
    std::vector<const Entity*> unseen;
    for (const Entity& other : view.world.entities) {
        if (kind_of(other.id) == EntityKind::player && other.id != view.viewer &&
            distance_to(&other) < arrow_range &&
            !view.model.last_frame->camera.project(other.position + chest).is_in_picture) {
            unseen.push_back(&other);
        }
    }
    std::ranges::sort(unseen, {}, distance_to);
    unseen.resize(std::min(unseen.size(), most_player_arrows));
    for (const Entity* other : unseen) {
        const float nearness = 1 - distance_to(other) / arrow_range;
        const Canvas faint = canvas.faded(0.55F + 0.6F * nearness);
        const Bearing bearing = bearing_of(canvas, view, other->position + chest, PointerRing::outer);
        draw_pointer(faint, bearing.place, bearing.way, 8 + 7 * nearness, view.suit_of(other->id));
    }
}

}  // namespace

void draw_name_tags(const Canvas& canvas, const MatchView& view) {
    // With two players in 2D, the bars across the top already show both names.
    if (view.has_duel_bars() && view.match.players.size() <= 2) {
        return;
    }
    const std::vector<NameTag>& tags = view.model.last_frame->name_tags;
    LabelPlaces places;
    // Draw the viewer's own tag first, so that no other takes its place.
    if (const auto own = std::ranges::find(tags, view.viewer, &NameTag::player); own != tags.end()) {
        draw_name_tag(canvas, view, *own, places);
    }
    for (std::size_t nearer = 0; nearer < std::min(tags.size(), most_name_tags); ++nearer) {
        if (const NameTag& tag = tags[tags.size() - 1 - nearer]; tag.player != view.viewer) {
            draw_name_tag(canvas, view, tag, places);
        }
    }
}

void draw_markers(const Canvas& canvas, const MatchView& view, const std::optional<Destination>& waypoint) {
    LabelPlaces places;
    draw_ball_marker(canvas, view, places);
    draw_goal_markers(canvas, view, places);
    if (view.seat != nullptr && view.seat->run) {
        if (const RaceRun& run = *view.seat->run; run.next_gate) {
            const bool is_running = run.clock.kind == MatchClock::Kind::counts_up;
            const char* under_way = run.gates_passed + 1 >= run.gates ? "Finish" : "Next gate";
            draw_waypoint(canvas, view, {*run.next_gate, is_running ? under_way : "Start"}, places);
        }
    } else if (waypoint) {
        draw_waypoint(canvas, view, *waypoint, places);
    } else if (view.body != nullptr && !view.match.traits.teaches) {
        draw_player_arrows(canvas, view);
    }
}

}  // namespace breakwater::hud
