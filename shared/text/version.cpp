#include "shared/text/version.h"

namespace breakwater {

std::string_view product_version() {
    return BREAKWATER_VERSION;
}

}  // namespace breakwater
