#include "client/render/scene/props.h"

#include "client/render/scene/materials.h"
#include "shared/math/random.h"

namespace breakwater::render {
namespace {

constexpr Paint lit_paint(Colour colour) {
    return {colour, 0, 0.8F};
}

float fraction_of(float value) {
    return value - std::floor(value);
}

void add_jump_pad(const Box& box, float time, std::vector<Sprite>& sprites) {
    const float radius = std::min({box.size().x, box.size().y, 4.0F}) / 2;
    for (const float phase : {0.0F, 0.33F, 0.67F}) {
        const float risen = fraction_of(time + phase);
        const Vec3 centre{box.centre().x, box.centre().y, box.low.z + 0.1F + risen * 1.6F};
        sprites.push_back(
            {centre, radius * (1 - 0.4F * risen), {0, 0, 1}, jump_pad_colour.faded(1 - risen), hoop_style});
    }
}

/// Motes that rise through a volume.
void add_motes(const Box& box, Colour colour, float time, std::vector<Sprite>& sprites) {
    Random dice(7);
    for (int mote = 0; mote < 20; ++mote) {
        const float risen = fraction_of(dice.unit() + time * 0.4F);
        const Vec3 size = box.size();
        const Vec3 centre =
            box.low + Vec3{size.x * dice.unit(), size.y * dice.unit(), std::min(size.z, 4.0F) * risen};
        sprites.push_back({centre, 0.05F, {0, 0, 0.14F}, colour.faded(std::sin(risen * pi)), spark_style});
    }
}

/// A ring that floats in the volume, across its thinnest way.
Sprite ring_in(const Box& box, Colour colour, float time) {
    const Vec3 size = box.size();
    const bool faces_x = size.x < size.y;
    const float radius = std::min({faces_x ? size.y : size.x, size.z, 5.0F}) / 2;
    const Vec3 centre{box.centre().x, box.centre().y, box.low.z + radius};
    const float pulse = 0.55F + 0.15F * std::sin(time * pi);
    return {centre, radius, faces_x ? Vec3{1, 0, 0} : Vec3{0, 1, 0}, colour.faded(pulse), hoop_style};
}

void add_gate(const Box& box, Colour colour, float time, std::vector<Sprite>& sprites) {
    sprites.push_back(ring_in(box, colour, time));
    add_motes(box, colour, time, sprites);
}

/// A hoop of lamps that chase each other round, under a beam that shows over whatever is in the way.
void add_next_gate(const Box& box, float time, Shapes& shapes, std::vector<Sprite>& sprites) {
    constexpr int lamps = 24;
    constexpr float beam_height = 40;
    const Sprite ring = ring_in(box, checkpoint_colour, time);
    const Axes facing = Axes{ring.centre}.turned(ring.axis.x > 0 ? 0 : pi / 2);
    const auto rim = [&](int lamp) {
        return facing.rolled(2 * pi * static_cast<float>(lamp) / lamps).point({0, ring.radius, 0});
    };
    for (int lamp = 0; lamp < lamps; ++lamp) {
        const float lit = fraction_of(static_cast<float>(lamp) * 3 / lamps - time * 1.5F);
        shapes.push_back(rod(rim(lamp), rim(lamp + 1), 0.11F, {checkpoint_colour.toward(white, lit * lit), 0, 1}));
    }
    const Vec3 half_beam{0, 0, beam_height / 16};
    for (int piece = 0; piece < 8; ++piece) {
        const float share = static_cast<float>(piece) / 8;
        sprites.push_back({rim(lamps / 4) + Vec3{0, 0, 3 + beam_height * share}, 0.55F, half_beam * 2,
                           checkpoint_colour.faded(0.6F * (1 - share)), beam_style});
    }
}

void add_checkpoint(const Moment& moment, const Box& box, float time, Shapes& shapes,
                    std::vector<Sprite>& sprites) {
    const std::optional<Vec3>& next = moment.staging().next_gate;
    if (next && !box.contains(*next)) {
        sprites.push_back(ring_in(box, white.faded(0.3F), 0));
        return;
    }
    add_gate(box, checkpoint_colour, time, sprites);
    if (next) {
        add_next_gate(box, time, shapes, sprites);
    }
    const Axes gem =
        Axes{{box.centre().x, box.centre().y, std::min(box.high.z, box.low.z + 5) + 0.6F}}.turned(time * pi / 2);
    shapes.push_back(
        block(gem.pitched(0.615F).rolled(pi / 4), {0.22F, 0.22F, 0.22F}, 0.03F, lit_paint(checkpoint_colour)));
}

/// A strip of light, in the defenders' colour, around the side of the volume that faces the ball's start.
void add_goal(const Goal& goal, Vec3 kick_off, float time, Shapes& shapes, std::vector<Sprite>& sprites) {
    const Box box = goal.volume.bounds();
    const Vec3 away = kick_off - box.centre();
    const int axis = std::abs(away.x) >= std::abs(away.y) ? 0 : 1;
    Box mouth = box;
    mouth.low[axis] = mouth.high[axis] = (away[axis] > 0 ? box.high : box.low)[axis];
    std::array corners{mouth.low, mouth.low, mouth.high, mouth.high};
    std::swap(corners[1].z, corners[3].z);
    const Colour colour = colour_of_team(goal.team);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        shapes.push_back(rod(corners.at(corner), corners.at((corner + 1) % corners.size()), 0.12F, {colour, 0, 1}));
    }
    add_motes({{box.low.x, box.low.y, std::max(box.low.z, box.high.z - 4)}, box.high}, colour.toward(white, 0.3F),
              time, sprites);
}

}  // namespace

