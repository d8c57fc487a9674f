#include "shared/replay/replay_block.h"

#include "schemas/replay_generated.h"
#include "shared/net/messages.h"
#include "shared/net/packing.h"
#include "shared/net/struct_vectors.h"
#include "shared/sim/fight/fighter.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::size_t longest_list = 65536;
constexpr std::size_t longest_word = 128;

/// Unpacks a buffer that FlatBuffers has verified, and tracks whether every value in it makes sense.
class BlockDecoder {
public:
    std::optional<ReplayBlock> decode(const wire::ReplayBlock& block) {
        ReplayBlock decoded{.frames = all(block.frames(), UINT8_MAX)};
        if (block.match() != nullptr) {
            decoded.match = one(*block.match());
        }
        if (const wire::Keyframe* keyframe = block.keyframe()) {
            decoded.keyframe = {all(keyframe->settings()), keyframe->water()->str(),
                                all(keyframe->roster(), max_players)};
        }
        return sound_ ? std::optional(std::move(decoded)) : std::nullopt;
    }

private:
    void require(bool holds) { sound_ = sound_ && holds; }

    EntityId player(EntityId id) {
        require(id < max_players);
        return id;
    }

    Tick tick(Tick value) {
        require(value > -last_possible_tick && value < last_possible_tick);
        return value;
    }

    static std::string word(const flatbuffers::String* text, std::size_t most = longest_word) {
        return text != nullptr ? printable({text->c_str(), std::min<std::size_t>(text->size(), most)}, most) : "";
    }

    template <class Plain, class Wire>
    static auto unpacked(const Wire& wire) {
        return unpack(std::bit_cast<Plain>(wire));
    }

    static Splash one(const wire::PackedSplash& splash) { return unpacked<PackedSplash>(splash); }
    static Event one(const wire::PackedEvent& event) { return unpacked<PackedEvent>(event); }
    static SettingValue one(const wire::SettingValue& value) { return {word(value.key()), value.value()}; }

    static ChatLine one(const wire::ChatLine& line) {
        return {word(line.speaker(), max_name_bytes), word(line.text(), max_chat_bytes)};
    }

    RosterEntry one(const wire::RosterEntry& entry) {
        return {player(entry.id()), word(entry.name(), max_name_bytes)};
    }

    RecordedDevice one(const wire::RecordedDevice& device) {
        const DeviceState state{.since = tick(device.since()),
                                .progress = device.progress(),
                                .phase = static_cast<DevicePhase>(device.phase())};
        require(is_well_formed(state));
        return {device.index(), state};
    }

    Entity one(const wire::PackedEntity& entity) {
        require(entity.id() < entity_id_count);
        return unpacked<PackedEntity>(entity);
    }

    RecordedView one(const wire::RecordedView& view) {
        return {player(view.player()), view.yaw(), view.pitch(), static_cast<float>(view.eye_mm()) / 1000};
    }

    RecordedInput one(const wire::RecordedInput& recorded) {
        Input input = unpacked<PackedInput>(recorded.input());
        input.late_directions = recorded.late_directions();
        require(are_late_directions(input.late_directions));
        return {player(recorded.player()), input};
    }

    std::pair<EntityId, EntityId> one(const wire::RecordedNeighbour& pair) {
        return {player(pair.player()), player(pair.neighbour())};
    }

    /// Adds `neighbour` to the input of `owner`. `inputs` must be sorted by id.
    void add_neighbour(std::vector<RecordedInput>& inputs, EntityId owner, EntityId neighbour) {
        RecordedInput* recorded = find_by_id(inputs, owner);
        require(recorded != nullptr && recorded->input.neighbours.back() == no_entity);
        if (sound_) {
            *std::ranges::find(recorded->input.neighbours, no_entity) = neighbour;
        }
    }

    Command one(const wire::RecordedCommand& command) {
        Vec3 vector;
        require(from_wire(command.vector(), vector));
        return {static_cast<CommandKind>(command.kind()), player(command.player()), vector, command.yaw(),
                command.value()};
    }

