#include "shared/world/map_scanner.h"

#include <algorithm>

#include "shared/text/from_chars.h"
#include "shared/text/text.h"
#include "shared/world/map_file.h"

namespace breakwater::mapfile {
namespace {

bool is_space(char byte) {
    return static_cast<unsigned char>(byte) <= ' ';
}

bool ends_a_token(std::string_view rest) {
    return rest.empty() || is_space(rest[0]) ||
           std::string_view("()[]{}/;\"").find(rest[0]) != std::string_view::npos;
}

bool ends_the_line(std::string_view rest) {
    const std::size_t next = rest.find_first_not_of(" \t");
    return next == std::string_view::npos || rest[next] == '\n';
}

}  // namespace

void Scanner::advance(std::size_t bytes) {
    const std::string_view passed = rest_.substr(0, bytes);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
}

void Scanner::skip_spaces() {
    while (!rest_.empty() && is_space(rest_[0])) {
        line_ += rest_[0] == '\n' ? 1 : 0;
        rest_.remove_prefix(1);
    }
}

void Scanner::skip_gap() {
    for (skip_spaces(); !rest_.empty(); skip_spaces()) {
        if (rest_[0] == ';' || rest_[0] == '#' || rest_.starts_with("//")) {
            advance(rest_.find('\n'));
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end == std::string_view::npos) {
                report_->refuse(line_, "this comment has no closing */");
            }
            advance(end + 2);
        } else {
            return;
        }
    }
}

std::string_view Scanner::next_word() const {
    return {rest_.begin(), std::ranges::find_if(rest_, is_space)};
}

void Scanner::refuse(std::string_view expected) {
    const std::string found = at_end() ? "the file ends" : "found " + in_quotes(next_word());
    report_->refuse(line_, "expected " + std::string(expected) + ", but " + found);
}

bool Scanner::at_end() {
    skip_gap();
    return rest_.empty();
}

bool Scanner::next_is(char symbol) {
    return !at_end() && rest_[0] == symbol;
}

bool Scanner::take(char symbol) {
    const bool found = next_is(symbol);
    rest_.remove_prefix(found ? 1 : 0);
    return found;
}

void Scanner::expect(char symbol, std::string_view purpose) {
    if (!take(symbol)) {
        refuse(std::string{'\'', symbol, '\'', ' '}.append(purpose));
    }
}

bool Scanner::take_keyword(std::string_view keyword) {
    skip_gap();
    const bool found =
        lower_case(rest_.substr(0, keyword.size())) == keyword && ends_a_token(rest_.substr(keyword.size()));
    rest_.remove_prefix(found ? keyword.size() : 0);
    return found;
}

double Scanner::number() {
    skip_gap();
    const std::string_view digits = rest_.substr(rest_.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = from_chars(digits.data(), digits.data() + digits.size(), value);
    const std::string_view after = digits.substr(end - digits.data());
    if (error != std::errc() || !std::isfinite(value) || !ends_a_token(after)) {
        refuse("a number such as -12.5");
    }
    rest_ = after;
    return value;
}

bool Scanner::number_follows_on_line() {
    const std::size_t next = rest_.find_first_not_of(" \t");
    return next != std::string_view::npos &&
           std::string_view("+-.0123456789").find(rest_[next]) != std::string_view::npos;
}

std::string_view Scanner::quoted() {
    expect('"', "to open the key's value");
    std::size_t end = 0;
    for (; end < rest_.size() && rest_[end] != '"'; ++end) {
        // A Windows path may end in a backslash, so a quote at the end of a line always closes.
        if (rest_[end] == '\\' &&
            !(rest_.substr(end + 1).starts_with('"') && ends_the_line(rest_.substr(end + 2)))) {
            ++end;
        }
    }
    const std::string_view text = rest_.substr(0, end);
    if (end >= rest_.size() ||
        (text.find('\n') != std::string_view::npos && !ends_a_token(rest_.substr(end + 1)))) {
        report_->refuse(line_, "this string has no closing quote");
    }
    report_->check_count(line_, text.size(), max_string_bytes, "bytes in one string");
    advance(end + 1);
    return text;
}

std::string_view Scanner::texture_name() {
    skip_spaces();
    if (rest_.starts_with('"')) {
        return quoted();
    }
    const std::string_view name = next_word();
    if (name.empty()) {
        refuse("a texture's name");
    }
    report_->check_count(line_, name.size(), max_string_bytes, "bytes in a texture's name");
    rest_.remove_prefix(name.size());
    return name;
}

}  // namespace breakwater::mapfile
