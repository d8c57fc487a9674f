#include "client/ui/qr_code.h"

#include <qrencode.h>

#include <memory>

namespace breakwater::ui {

QrCode qr_code_of(const std::string& text) {
    constexpr int smallest_version = 0;
    const std::unique_ptr<QRcode, void (*)(QRcode*)> made(
        QRcode_encodeString8bit(text.c_str(), smallest_version, QR_ECLEVEL_M), QRcode_free);
    if (!made) {
        return {};
    }
    QrCode code{.side = made->width + 2 * QrCode::margin};
    code.modules.resize(static_cast<std::size_t>(code.side) * code.side);
    for (int row = 0; row < made->width; ++row) {
        for (int column = 0; column < made->width; ++column) {
            code.modules[(row + QrCode::margin) * code.side + column + QrCode::margin] =
                (made->data[row * made->width + column] & 1U) != 0;
        }
    }
    return code;
}

}  // namespace breakwater::ui
