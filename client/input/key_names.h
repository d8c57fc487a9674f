#pragma once

#include <string>

namespace breakwater {

/// The US name of the key with a USB usage number, as settings files spell it. One with no name is "Key 100".
std::string key_name(int code);

}  // namespace breakwater
