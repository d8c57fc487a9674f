#include "server/admin/consoles/console.h"

#include <fmt/core.h>

#include "shared/os/log.h"
#include "shared/os/program.h"

namespace breakwater {
namespace {

constexpr std::size_t max_unprinted_replies = 256;
constexpr Seconds console_patience = 0.2;

}  // namespace

Console::Console(int input, int output)
    : input_(input), output_(output), writer_(max_unprinted_replies, console_patience) {}

bool Console::may_read() const {
    return !ended_ && !is_in_background_of(input_);
}

void Console::list_descriptors(std::vector<int>& readers) const {
    if (may_read()) {
        readers.push_back(input_);
    }
}

std::vector<std::string> Console::take_lines() {
    std::vector<std::string> lines;
    std::string bytes;
    if (may_read() && !read_available(input_, bytes, max_line_bytes)) {
        ended_ = true;
        bytes = "\n";
    }
    for (const char byte : bytes) {
        if (byte != '\n') {
            unfinished_.append(unfinished_.size() <= max_line_bytes ? 1 : 0, byte);
            continue;
        }
        std::string line = std::exchange(unfinished_, {});
        if (line.size() > max_line_bytes) {
            log_warning(fmt::format("ignored a console line of over {} bytes", max_line_bytes));
        } else if (!line.empty()) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

void Console::print(std::string text) {
    writer_.post([output = output_, text = std::move(text)] { write_all(output, text); });
}

}  // namespace breakwater