void add_rails(const Level& level, Shapes& shapes) {
    constexpr Vec3 under_foot{0, 0, -0.09F};
    for (const Rail& rail : level.rails) {
        const std::vector<PathPoint>& points = rail.path.points;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const int next = index + 1 < points.size() ? static_cast<int>(index + 1) : rail.path.loop_to;
            if (next >= 0) {
                shapes.push_back(rod(points[index].position + under_foot, points[next].position + under_foot, 0.09F,
                                     {rgb(0xffb52e), 1, 0.15F}));
            }
        }
        shapes.push_back(ball(points.front().position + under_foot, 0.22F, lit_paint(rgb(0xffe08a))));
    }
}

void add_markers(const Moment& moment, float time, Shapes& shapes, std::vector<Sprite>& sprites) {
    const std::vector<Device>& devices = moment.level().devices;
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const Device& device = devices[index];
        if (device.brushes.size() == 0) {
            continue;
        }
        const Box box = device.brushes.bounds().moved(moment.device_offsets()[index]);
        if (device.kind == DeviceKind::push) {
            add_jump_pad(box, time, sprites);
        } else if (device.kind == DeviceKind::teleport) {
            add_gate(box, teleport_colour, time, sprites);
        } else if (device.kind == DeviceKind::checkpoint) {
            add_checkpoint(moment, box, time, shapes, sprites);
        }
    }
    for (const Goal& goal : moment.level().goals) {
        add_goal(goal, moment.level().ball.value_or(Vec3{}), time, shapes, sprites);
    }
}

void add_crate(const Box& box, EntityId id, bool detailed, Shapes& shapes) {
    const Colour planks = rgb(0xdba564).toward(rgb(0xbf7f48), Random(id).unit());
    const Vec3 size = box.size();
    const float beam = std::min({size.x, size.y, size.z}) * 0.14F;
    shapes.push_back(block({box.centre()}, box.grown(detailed ? -beam * 0.35F : 0).size() / 2, 0.01F, {planks, 0}));
    if (!detailed) {
        return;
    }
    const Paint frame{planks.toward(rgb(0x5e3a20), 0.5F), 0};
    add_edges(shapes, box, beam, frame);
    // Each brace passes right through, and shows on two faces.
    for (const int axis : {0, 1}) {
        const float width = size[axis] - 2 * beam;
        const float height = size.z - 2 * beam;
        const Axes brace =
            Axes{box.centre()}.turned(static_cast<float>(axis) * pi / 2).pitched(std::atan2(height, width));
        shapes.push_back(block(
            brace, {std::hypot(width, height) / 2, size[1 - axis] / 2 - beam * 0.1F, beam * 0.45F}, 0.01F, frame));
    }
}

void add_projectile(const Axes& heading, float time, Shapes& shapes, std::vector<Sprite>& sprites) {
    constexpr int lobes = 7;
    shapes.push_back(ball(heading.origin, 0.3F, {rgb(0xd8fbff), 1, 0.8F}));
    for (int lobe = 0; lobe < lobes; ++lobe) {
        const Axes around = heading.rolled(time * 4 * pi + 2 * pi * static_cast<float>(lobe) / lobes);
        shapes.push_back(rod(around.point({0, 0.24F, 0}), around.point({-0.7F, 0.25F, 0.35F}), 0.16F,
                             {rgb(0x2cc4f0), 1.5F, 0.35F}, 0.15F));
    }
    sprites.push_back({heading.origin, 1, {}, rgb(0x58d8ff).faded(0.55F), halo_style});
}

void add_hitboxes(const Moment& moment, EntityId hidden, Shapes& shapes) {
    constexpr float wire = 0.03F;
    for (const Entity& body : moment.world().entities) {
        const bool is_projectile = kind_of(body.id) == EntityKind::projectile;
        if (!is_projectile && body.id != hidden) {
            add_edges(shapes, moment.box_of(body), wire, lit_paint(rgb(0x4cff6a)));
        }
        const Move* move = moment.world().rules->moves.find(body.move);
        if (move != nullptr &&
            (is_projectile || (!move->projectile && move->phase_at(body.move_tick) == MovePhase::active))) {
            // A hitbox turns with its fighter.
            const std::size_t first = shapes.size();
            add_edges(shapes, move->hitbox, wire, lit_paint(rgb(0xff3a30)));
            const Axes facing = Axes{moment.feet_of(body)}.turned(radians(to_degrees(body.yaw)));
            for (Shape& edge : std::span(shapes).subspan(first)) {
                edge.centre = facing.point(edge.centre);
                edge.x_axis = facing.forward;
            }
        }
    }
}

}  // namespace breakwater::render
