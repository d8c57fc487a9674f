#include "client/replay/playback.h"

#include <utility>

#include "client/prediction/entity_blend.h"

namespace breakwater {
namespace {

/// An entity and its eye. For a player, both have the finer values that the frame recorded.
struct RecordedBody {
    Entity entity;
    Vec3 eye;
};

RecordedBody sighting_of(const Entity& entity, const RecordedFrame& frame) {
    RecordedBody sighting{entity, entity.position};
    if (const RecordedView* view = find_by_id(frame.views, entity.id)) {
        sighting.entity.yaw = view->yaw;
        sighting.entity.pitch = view->pitch;
        sighting.eye.z += view->eye_height;
    }
    return sighting;
}

}  // namespace

Playback::Playback(const std::string& path) : timeline_(path) {
    BlockFile& file = timeline_.file();
    if (file.ending() == FileEnding::cut_short) {
        notice_ = file.name() + " was cut short, and plays as far as it goes";
    } else if (file.ending() == FileEnding::damaged) {
        notice_ = file.damage_at(file.size()) + ", so it plays up to there";
    }
    play({}, false);
}

void Playback::move_to(Seconds time, bool audible) {
    const Seconds wanted = time > 0 ? std::min(time, timeline_.duration()) : 0;
    const FramePlace target = timeline_.place_at(wanted);
    const std::size_t keyframe = timeline_.stretch(target).keyframe;
    if (target < place_ || keyframe > place_.stretch + 1) {
        play({keyframe, 0}, false);
    }
    while (place_ < target) {
        play(timeline_.after(place_), audible);
    }
    position_ = wanted;
}

void Playback::view(WorldView& view) {
    FramePlace next = timeline_.after(place_);
    next = timeline_.stretch(next).match_block == match_block_ ? next : place_;
    const RecordedFrame& from = frame_at(place_);
    const RecordedFrame& to = frame_at(next);
    const double ticks = (position_ - timeline_.time_of(place_)) * timeline_.stretch(place_).label.tick_rate;

    view = {.fraction = static_cast<float>(std::clamp(ticks, 0.0, 1.0))};
    world_->show(view);
    view.entities.reserve(from.entities.size());
    for (const Entity& entity : from.entities) {
        const Entity* later = find_by_id(to.entities, entity.id);
        const RecordedBody start = sighting_of(entity, from);
        const RecordedBody end =
            later != nullptr && later->warp_count == entity.warp_count ? sighting_of(*later, to) : start;
        view.entities.push_back(blended(start.entity, end.entity, view.fraction));
        if (entity.id == followed_) {
            view.self = entity.id;
            view.eye = lerp(start.eye, end.eye, view.fraction);
        }
    }
}

const MatchStatus& Playback::status() {
    if (const std::optional<MatchStatus>& recorded = world_->status()) {
        return *recorded;
    }
    inferred_ = inferred_status(survey_.changes(match_block_, world_->tick()), world_->roster(), world_->mode(),
                                timeline_.stretch(place_).label.tick_rate);
    return inferred_;
}

void Playback::play(FramePlace place, bool audible) {
    const Timeline::Stretch& stretch = timeline_.stretch(place);
    const ReplayBlock& block = timeline_.block(place);
    if (!world_ || stretch.match_block != match_block_) {
        world_ =
            std::make_unique<RecordedWorld>(read_replay_block(timeline_.file(), stretch.match_block).match.value());
        match_block_ = stretch.match_block;
    }
    const RecordedFrame& frame = block.frames[place.frame];
    world_->play(frame, stretch.ticks_before + static_cast<Tick>(place.frame) + 1,
                 place.frame == 0 && block.keyframe ? &*block.keyframe : nullptr);
    place_ = place;
    if (audible) {
        events_.insert(events_.end(), frame.events.begin(), frame.events.end());
        chat_.insert(chat_.end(), frame.chat.begin(), frame.chat.end());
    }
}

}  // namespace breakwater
