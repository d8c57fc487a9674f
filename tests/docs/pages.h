// Checks the generated parts of the docs against the code. scripts/docs runs these tests with
// BREAKWATER_REWRITE_DOCS set, and they then rewrite the pages instead.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace breakwater::testing {

/// `path` starts from the top of the checkout, here and below.
std::string read_source(const std::string& path);

/// The paths of the files that end in `suffix`, at any depth under `folder`, sorted.
std::vector<std::string> sources_under(const std::string& folder, std::string_view suffix);

/// Keeps empty parts, apart from one after a last separator.
std::vector<std::string> split_at(const std::string& text, char separator);

/// A line of a Markdown table. Outside backticks, nothing in a cell is taken for markup.
std::string table_row(const std::vector<std::string>& cells);
std::string table_head(const std::vector<std::string>& titles);

/// In backticks, unless it is empty.
std::string as_code(std::string_view text);

/// With a capital letter and a full stop.
std::string as_sentence(std::string_view text);

/// Fails the test unless the page is `wanted`.
void expect_page(const std::string& path, const std::string& wanted);

/// Fails the test unless `wanted` stands between "<!-- generated: NAME -->" and "<!-- end -->".
void expect_generated(const std::string& path, const std::string& name, const std::string& wanted);

}  // namespace breakwater::testing
