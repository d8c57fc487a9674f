#include "tests/docs/flag_tables.h"

#include <gtest/gtest.h>

#include <regex>

#include "shared/os/child_process.h"
#include "shared/text/text.h"
#include "tests/docs/pages.h"
#include "tests/support/paths.h"

namespace breakwater::testing {

std::string output_of(const std::string& program, std::vector<std::string> arguments, const std::string& input) {
    arguments.insert(arguments.begin(), program_path(program));
    ChildProcess process(arguments);
    if (!input.empty()) {
        EXPECT_TRUE(process.write_input(input));
    }
    EXPECT_EQ(process.wait(60), 0) << process.take_errors();
    return process.take_output();
}

std::string flag_tables(const std::string& program, std::set<std::string> left_out) {
    left_out.insert({"-h,--help", "--version"});
    const std::string roff =
        std::regex_replace(output_of(program, {"--help-as-roff"}), std::regex(R"(\\&|\\(?=-))"), "");
    const std::regex flag(R"(--[a-z][a-z-]*)");
    const std::vector<std::string> lines = split_at(roff, '\n');
    std::string text;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& line = lines[index];
        if (line.starts_with(".SS ")) {
            text += "\n### " + line.substr(4) + "\n";
        } else if (line.starts_with(".B ")) {
            const std::string usage = line.substr(3);
            const std::string meaning = std::regex_replace(lines.at(++index), flag, "`$&`");
            if (!left_out.contains(usage.substr(0, usage.find(' ')))) {
                text += text.ends_with("|\n") ? "" : "\n" + table_head({"Option", "Meaning"});
                text += table_row({as_code(usage), meaning});
            }
        } else if (line != ".TP") {
            text += "\n" + as_sentence(line) + "\n";
        }
    }
    return std::string(trimmed(text)) + "\n";
}

}  // namespace breakwater::testing
