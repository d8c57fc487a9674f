// The parts of docs/options.md that need no windowed client. game_test.cpp has the others.
#include <gtest/gtest.h>

#include <regex>

#include "server/admin/config/config.h"
#include "shared/text/text.h"
#include "tests/docs/flag_tables.h"
#include "tests/docs/pages.h"
#include "tests/docs/source_constants.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

/// Each text that the pattern's first group matches.
std::set<std::string> captures_in(const std::string& text, const std::regex& pattern) {
    return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), std::sregex_token_iterator()};
}

TEST(Docs, ListTheFlagsOfTheBotsAndTheLab) {
    for (const char* program : {"breakwater-bots", "breakwater-lab"}) {
        expect_generated("docs/options.md", program, flag_tables(program));
    }
}

TEST(Docs, ListTheFlagsAndConfigKeysOfTheServer) {
    std::set<std::string> config_flags;
    std::string table = table_head({"Key", "Flag", "Meaning", "Default"});
    for (const Option& option : config_options()) {
        config_flags.insert(option.flag());
        const bool is_secret = option.kind == Option::Kind::secret;
        const std::string allowed = option.allowed();
        table += table_row({as_code(option.key),
                            is_secret ? "" : as_code(trimmed(option.flag() + " " + option.value_name)),
                            as_sentence(option.meaning) +
                                (allowed.empty() || option.is_switch() ? "" : " It takes " + allowed + "."),
                            as_code(option.text({}))});
    }
    expect_generated("docs/options.md", "config keys", table);
    expect_generated("docs/options.md", "breakwater-server", flag_tables("breakwater-server", config_flags));
}

TEST(Docs, ListTheCommandsOfTheConsole) {
    const TemporaryFolder data;
    const std::string replies = output_of(
        "breakwater-server", {"--bind", "127.0.0.1", "--port", "0", "--data-dir", data.path()}, "help\nquit\n");
    const std::regex columns(R"((\w+) +(.*?) {2,}(\S.*))");
    std::string table = table_head({"Command", "Meaning"});
    for (const std::string& line : split_at(replies, '\n')) {
        if (std::smatch parts; std::regex_match(line, parts, columns)) {
            table += table_row({as_code(trimmed(parts.str(1) + " " + parts.str(2))), as_sentence(parts.str(3))});
        } else {
            EXPECT_EQ(line, "stopping") << "'help' needs two spaces before each command's meaning";
        }
    }
    expect_generated("docs/options.md", "console commands", table);
}

// The code holds no description of a variable, so the page does, and only the names are compared.
TEST(Docs, DescribeEveryEnvironmentVariable) {
    const std::regex reading(R"re((?:environment_variable\("|"(?=(?:BREAKWATER|XDG)_))([A-Z_]+)")re");
    std::set<std::string> in_code;
    for (const auto& [path, text] : product_sources()) {
        for (const char* sign : {"environment_variable(", "\"XDG_"}) {
            if (text.find(sign) != std::string::npos) {
                in_code.merge(captures_in(text, reading));
            }
        }
    }
    EXPECT_EQ(captures_in(read_source("docs/options.md"), std::regex(R"(\n\| `([A-Z_]+)` \|)")), in_code);
}

}  // namespace
}  // namespace breakwater::testing
