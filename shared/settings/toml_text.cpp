#include "shared/settings/toml_text.h"

#include <iomanip>
#include <sstream>

#include "shared/text/text.h"

namespace breakwater {

std::string toml_string(std::string_view text) {
    std::ostringstream stream;
    stream << std::quoted(printable(text, text.size()));
    return stream.str();
}

}  // namespace breakwater
