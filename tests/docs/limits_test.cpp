// docs/limits.md is the list of limits. Each row names its constants, and takes its numbers from them.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <regex>

#include "tests/docs/pages.h"
#include "tests/docs/source_constants.h"

namespace breakwater::testing {
namespace {

/// A number that stands as a word, and its unit if that is a multiple of the code's bytes or seconds.
const std::regex quantity(R"(\b\d+(?:[,.]\d+)*\b( (?:KiB|MiB|GiB|minutes|hours|days)\b)?)");

std::string quantity_text(double value, const std::string& unit) {
    const std::map<std::string, double> sizes{{"", 1},           {" KiB", 1 << 10}, {" MiB", 1 << 20},
                                              {" GiB", 1 << 30}, {" minutes", 60},  {" hours", 3600},
                                              {" days", 86'400}};
    std::string text = fmt::format("{}", value / sizes.at(unit));
    for (std::size_t end = std::min(text.find('.'), text.size()); end > 3; end -= 3) {
        text.insert(end - 3, ",");
    }
    return text + unit;
}

/// Puts the values of the last cell's constants, in order, in place of the numbers outside backticks.
std::string refreshed_row(const std::string& row, const SourceFiles& files) {
    const std::size_t last_cell = row.rfind('|', row.size() - 2);
    const std::vector<std::string> references = split_at(row.substr(last_cell), '`');
    std::vector<double> values;
    for (std::size_t index = 1; index < references.size(); index += 2) {
        std::ranges::copy(constant_values(files, references[index]), std::back_inserter(values));
    }
    std::string refreshed;
    std::size_t copied = 0;
    std::size_t count = 0;
    for (std::sregex_iterator match(row.begin(), row.end(), quantity); match != std::sregex_iterator(); ++match) {
        const bool is_code = std::count(row.begin(), (*match)[0].first, '`') % 2 == 1;
        if (!is_code && ++count <= values.size()) {
            refreshed +=
                row.substr(copied, match->position() - copied) + quantity_text(values[count - 1], (*match)[1]);
            copied = match->position() + match->length();
        }
    }
    if (count != values.size()) {
        throw std::runtime_error(fmt::format("it has {} numbers, but its constants give {}", count, values.size()));
    }
    return refreshed + row.substr(copied);
}

TEST(Docs, TakeEachLimitFromItsConstant) {
    const SourceFiles files = product_sources();
    std::string page;
    for (std::string line : split_at(read_source("docs/limits.md"), '\n')) {
        try {
            line = line.starts_with('|') ? refreshed_row(line, files) : line;
        } catch (const std::runtime_error& error) {
            ADD_FAILURE() << "Mend this row of docs/limits.md, as " << error.what() << ":\n" << line;
        }
        page += line + "\n";
    }
    expect_page("docs/limits.md", page);
}

TEST(LimitRow, GetsItsNumbersInItsOwnUnits) {
    const SourceFiles files{{"a.h", "\nconstexpr int size = 3 << 19;\nconstexpr int count = 1234567;"}};
    EXPECT_EQ(refreshed_row("| A2S in 2D | 0 MiB, or 9,999. | `429` | `size`, `count` |", files),
              "| A2S in 2D | 1.5 MiB, or 1,234,567. | `429` | `size`, `count` |");
}

TEST(LimitRow, HasAConstantForEachNumber) {
    const SourceFiles files{{"a.h", "\nconstexpr int size = 3;"}};
    EXPECT_THROW(refreshed_row("| A file | 3 bytes | It waits 5 s. | `size` |", files), std::runtime_error);
    EXPECT_THROW(refreshed_row("| A file | Small | `size` |", files), std::runtime_error);
}

}  // namespace
}  // namespace breakwater::testing
