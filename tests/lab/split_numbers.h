#pragma once

#include <algorithm>

#include "shared/text/text.h"

namespace breakwater::lab {

/// The numbers between the separators, or none if one of them is no number.
inline std::vector<double> split_numbers(std::string_view text, char separator) {
    std::vector<double> numbers;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        const std::optional<double> number = parse_number(trimmed(text.substr(start, end - start)));
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
        start = end + 1;
    }
    return numbers;
}

}  // namespace breakwater::lab
