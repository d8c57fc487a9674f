#include "client/prediction/client_stats.h"

#include <algorithm>

namespace breakwater {

void ClientStats::add_correction(const Mismatch& mismatch, float error_m) {
    ++corrections;
    last_correction_m = error_m;
    max_correction_m = std::max(max_correction_m, error_m);
    last_mismatch = mismatch;
    first_mismatch = first_mismatch.value_or(mismatch);
    MismatchList& list = mismatches[mismatch.cause];
    ++list.count;
    if (list.first.size() < MismatchList::most_kept) {
        list.first.push_back(mismatch);
    }
}

}  // namespace breakwater
