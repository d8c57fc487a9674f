// std::from_chars for floating point. Emscripten's libc++ lacks it, so that build uses fast_float, the library that
// libstdc++ itself uses.
#pragma once

#include <charconv>

#ifndef __cpp_lib_to_chars
#include <fast_float/fast_float.h>
#endif

namespace breakwater {

#ifdef __cpp_lib_to_chars
using std::from_chars;
#else
using fast_float::from_chars;
#endif

}  // namespace breakwater
