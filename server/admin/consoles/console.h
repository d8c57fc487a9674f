#pragma once

#include <string>
#include <vector>

#include "shared/os/background_worker.h"
#include "shared/os/descriptor.h"

namespace breakwater {

/// Lines typed on standard input, and replies on standard output. No call waits.
class Console {
public:
    /// A longer line is dropped whole: cut short, it could be another command.
    static constexpr std::size_t max_line_bytes = 4096;

    explicit Console(int input = standard_input, int output = standard_output);

    /// Adds standard input to `readers`, unless it has ended or is a terminal that another job is using.
    void list_descriptors(std::vector<int>& readers) const;

    std::vector<std::string> take_lines();

    /// If nobody reads the output, it is lost.
    void print(std::string text);

private:
    [[nodiscard]] bool may_read() const;

    int input_;
    int output_;
    bool ended_ = false;
    std::string unfinished_;
    BackgroundWorker writer_;
};

}  // namespace breakwater
