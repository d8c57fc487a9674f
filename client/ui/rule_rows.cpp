#include "client/ui/rule_rows.h"

#include "client/ui/form.h"
#include "shared/text/text.h"

namespace breakwater::ui {
namespace {

using Unit = RuleRow::Unit;

void rule_row(Form& page, const RuleRow& row, MatchRules& chosen) {
    const std::string key(row.key);
    const std::string text = chosen.contains(key) ? chosen[key] : "";
    if (row.unit == Unit::flag) {
        if (bool is_on = text == "true"; page.toggle(row.label, is_on)) {
            chosen[key] = is_on ? "true" : "false";
        }
        return;
    }
    auto value = static_cast<int>(parse_number(text).value_or(row.usual));
    const PreferenceRange range{static_cast<double>(row.step), static_cast<double>(row.highest)};
    if (page.slider(row.label, value, range, row.step,
                    row.unit == Unit::seconds ? clock_text(value) : std::to_string(value))) {
        chosen[key] = std::to_string(value);
    }
}

}  // namespace

void rule_rows(Form& page, std::string_view mode, MatchRules& chosen) {
    for (const RuleRow& row : rule_table) {
        if (row.mode == mode) {
            rule_row(page, row, chosen);
        }
    }
}

}  // namespace breakwater::ui
