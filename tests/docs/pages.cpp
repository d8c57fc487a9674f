#include "tests/docs/pages.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <sstream>

#include "shared/os/files.h"
#include "shared/os/program.h"
#include "tests/support/paths.h"

namespace breakwater::testing {

std::string read_source(const std::string& path) {
    return read_file(source_path(path), std::size_t{1} << 20U);
}

std::vector<std::string> sources_under(const std::string& folder, std::string_view suffix) {
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
        if (entry.path().string().ends_with(suffix)) {
            paths.push_back(entry.path().lexically_relative(source_path(".")).string());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<std::string> split_at(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

std::string table_row(const std::vector<std::string>& cells) {
    std::string row = "|";
    for (const std::string& cell : cells) {
        row += cell.empty() ? "" : " ";
        bool is_code = false;
        for (const char letter : cell) {
            is_code = is_code != (letter == '`');
            const bool is_markup = letter == '|' || (!is_code && (letter == '*' || letter == '<' || letter == '~'));
            row += is_markup ? std::string{'\\', letter} : std::string{letter};
        }
        row += " |";
    }
    return row + "\n";
}

std::string table_head(const std::vector<std::string>& titles) {
    return table_row(titles) + table_row(std::vector<std::string>(titles.size(), "---"));
}

std::string as_code(std::string_view text) {
    return text.empty() ? "" : "`" + std::string(text) + "`";
}

std::string as_sentence(std::string_view text) {
    std::string sentence(text);
    sentence.at(0) = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence.at(0))));
    return sentence.ends_with('.') ? sentence : sentence + ".";
}

void expect_page(const std::string& path, const std::string& wanted) {
    const std::string page = read_source(path);
    if (page == wanted) {
        return;
    }
    if (environment_variable("BREAKWATER_REWRITE_DOCS")) {
        write_file_atomically(source_path(path), wanted);
        return;
    }
    const auto difference = std::ranges::mismatch(page, wanted).in1;
    ADD_FAILURE() << path << ":" << std::count(page.begin(), difference, '\n') + 1
                  << " no longer matches the code. Run scripts/docs to rewrite it.";
}

void expect_generated(const std::string& path, const std::string& name, const std::string& wanted) {
    std::string page = read_source(path);
    const std::string opening = "<!-- generated: " + name + " -->\n";
    const std::size_t mark = page.find(opening);
    const std::size_t end = page.find("<!-- end -->", mark);
    ASSERT_NE(end, std::string::npos) << path << " has no generated part named " << name;
    const std::size_t start = mark + opening.size();
    expect_page(path, page.replace(start, end - start, "\n" + wanted + "\n"));
}

}  // namespace breakwater::testing
