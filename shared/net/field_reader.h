// Reading a message's fields within their limits. For .cpp files only, as it brings in FlatBuffers.
#pragma once

#include <flatbuffers/flatbuffers.h>

#include <string>
#include <vector>

#include "shared/math/time.h"
#include "shared/sim/ids.h"
#include "shared/text/text.h"

namespace breakwater {

constexpr std::size_t max_label_bytes = 64;
constexpr std::size_t max_sentence_bytes = 400;

/// Each method returns a field's value. One that is out of range makes is_sound() false.
class FieldReader {
public:
    static std::string text(const flatbuffers::String* value, std::size_t max_bytes) {
        return value == nullptr ? std::string() : printable(value->string_view(), max_bytes);
    }

    template <class List>
    static std::string blob(const List* value) {
        return value == nullptr ? std::string()
                                : std::string(reinterpret_cast<const char*>(value->Data()), value->size());
    }

    template <class Table, class Read>
    auto list(const flatbuffers::Vector<flatbuffers::Offset<Table>>* tables, std::size_t most, const Read& read_one)
        -> std::vector<std::invoke_result_t<Read, const Table&>> {
        std::vector<std::invoke_result_t<Read, const Table&>> values;
        if (tables != nullptr && require(tables->size() <= most)) {
            for (const Table* table : *tables) {
                values.push_back(read_one(*table));
            }
        }
        return values;
    }

    EntityId player(EntityId id) {
        require(id < max_players);
        return id;
    }

    EntityId player_or_nobody(EntityId id) { return id == no_entity ? no_entity : player(id); }

    Tick tick(Tick value) {
        require(value >= 0 && value <= last_possible_tick);
        return value;
    }

    /// `last` is the highest value that the enum has.
    template <class Enum>
    Enum one_of(std::uint8_t value, Enum last) {
        return require(value <= static_cast<std::uint8_t>(last)) ? static_cast<Enum>(value) : last;
    }

    std::uint8_t at_most(std::uint8_t value, int most) {
        require(value <= most);
        return value;
    }

    bool require(bool condition) {
        is_sound_ = is_sound_ && condition;
        return condition;
    }

    [[nodiscard]] bool is_sound() const { return is_sound_; }

private:
    bool is_sound_ = true;
};

}  // namespace breakwater
