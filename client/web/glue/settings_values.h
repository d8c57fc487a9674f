// The preferences, as the page's forms show and change them.
#pragma once

#include "client/game/preferences.h"
#include "client/hud/hud_model.h"
#include "client/web/glue/values.h"

namespace breakwater::web {

/// A Settings of page/breakwater.d.ts.
Value settings_value(const Preferences& preferences, const Switches& switches);

/// Sets the field that settings_value() calls `name`. A number is brought within its range.
void change_setting(Preferences& preferences, Switches& switches, const std::string& name, const Value& value);

}  // namespace breakwater::web
