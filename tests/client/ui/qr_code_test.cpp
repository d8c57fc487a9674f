#include "client/ui/qr_code.h"

#include <gtest/gtest.h>

namespace breakwater::ui {
namespace {

/// The three corner marks are each a dark ring, a light ring, and a dark square of 3 by 3.
bool has_corner_mark(const QrCode& code, int left, int top) {
    for (int row = 0; row < 7; ++row) {
        for (int column = 0; column < 7; ++column) {
            const int ring = std::max(std::abs(row - 3), std::abs(column - 3));
            if (code.is_dark(left + column, top + row) != (ring != 2)) {
                return false;
            }
        }
    }
    return true;
}

TEST(QrCode, AnAddressHasItsCornerMarksInsideALightMargin) {
    const QrCode code = qr_code_of("http://192.168.100.200:8080");
    ASSERT_EQ(code.side, 29 + 2 * QrCode::margin);
    const int far = code.side - QrCode::margin - 7;
    EXPECT_TRUE(has_corner_mark(code, QrCode::margin, QrCode::margin));
    EXPECT_TRUE(has_corner_mark(code, far, QrCode::margin));
    EXPECT_TRUE(has_corner_mark(code, QrCode::margin, far));
    for (int along = 0; along < code.side; ++along) {
        EXPECT_FALSE(code.is_dark(along, QrCode::margin - 1) || code.is_dark(code.side - QrCode::margin, along));
    }
    EXPECT_NE(code.modules, qr_code_of("http://192.168.100.200:8081").modules);
}

TEST(QrCode, TextThatDoesNotFitGivesNone) {
    EXPECT_EQ(qr_code_of(std::string(4000, 'x')).side, 0);
}

}  // namespace
}  // namespace breakwater::ui
