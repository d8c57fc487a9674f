#include <fmt/core.h>

#include "tests/lab/plot/markup.h"
#include "tests/lab/report/report.h"

namespace breakwater::lab {
namespace {

std::string junit_case(const Outcome& outcome, const ClientOutcome& client, const Check& check) {
    const std::string opening = fmt::format(R"(    <testcase classname="{}" name="{} {}")", escaped(outcome.name),
                                            escaped(client.name), escaped(check.name));
    if (check.passed) {
        return opening + "/>\n";
    }
    const auto& mismatch = client.stats.first_mismatch;
    return fmt::format("{}>\n      <failure message=\"{}\">{}</failure>\n    </testcase>\n", opening,
                       escaped(check.detail),
                       mismatch ? escaped("It first differed at " + describe(*mismatch)) : "");
}

}  // namespace

std::string to_junit(std::span<const Outcome> outcomes) {
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"breakwater-lab\">\n";
    for (const Outcome& outcome : outcomes) {
        std::string cases;
        std::size_t count = 0;
        for (const ClientOutcome& client : outcome.clients) {
            for (const Check& check : client.checks) {
                cases += junit_case(outcome, client, check);
                ++count;
            }
        }
        xml +=
            fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n{}  </testsuite>\n",
                        escaped(outcome.name), count, outcome.failures().size(), cases);
    }
    return xml + "</testsuites>\n";
}

}  // namespace breakwater::lab
