#include "tests/lab/plot/markup.h"

#include "shared/text/text.h"

namespace breakwater::lab {

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : printable(text, text.size())) {
        if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
            safe += "&#" + std::to_string(letter) + ";";
        } else {
            safe += letter;
        }
    }
    return safe;
}

}  // namespace breakwater::lab
