#pragma once

#include "server/core/mode.h"

namespace breakwater {

/// Whether the event is a knockout or a ring-out. Its `owner` lost, and its `other`, if any, won.
bool is_defeat(const Event& event);

/// Such as "Ann knocked out Bo".
std::string describe_defeat(const ModeHost& host, const Event& event);

Highlight highlight_of_defeat(const ModeHost& host, const Event& event);

}  // namespace breakwater
