#include <gtest/gtest.h>

#include <cctype>
#include <filesystem>
#include <map>
#include <regex>
#include <set>

#include "shared/os/files.h"
#include "shared/text/text.h"
#include "tests/docs/pages.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

struct PageOutline {
    std::set<std::string> anchors;
    std::vector<std::string> links;
};

/// A heading's anchor as GitHub makes it: in lower case, with hyphens for spaces, and without punctuation.
std::string anchor_of(std::string_view heading) {
    std::string anchor;
    for (const char letter : lower_case(heading)) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '_' ||
            letter == ' ') {
            anchor += letter == ' ' ? '-' : letter;
        }
    }
    return anchor;
}

PageOutline outline_of(const std::string& page) {
    const std::regex link(R"re((?:\]\(|<img src=")([^)" ]+))re");
    PageOutline outline;
    std::map<std::string, int> uses;
    bool is_code = false;
    for (const std::string& line : split_at(page, '\n')) {
        is_code = is_code != trimmed(line).starts_with("```");
        if (is_code) {
            continue;
        }
        if (line.starts_with('#')) {
            const std::string anchor = anchor_of(line.substr(line.find(' ') + 1));
            const int earlier = uses[anchor]++;
            outline.anchors.insert(earlier == 0 ? anchor : anchor + "-" + std::to_string(earlier));
        } else if (line.find("](") != std::string::npos || line.find("<img") != std::string::npos) {
            outline.links.insert(outline.links.end(), std::sregex_token_iterator(line.begin(), line.end(), link, 1),
                                 {});
        }
    }
    return outline;
}

TEST(PageLinks, AllLeadSomewhere) {
    std::map<std::string, PageOutline> pages{{"README.md", outline_of(read_source("README.md"))}};
    for (const std::string& path : sources_under("docs", ".md")) {
        pages[path] = outline_of(read_source(path));
    }
    for (const auto& [path, outline] : pages) {
        for (const std::string& link : outline.links) {
            const std::size_t hash = link.find('#');
            const std::string target = hash == 0
                                           ? path
                                           : (std::filesystem::path(path).parent_path() / link.substr(0, hash))
                                                 .lexically_normal()
                                                 .string();
            const bool resolves =
                hash == std::string::npos
                    ? file_stamp(source_path(target)).has_value()
                    : pages.contains(target) && pages.at(target).anchors.contains(link.substr(hash + 1));
            EXPECT_TRUE(resolves || link.find("://") != std::string::npos)
                << path << " has a broken link to " << link;
        }
    }
}

TEST(PageLinks, AndHeadingsAreFoundOutsideCode) {
    const PageOutline outline =
        outline_of("# The `map`, 2D\n[a](b.md#c) ![d](e.svg)\n```sh\n# [f](g)\n```\n## The map 2D\n");
    EXPECT_EQ(outline.anchors, (std::set<std::string>{"the-map-2d", "the-map-2d-1"}));
    EXPECT_EQ(outline.links, (std::vector<std::string>{"b.md#c", "e.svg"}));
}

}  // namespace
}  // namespace breakwater::testing
