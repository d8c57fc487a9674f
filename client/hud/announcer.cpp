#include "client/hud/announcer.h"

#include <algorithm>

#include "client/hud/widgets.h"
#include "client/hud/words.h"
#include "client/render/staging.h"

namespace breakwater::hud {
namespace {

using Banner = Announcer::Banner;

constexpr std::size_t kept_feed_lines = 4;
constexpr Seconds feed_lifetime = 6;

/// An older highlight is skipped: it is from before a join, or before a jump in a replay.
constexpr Seconds freshness = 2.5;

/// A large banner stays at least this long, even if another is waiting.
constexpr Seconds least_showing = 1.1;
constexpr std::size_t most_waiting_banners = 3;

std::optional<Banner> defeat_banner(const Highlight& highlight, const MatchView& view) {
    const bool is_ring_out = highlight.kind == Highlight::Kind::ring_out;
    // In 3D, a large banner would hide a fight that is still going on.
    const bool ends_play = view.match.phase == MatchPhase::interlude || view.match.phase == MatchPhase::results;
    if (ends_play || (view.match.players.size() == 2 && view.is_side_on()) ||
        (view.model.worlds.size() > 1 && view.is_ours(highlight.other))) {
        return Banner{is_ring_out ? "RING OUT" : "K.O.", highlight.text, rgb(232, 40, 44), true, knockout_moment};
    }
    const std::string title = is_ring_out ? "RING OUT" : "KNOCKOUT";
    if (!view.is_ours(highlight.player) && !view.is_ours(highlight.other)) {
        return std::nullopt;
    }
    if (!view.has_one_player()) {
        return Banner{title, highlight.text, warm, false};
    }
    if (highlight.other != view.viewer) {
        return Banner{title, "You beat " + view.name_of(highlight.other), warm, false};
    }
    const std::string by = view.name_of(highlight.player);
    return Banner{is_ring_out ? "RING OUT" : "KNOCKED OUT", by.empty() ? "" : "by " + by, alarm, false};
}

Banner round_banner(const Highlight& highlight, const MatchView& view) {
    const bool is_ours = highlight.team != 0 ? view.seat != nullptr && view.seat->team == highlight.team
                                             : highlight.player == view.viewer;
    if (highlight.player == no_entity && highlight.team == 0) {
        return {"DRAW", highlight.text, dim_ink};
    }
    const Colour colour = highlight.team != 0 ? team_colour(highlight.team) : view.suit_of(highlight.player);
    if (!view.has_one_player()) {
        return {"ROUND OVER", highlight.text, colour};
    }
    return {is_ours ? "ROUND WON" : "ROUND LOST", highlight.text, colour};
}

std::optional<Banner> banner_for(const Highlight& highlight, const MatchView& view) {
    using Kind = Highlight::Kind;
    switch (highlight.kind) {
        case Kind::knockout:
        case Kind::ring_out:
            return defeat_banner(highlight, view);
        case Kind::round_won:

            if (view.match.phase != MatchPhase::results) {
                return round_banner(highlight, view);
            }
            break;
        case Kind::goal:
            return Banner{"GOAL!", highlight.text, team_colour(highlight.team), true, 2.6};
        case Kind::finish:
        case Kind::record:
            if (view.is_ours(highlight.player)) {
                const bool is_record = highlight.kind == Kind::record;
                return Banner{is_record ? "NEW RECORD" : "FINISH", highlight.text, is_record ? warm : accent, true,
                              3};
            }
            break;
        case Kind::start:      // The end of the countdown is announced on its own tick.
        case Kind::match_won:  // The results screen announces this.
            break;
    }
    return std::nullopt;
}

/// A client runs ahead of the server, so it reaches the end of the countdown before the status says so.
bool is_counting_down(const MatchView& view) {
    return view.match.phase == MatchPhase::countdown && view.seconds_left_of_phase() != 0;
}

void draw_countdown(const Canvas& canvas, const MatchView& view) {
    const Point size = canvas.size();
    const Point centre{size.x / 2, size.y * 0.5F};
    canvas.gradient({{}, {size.x, centre.y}}, GradientAxis::downward, faded(deep, 0), faded(deep, 0.4F));
    canvas.gradient({{0, centre.y}, size}, GradientAxis::downward, faded(deep, 0.4F), faded(deep, 0));
    const std::string title = view.match.headline.empty() ? "GET READY" : in_capitals(view.match.headline);
    draw_squeezed(canvas, centre - Point{0, 145}, title, 600, {Face::title, warm, Align::centre, true});
    if (const std::optional<int> left = view.seconds_left_of_phase()) {
        const Seconds age = *left + view.seconds_since(view.match.phase_ends);
        canvas.faded(presence(age, 1.15))
            .text(centre + Point{0, 30}, std::to_string(std::min(*left, 99)),
                  {Face::numeral, ink, Align::centre, true, pop(age)});
    }
}

void draw_large_banner(const Canvas& canvas, const Banner& banner, Seconds age) {
    const Point size = canvas.size();
    const float y = size.y * 0.34F;
    const float opening = 1 - 2 * (pop(age) - 1);
    const float height = 124 * opening;
    draw_band(canvas, y, {size.x, height}, faded(mixed(banner.colour, deep, 0.1F), 0.88F));
    for (const float edge : {y - height / 2, y + height / 2}) {
        draw_band(canvas, edge, {size.x, 3}, as_ink(banner.colour));
    }
    draw_squeezed(canvas, {size.x / 2, y}, banner.title, 640, {Face::giant, ink, Align::centre, true, pop(age)});
    if (!banner.detail.empty()) {
        draw_pill(canvas, {size.x / 2, y + 88}, Phrase().say(canvas.fitted(banner.detail, 620, Face::large)),
                  Face::large);
    }
}

void draw_small_banner(const Canvas& canvas, const Banner& banner, Seconds age) {
    const Point centre{canvas.size().x / 2, 140};
    draw_band(canvas, centre.y + 10, {520, 76}, faded(deep, 0.55F));
    canvas.text(centre, banner.title, {Face::title, banner.colour, Align::centre, true, 0.85F * pop(age)});
    canvas.text(centre + Point{0, 32}, banner.detail, 400, {Face::large, ink, Align::centre, true});
}

}  // namespace

void Announcer::update(const MatchView& view) {
    const Seconds now = view.model.now;
    const std::vector<Highlight>& highlights = view.match.highlights;
    if (latest_ && (highlights.empty() || std::pair(highlights.back().tick, highlights.back().number) < *latest_)) {
        *this = {};  // Another match has begun, or a replay has gone back.
    }
    for (const Highlight& highlight : highlights) {
        if (const std::pair key(highlight.tick, highlight.number); !latest_ || key > *latest_) {
            latest_ = key;
            announce(highlight, view);
        }
    }

    const bool has_run_out = view.match.phase == MatchPhase::countdown && !is_counting_down(view);
    const MatchPhase phase = has_run_out ? MatchPhase::playing : view.match.phase;
    if (phase == MatchPhase::countdown) {
        banners_.clear();
    } else if (phase == MatchPhase::playing && phase_ == MatchPhase::countdown) {
        queue({view.match.traits.is_fight ? "FIGHT!" : "GO!", "", accent, true, 0.9}, now);
    }
    phase_ = phase;
    while (!banners_.empty() && now >= banners_.front().start + banners_.front().lifetime) {
        banners_.pop_front();
    }
}

void Announcer::announce(const Highlight& highlight, const MatchView& view) {
    if (view.seconds_since(highlight.tick) > freshness) {
        return;
    }
    if (std::optional<Banner> banner = banner_for(highlight, view)) {
        queue(std::move(*banner), view.model.now);
    }
    if (highlight.kind != Highlight::Kind::start && !highlight.text.empty()) {
        const EntityId subject = highlight.player != no_entity ? highlight.player : highlight.other;
        const bool is_by_team = highlight.team != 0 || subject == no_entity;
        feed_.push_front({highlight.text, is_by_team ? team_colour(highlight.team) : view.suit_of(subject),
                          view.is_ours(highlight.player) || view.is_ours(highlight.other), view.model.now});
        feed_.resize(std::min(feed_.size(), kept_feed_lines));
    }
}

void Announcer::queue(Banner banner, Seconds now) {
    std::erase_if(banners_, [](const Banner& waiting) { return !waiting.is_large; });
    banner.start = now;
    if (banners_.size() >= most_waiting_banners) {
        banners_.pop_back();
    }
    if (!banners_.empty()) {
        Banner& before = banners_.back();
        banner.start = std::max(now, before.start + std::min(least_showing, before.lifetime));
        before.lifetime = banner.start - before.start;
    }
    banners_.push_back(std::move(banner));
}

bool Announcer::fills_screen(const MatchView& view) const {
    return is_counting_down(view) || (!banners_.empty() && banners_.front().is_large);
}

void Announcer::draw_banner(const Canvas& canvas, const MatchView& view) const {
    if (is_counting_down(view)) {
        draw_countdown(canvas, view);
    } else if (!banners_.empty()) {
        const Banner& banner = banners_.front();
        const Seconds age = view.model.now - banner.start;
        const auto draw = banner.is_large ? draw_large_banner : draw_small_banner;
        draw(canvas.faded(presence(age, banner.lifetime)), banner, age);
    }
}

void Announcer::draw_feed(const Canvas& canvas, Point corner, Seconds now) const {
    constexpr float line_height = feed_height / kept_feed_lines;
    for (const FeedLine& line : feed_) {
        const Seconds age = now - line.time;
        if (age >= feed_lifetime) {
            return;
        }
        const Canvas faint = canvas.faded(presence(age, feed_lifetime));
        const float width = std::min(canvas.text_width(line.text, Face::label) + 22, side_width + 10);
        const Rect row = Rect::from({corner.x - width, corner.y}, width, line_height - 2);
        faint.box(row, line.is_ours ? mixed(slate, accent, 0.25F) : glass, 4);
        faint.box({{row.high.x - 5, row.low.y}, row.high}, line.colour, 2);
        draw_squeezed(faint, {row.low.x + 8, row.centre().y},
                      canvas.fitted(line.text, (width - 21) * 1.2F, Face::label), width - 21, {Face::label});
        corner.y += line_height;
    }
}

}  // namespace breakwater::hud
