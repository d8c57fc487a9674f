// Between plain structs and flatc's twins of them. For .cpp files only, as it brings in FlatBuffers.
#pragma once

#include <flatbuffers/flatbuffers.h>

#include <algorithm>
#include <span>
#include <vector>

#include "shared/sim/fields.h"

namespace breakwater {

template <class Wire, class Plain>
Wire to_wire(const Plain& value) {
    return std::bit_cast<Wire>(bytes_of(value));
}

template <class Wire, class Plain>
std::optional<Wire> to_wire_if_there(const std::optional<Plain>& value) {
    return value ? std::optional(to_wire<Wire>(*value)) : std::nullopt;
}

/// The builder for each tick's messages. It is reused, so that a tick allocates nothing.
inline flatbuffers::FlatBufferBuilder& cleared_builder() {
    thread_local flatbuffers::FlatBufferBuilder builder;
    builder.Clear();
    return builder;
}

/// Returns false if the bytes are no possible value.
template <class Wire, class Plain>
bool from_wire(const Wire& wire, Plain& value) {
    static_assert(sizeof(Wire) == sizeof(Plain));
    std::memcpy(static_cast<void*>(&value), &wire, sizeof value);
    return is_well_formed(value);
}

/// An empty list is left out, and costs no bytes.
template <class Wire, class Plain>
flatbuffers::Offset<flatbuffers::Vector<const Wire*>> write_structs(flatbuffers::FlatBufferBuilder& builder,
                                                                    const std::vector<Plain>& values) {
    static_assert(sizeof(Wire) == sizeof(Plain));
    if (values.empty()) {
        return {};
    }
    if constexpr (std::has_unique_object_representations_v<Plain>) {
        return builder.CreateVectorOfStructs(reinterpret_cast<const Wire*>(values.data()), values.size());
    } else {
        // Copied one by one, to zero the padding. FlatBuffers' own way to fill in place misaligns sizes that are no
        // power of two.
        thread_local std::vector<Wire> twins;
        twins.resize(values.size());
        std::ranges::transform(values, twins.begin(), to_wire<Wire, Plain>);
        return builder.CreateVectorOfStructs(twins);
    }
}

/// Returns false if there are over `most`, or if one is no possible value.
template <class Wire, class Plain>
bool read_structs(const flatbuffers::Vector<Wire>* wire, std::size_t most, std::vector<Plain>& values) {
    static_assert(sizeof(std::remove_pointer_t<Wire>) == sizeof(Plain));
    values.clear();
    if (wire == nullptr || wire->size() == 0 || wire->size() > most) {
        return wire == nullptr || wire->size() == 0;
    }
    values.resize(wire->size());
    std::memcpy(static_cast<void*>(values.data()), wire->Data(), values.size() * sizeof(Plain));
    return std::ranges::all_of(values, is_well_formed<Plain>);
}

/// The root of a message whose offsets all hold, or null. The verifier checks no meaning.
template <class Root>
const Root* verified_root(std::span<const std::uint8_t> bytes, const char* identifier = nullptr) {
    flatbuffers::Verifier verifier(bytes.data(), bytes.size());
    return verifier.VerifyBuffer<Root>(identifier) ? flatbuffers::GetRoot<Root>(bytes.data()) : nullptr;
}

}  // namespace breakwater
