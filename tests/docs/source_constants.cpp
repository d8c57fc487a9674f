#include "tests/docs/source_constants.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdint>
#include <deque>
#include <regex>
#include <stdexcept>

#include "shared/text/text.h"
#include "tests/docs/pages.h"

namespace breakwater::testing {
namespace {

/// An expression, and the file that it stands in. The path is empty for an expression on a page.
struct Initialiser {
    std::string path;
    std::string text;
};

/// From `start` up to the semicolon, comma or brace that ends the initialiser.
std::string initialiser_text(const std::string& source, std::size_t start) {
    std::size_t end = start;
    for (int depth = 0; depth > 0 || std::string_view(";,}").find(source.at(end)) == std::string::npos; ++end) {
        depth += (source.at(end) == '{' ? 1 : 0) - (source.at(end) == '}' ? 1 : 0);
    }
    return source.substr(start, end - start);
}

std::vector<Initialiser> initialisers_of(const SourceFiles& files, const std::string& file,
                                         const std::string& name) {
    std::vector<Initialiser> found;
    for (const auto& [path, text] : files) {
        if (!file.empty() && !("/" + path).ends_with("/" + file)) {
            continue;
        }
        for (std::size_t at = text.find(name, 1); at != std::string::npos; at = text.find(name, at + 1)) {
            const std::size_t line = text.rfind('\n', at) + 1;
            const std::string before = text.substr(line, at - line);
            const std::size_t after = at + name.size();
            const bool is_assigned = text.compare(after, 3, " = ") == 0;
            if ((is_assigned || text[after] == '{') &&
                (before.ends_with(' ') || before.ends_with(" .") || before.ends_with("{.")) &&
                before.find("//") == std::string::npos &&
                (!file.empty() || before.find("constexpr ") != std::string::npos)) {
                found.push_back({path, initialiser_text(text, after + (is_assigned ? 3 : 0))});
            }
        }
    }
    return found;
}

/// A name in a file means that file's own constant, if it has one.
Initialiser find_initialiser(const SourceFiles& files, const std::string& reference, const std::string& from_path) {
    const std::size_t colon = reference.find(':');
    const bool names_file = colon != std::string::npos;
    std::vector<Initialiser> found = initialisers_of(files, names_file ? reference.substr(0, colon) : "",
                                                     names_file ? reference.substr(colon + 1) : reference);
    const auto is_elsewhere = [&](const Initialiser& each) { return each.path != from_path; };
    if (!std::ranges::all_of(found, is_elsewhere)) {
        std::erase_if(found, is_elsewhere);
    }
    if (found.size() != 1) {
        throw std::runtime_error(fmt::format("the code defines '{}' {} times{}", reference, found.size(),
                                             found.empty() ? "" : "; choose one with FILE:NAME"));
    }
    return found.front();
}

/// Reads sums, products and shifts, with the precedence that they have in C++.
class Arithmetic {
public:
    Arithmetic(const SourceFiles& files, Initialiser source) : files_(files), source_(std::move(source)) {
        static const std::regex ignored(R"('|static_cast<[\w:]+>|[\w:]+(?=\{))");
        static const std::regex token(R"([\w./]+\.(h|cpp):\w+|[\w.]+|<<|\S)");
        const std::string text = std::regex_replace(source_.text, ignored, "");
        tokens_.assign(std::sregex_token_iterator(text.begin(), text.end(), token), {});
    }

    std::vector<double> values() {
        if (tokens_.size() == 1 && source_.path.empty()) {
            return values_named(tokens_.front());
        }
        const bool is_list = source_.text.starts_with('{') && take("{");
        std::vector<double> list{shift()};
        while (is_list && take(",")) {
            list.push_back(shift());
        }
        require((!is_list || take("}")) && tokens_.empty());
        return list;
    }

private:
    void require(bool is_understood) const {
        if (!is_understood) {
            throw std::runtime_error(fmt::format("cannot work out '{}' {}", source_.text, source_.path));
        }
    }

    bool take(std::string_view token) {
        const bool is_next = !tokens_.empty() && tokens_.front() == token;
        if (is_next) {
            tokens_.pop_front();
        }
        return is_next;
    }

    [[nodiscard]] std::vector<double> values_named(const std::string& name) const {
        return Arithmetic(files_, find_initialiser(files_, name, source_.path)).values();
    }

    double shift() {
        const double value = sum();
        return take("<<") ? value * std::exp2(sum()) : value;
    }

    double sum() {
        double value = product();
        for (bool adds = take("+"); adds || take("-"); adds = take("+")) {
            value += adds ? product() : -product();
        }
        return value;
    }

    double product() {
        double value = operand();
        for (bool multiplies = take("*"); multiplies || take("/"); multiplies = take("*")) {
            require(multiplies || source_.path.empty());  // C++ might round the quotient down.
            value = multiplies ? value * operand() : value / operand();
        }
        return value;
    }

    double operand() {
        if (take("(") || take("{")) {
            const double value = shift();
            require(take(")") || take("}"));
            return value;
        }
        if (take("UINT8_MAX")) {
            return UINT8_MAX;
        }
        require(!tokens_.empty());
        const std::string token = tokens_.front();
        tokens_.pop_front();
        if (std::isdigit(static_cast<unsigned char>(token.front())) != 0) {
            const std::optional<double> number = parse_number(token.substr(0, token.find_last_not_of("UF") + 1));
            require(number.has_value());
            return *number;
        }
        const std::vector<double> named = values_named(token);
        require(named.size() == 1);
        return named.front();
    }

    const SourceFiles& files_;
    Initialiser source_;
    std::deque<std::string> tokens_;
};

}  // namespace

SourceFiles product_sources() {
    SourceFiles files;
    for (const char* folder : {"shared", "server", "client", "tests/lab"}) {
        for (const char* suffix : {".h", ".cpp"}) {
            for (const std::string& path : sources_under(folder, suffix)) {
                files[path] = read_source(path);
            }
        }
    }
    return files;
}

std::vector<double> constant_values(const SourceFiles& files, const std::string& expression) {
    return Arithmetic(files, {.text = expression}).values();
}

}  // namespace breakwater::testing
