#pragma once

#include "client/game/preferences.h"

namespace breakwater::web {

/// Whether a browser does something of its own with the control, or with other keys while it is held. Ctrl with W
/// closes the tab, and no page can prevent that.
bool belongs_to_browser(Control control);

/// The game's own defaults, with other keys in place of the browser's.
Preferences browser_defaults();

}  // namespace breakwater::web
