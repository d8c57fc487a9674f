// The log, without spdlog's headers. Each message is made printable first, so users' text may be passed as it is.
#pragma once

#include <string_view>

namespace breakwater {

void log_debug(std::string_view message);
void log_info(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

}  // namespace breakwater
