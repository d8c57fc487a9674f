#pragma once

#include <string>
#include <vector>

namespace breakwater::ui {

/// A square of dark and light modules, with the light margin that a reader needs round it.
struct QrCode {
    static constexpr int margin = 4;

    int side = 0;
    std::vector<bool> modules;  ///< Row by row. True is dark.

    [[nodiscard]] bool is_dark(int column, int row) const { return modules[row * side + column]; }
};

/// The code's side is 0 if the text is too long for a QR code.
QrCode qr_code_of(const std::string& text);

}  // namespace breakwater::ui
