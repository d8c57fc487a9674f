// ENet's allocator. It takes and frees six small blocks for each client on each tick, hundreds at once, which
// malloc serves from its slow path. A block may be freed by another thread than took it.
#pragma once

#include <cstddef>

namespace breakwater {

void* take_block(std::size_t bytes);
void return_block(void* memory);

}  // namespace breakwater
