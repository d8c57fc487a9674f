// Hashing, comparing and checking the structs of schemas/*_state.fbs, field by field, from their generated lists.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <type_traits>

#include "shared/math/random.h"
#include "shared/math/vec3.h"

namespace breakwater {

template <class Visit>
constexpr void list_fields(const Vec3& /*type*/, Visit&& visit) {
    visit("x", &Vec3::x);
    visit("y", &Vec3::y);
    visit("z", &Vec3::z);
}

/// Calls `visit` with each number, flag and enum inside `value`, in the order of their declaration.
template <class Value, class Visit>
constexpr void for_each_scalar(const Value& value, const Visit& visit) {
    if constexpr (std::is_scalar_v<Value>) {
        visit(value);
    } else if constexpr (requires { value.begin(); }) {
        for (const auto& element : value) {
            for_each_scalar(element, visit);
        }
    } else {
        list_fields(value, [&](const char* /*name*/, auto member) { for_each_scalar(value.*member, visit); });
    }
}

/// 0xFF for each byte of a struct that is in a field, and 0 for its padding.
template <class Value>
std::array<std::uint8_t, sizeof(Value)> field_mask() {
    const Value value{};
    std::array<std::uint8_t, sizeof(Value)> mask{};
    for_each_scalar(value, [&](const auto& scalar) {
        const auto offset = reinterpret_cast<const char*>(&scalar) - reinterpret_cast<const char*>(&value);
        std::memset(mask.data() + offset, 0xFF, sizeof scalar);
    });
    return mask;
}

/// A struct's bytes as the wire holds them, with zeros for its padding.
template <class Value>
std::array<std::uint8_t, sizeof(Value)> bytes_of(const Value& value) {
    static_assert(std::endian::native == std::endian::little);
    std::array<std::uint8_t, sizeof(Value)> bytes;
    std::memcpy(bytes.data(), &value, sizeof value);
    if constexpr (!std::has_unique_object_representations_v<Value>) {
        static const auto mask = field_mask<Value>();
        // Two loops, as the compiler vectorises only one that covers whole vectors.
        constexpr std::size_t whole = sizeof(Value) / 16 * 16;
        for (std::size_t i = 0; i < whole; ++i) {
            bytes[i] &= mask[i];
        }
        for (std::size_t i = whole; i < sizeof(Value); ++i) {
            bytes[i] &= mask[i];
        }
    }
    return bytes;
}

/// Equal to the bit, so 0 differs from -0.
template <class Value>
bool identical(const Value& a, const Value& b) {
    return bytes_of(a) == bytes_of(b);
}

template <class Value>
std::uint64_t hash_of(const Value& value, std::uint64_t seed = 0) {
    std::array<std::uint64_t, (sizeof(Value) + 7) / 8> words{};
    std::memcpy(words.data(), bytes_of(value).data(), sizeof(Value));
    for (const std::uint64_t word : words) {
        seed = std::rotl((seed ^ word) * 0x9e3779b97f4a7c15U, 29);
    }
    return scramble(seed);
}

/// Whether bytes from outside hold a possible value: every float modest, every flag 0 or 1, and every enum named.
template <class Value>
bool is_well_formed(const Value& value) {
    constexpr float largest_float = 1e6F;
    bool well_formed = true;
    for_each_scalar(value, [&]<class Scalar>(const Scalar& scalar) {
        if constexpr (std::is_floating_point_v<Scalar>) {
            well_formed = well_formed && std::abs(scalar) <= largest_float;
        } else if constexpr (std::is_same_v<Scalar, bool>) {
            well_formed = well_formed && *reinterpret_cast<const unsigned char*>(&scalar) <= 1;
        } else if constexpr (std::is_enum_v<Scalar>) {
            well_formed = well_formed && static_cast<std::size_t>(scalar) < enum_names(Scalar{}).size();
        }
    });
    return well_formed;
}

/// An enum value's name in its schema.
template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_names(value)[static_cast<std::size_t>(value)];
}

struct FieldDifference {
    std::string field;  ///< Such as "velocity.z".
    double first = 0;
    double second = 0;
};

/// The first field, in the order of declaration, in which two values differ by however little.
template <class Value>
std::optional<FieldDifference> first_difference(const Value& a, const Value& b, const std::string& path = "") {
    std::optional<FieldDifference> found;
    if (identical(a, b)) {
        return found;
    }
    if constexpr (std::is_scalar_v<Value>) {
        found = {path, static_cast<double>(a), static_cast<double>(b)};
    } else if constexpr (requires { a.begin(); }) {
        for (std::size_t i = 0; i < a.size() && !found; ++i) {
            found = first_difference(a[i], b[i], path + "[" + std::to_string(i) + "]");
        }
    } else {
        list_fields(a, [&](const char* name, auto member) {
            if (!found) {
                found = first_difference(a.*member, b.*member, path.empty() ? name : path + "." + name);
            }
        });
    }
    return found;
}

}  // namespace breakwater
