#include "shared/net/rules_fingerprint.h"

#include "rules_digest.h"

namespace breakwater {

std::uint64_t rules_fingerprint() {
    return BREAKWATER_RULES_DIGEST;
}

}  // namespace breakwater