    /// A status that this build cannot decode is left out, and the match still plays.
    std::optional<MatchStatus> status(const flatbuffers::Vector<std::uint8_t>* bytes) {
        if (bytes == nullptr) {
            return std::nullopt;
        }
        status_bytes_ += bytes->size();
        require(status_bytes_ <= max_status_bytes);
        if (!sound_) {
            return std::nullopt;
        }
        // Copy the bytes, as a message must be aligned.
        std::optional<Message> message = decode_message(std::vector(bytes->data(), bytes->data() + bytes->size()));
        MatchStatus* status = message ? std::get_if<MatchStatus>(&*message) : nullptr;
        return status != nullptr ? std::optional(std::move(*status)) : std::nullopt;
    }

    RecordedMatch one(const wire::RecordedMatch& match);
    RecordedFrame one(const wire::Frame& frame);

    template <class Wire>
    auto all(const flatbuffers::Vector<Wire>* list, std::size_t most = longest_list)
        -> std::vector<decltype(one(*list->Get(0)))> {
        std::vector<decltype(one(*list->Get(0)))> values;
        if (list == nullptr) {
            return values;
        }
        // Tables may share a list, so a small block could otherwise unpack to any size.
        elements_ += list->size();
        using Element = std::remove_pointer_t<decltype(list->Get(0))>;
        require(list->size() <= most && elements_ <= max_elements &&
                reinterpret_cast<std::uintptr_t>(list->Data()) % alignof(Element) == 0);
        for (flatbuffers::uoffset_t i = 0; sound_ && i < list->size(); ++i) {
            values.push_back(one(*list->Get(i)));
        }
        return values;
    }

    static constexpr std::size_t max_elements = 4U << 20U;
    static constexpr std::size_t max_status_bytes = 16U << 20U;
    std::size_t elements_ = 0;
    std::size_t status_bytes_ = 0;
    bool sound_ = true;
};

RecordedMatch BlockDecoder::one(const wire::RecordedMatch& match) {
    return {.product_version = word(match.product_version()),
            .rules_fingerprint = match.rules_fingerprint(),
            .map_name = word(match.map_name()),
            .map_text = match.map_text()->str(),
            .mode = word(match.mode()),
            .settings = all(match.settings()),
            .moves = match.moves()->str(),
            .seed = match.seed(),
            .tick = tick(match.tick()),
            .from_start = match.from_start()};
}

RecordedFrame BlockDecoder::one(const wire::Frame& frame) {
    RecordedFrame decoded{.inputs = all(frame.inputs(), max_players),
                          .commands = all(frame.commands()),
                          .hash = frame.hash(),
                          .entities = all(frame.entities()),
                          .views = all(frame.views(), max_players),
                          .splashes = all(frame.splashes(), max_splashes_per_tick),
                          .events = all(frame.events()),
                          .devices = all(frame.devices()),
                          .joined = all(frame.joined(), max_players),
                          .chat = all(frame.chat()),
                          .status = status(frame.status())};
    require(std::ranges::is_sorted(decoded.entities, {}, &Entity::id) &&
            std::ranges::is_sorted(decoded.views, {}, &RecordedView::id));
    for (const auto& [owner, neighbour] : all(frame.neighbours())) {
        add_neighbour(decoded.inputs, owner, neighbour);
    }
    return decoded;
}

}  // namespace

std::optional<ReplayBlock> decode_replay_block(Bytes bytes) {
    const auto* block = verified_root<wire::ReplayBlock>(bytes);
    return block != nullptr ? BlockDecoder().decode(*block) : std::nullopt;
}

ReplayBlock read_replay_block(BlockFile& file, std::size_t number) {
    const BlockLabel label = file.label(number);
    std::optional<ReplayBlock> block = decode_replay_block(file.unpack(number));
    if (!block || block->frames.size() != label.frames ||
        block->match.has_value() != (label.kind == BlockKind::match) ||
        block->keyframe.has_value() != (label.kind == BlockKind::keyframe)) {
        throw InputError(file.damage_at(number));
    }
    return std::move(*block);
}

}  // namespace breakwater
