#pragma once

#include <string_view>

#include "shared/world/map_report.h"

namespace breakwater::mapfile {

/// Takes the tokens of a .map file, as the parser asks for each kind, and skips the spaces and comments before
/// them. What it cannot take is refused, with its line.
class Scanner {
public:
    Scanner(std::string_view text, const Report& report) : rest_(text), report_(&report) {}

    [[nodiscard]] int line() const { return line_; }

    bool at_end();
    bool next_is(char symbol);
    bool take(char symbol);
    void expect(char symbol, std::string_view purpose);

    /// `keyword` is in lower case, and matches in any.
    bool take_keyword(std::string_view keyword);

    double number();
    bool number_follows_on_line();

    /// What is between two quotes, with its backslashes as they are written.
    std::string_view quoted();

    /// Takes a texture's name. It needs its own call, because a name may start with a brace or look like a comment.
    std::string_view texture_name();

    [[noreturn]] void refuse(std::string_view expected);

private:
    void skip_spaces();
    void skip_gap();
    void advance(std::size_t bytes);
    [[nodiscard]] std::string_view next_word() const;

    std::string_view rest_;
    const Report* report_;
    int line_ = 1;
};

}  // namespace breakwater::mapfile
