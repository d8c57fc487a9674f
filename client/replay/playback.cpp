#include "client/replay/playback.h"

#include <utility>

#include "client/prediction/entity_blend.h"
#include "client/replay/recorded_world.h"
#include "client/replay/survey.h"
#include "client/replay/timeline.h"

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

class Playback::Core {
public:
    explicit Core(const std::string& path) : timeline(path) {
        BlockFile& file = timeline.file();
        if (file.ending() == FileEnding::cut_short) {
            notice = file.name() + " was cut short, and plays as far as it goes";
        } else if (file.ending() == FileEnding::damaged) {
            notice = file.damage_at(file.size()) + ", so it plays up to there";
        }
        play({}, false);
    }

    void move_to(Seconds time, bool audible) {
        const Seconds wanted = time > 0 ? std::min(time, timeline.duration()) : 0;
        const FramePlace target = timeline.place_at(wanted);
        const std::size_t keyframe = timeline.stretch(target).keyframe;
        if (target < place_ || keyframe > place_.stretch + 1) {
            play({keyframe, 0}, false);
        }
        while (place_ < target) {
            play(timeline.after(place_), audible);
        }
        position = wanted;
    }

    void view(WorldView& view) {
        FramePlace next = timeline.after(place_);
        next = timeline.stretch(next).match_block == match_block_ ? next : place_;
        const RecordedFrame& from = frame_at(place_);
        const RecordedFrame& to = frame_at(next);
        const double ticks = (position - timeline.time_of(place_)) * timeline.stretch(place_).label.tick_rate;

        std::vector<Entity> entities = std::move(view.entities);
        entities.clear();
        view = {.fraction = static_cast<float>(std::clamp(ticks, 0.0, 1.0))};
        world->show(view);
        for (const Entity& entity : from.entities) {
            const Entity* later = find_by_id(to.entities, entity.id);
            const RecordedBody start = sighting_of(entity, from);
            const RecordedBody end =
                later != nullptr && later->warp_count == entity.warp_count ? sighting_of(*later, to) : start;
            entities.push_back(blended(start.entity, end.entity, view.fraction));
            if (entity.id == followed) {
                view.self = entity.id;
                view.eye = lerp(start.eye, end.eye, view.fraction);
            }
        }
        view.entities = std::move(entities);
    }

    const MatchStatus& status() {
        if (const std::optional<MatchStatus>& recorded = world->status()) {
            return *recorded;
        }
        inferred_ = inferred_status(survey.changes(match_block_, world->tick()), world->roster(), world->mode(),
                                    timeline.stretch(place_).label.tick_rate);
        return inferred_;
    }

    Timeline timeline;
    Survey survey;
    std::unique_ptr<RecordedWorld> world;
    Seconds position = 0;
    EntityId followed = no_entity;
    std::vector<Event> events;
    std::vector<ChatLine> chat;
    std::string notice;

private:
    const RecordedFrame& frame_at(FramePlace place) { return timeline.block(place).frames[place.frame]; }

    void play(FramePlace place, bool audible) {
        const Timeline::Stretch& stretch = timeline.stretch(place);
        const ReplayBlock& block = timeline.block(place);
        if (!world || stretch.match_block != match_block_) {
            world = std::make_unique<RecordedWorld>(
                read_replay_block(timeline.file(), stretch.match_block).match.value());
            match_block_ = stretch.match_block;
        }
        const RecordedFrame& frame = block.frames[place.frame];
        world->play(frame, stretch.ticks_before + static_cast<Tick>(place.frame) + 1,
                    place.frame == 0 && block.keyframe ? &*block.keyframe : nullptr);
        place_ = place;
        if (audible) {
            events.insert(events.end(), frame.events.begin(), frame.events.end());
            chat.insert(chat.end(), frame.chat.begin(), frame.chat.end());
        }
    }

    FramePlace place_;
    std::size_t match_block_ = 0;
    MatchStatus inferred_;
};

Playback::Playback(const std::string& path) : core_(std::make_unique<Core>(path)) {}
Playback::~Playback() = default;

void Playback::advance(Seconds seconds) {
    core_->move_to(core_->position + seconds, seconds > 0);
}

void Playback::seek(Seconds position) {
    core_->move_to(position, false);
}

Seconds Playback::position() const {
    return core_->position;
}

Seconds Playback::duration() const {
    return core_->timeline.duration();
}

void Playback::follow(EntityId player) {
    core_->followed = player;
}

void Playback::view(WorldView& view) {
    core_->view(view);
}

std::vector<Event> Playback::take_events() {
    return std::exchange(core_->events, {});
}

std::vector<ChatLine> Playback::take_chat() {
    return std::exchange(core_->chat, {});
}

const std::vector<RosterEntry>& Playback::roster() const {
    return core_->world->roster();
}

const std::string& Playback::mode() const {
    return core_->world->mode();
}

const MatchStatus& Playback::status() {
    return core_->status();
}

bool Playback::survey() {
    return core_->survey.read_block(core_->timeline);
}

const ReplayContents& Playback::contents() const {
    return core_->survey.contents();
}

const std::string& Playback::notice() const {
    return core_->notice;
}

}  // namespace breakwater
