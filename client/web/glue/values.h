// Between the program's memory and JavaScript's.
#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <string_view>

namespace breakwater::web {

/// A JavaScript value.
using Value = emscripten::val;

/// A typed array over the program's own memory. It is good until the program next allocates.
template <class Number>
Value view_of(const Number* numbers, std::size_t count) {
    return Value(emscripten::typed_memory_view(count, numbers));
}

/// A typed array of its own, which may be kept, or sent to another thread.
template <class Number>
Value copy_of(std::span<const Number> numbers) {
    return view_of(numbers.data(), numbers.size()).template call<Value>("slice");
}

inline Value copy_of_bytes(std::string_view bytes) {
    return copy_of(std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()));
}

inline std::size_t length_of(const Value& array) {
    return array["length"].as<std::size_t>();
}

/// Copies a Uint8Array to where there is room for it.
inline void copy_into(std::uint8_t* place, const Value& bytes) {
    view_of(place, length_of(bytes)).call<void>("set", bytes);
}

}  // namespace breakwater::web
