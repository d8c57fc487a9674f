#pragma once

#include <vector>

#include "shared/net/snapshot.h"
#include "shared/settings/setting_values.h"

namespace breakwater {

/// The settings that a client is sent. One that simulates nothing may be of release 0.1.0, which leaves when it
/// meets a key that it does not know, so it gets only the keys of that release.
std::vector<SettingValue> settings_for_client(const Tuning& tuning, bool simulates);

/// These take out what release 0.1.0 did not know: teams, combos, the ball's doings and later kinds of event.
void keep_to_first_release(std::vector<PackedEntity>& entities);
void keep_to_first_release(Snapshot& snapshot);

}  // namespace breakwater
