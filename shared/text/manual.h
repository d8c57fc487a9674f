// For a main.cpp only, as it brings in CLI11.
#pragma once

#include <CLI/CLI.hpp>
#include <set>
#include <string>
#include <vector>

#include "shared/text/text.h"

namespace breakwater {

/// One line of a man page that shows `text` as it is.
inline std::string roff_text(std::string_view text) {
    std::string line = "\\&";
    for (const char letter : trimmed(text)) {
        line += letter == '\\' ? "\\e" : letter == '-' ? "\\-" : letter == '\n' ? " " : std::string(1, letter);
    }
    return line + "\n";
}

/// Such as "--seeds N".
inline std::string option_usage(const CLI::Option& option) {
    const std::string names = option.get_name(false, true);
    const std::string type = option.get_type_name();
    // CLI11 appends a range to the value's name, as in "N:INT in [1 - 8]".
    const std::size_t range = type.find(" in [") == std::string::npos ? type.size() : type.rfind(':');
    const std::string value = option.get_positional() ? "" : type.substr(0, range);
    return names.substr(0, names.find('{')) + " " + value;
}

/// CLI11 orders a set of options by their addresses, so this sorts their names.
inline std::string option_names(const std::set<CLI::Option*>& options) {
    std::set<std::string> names;
    for (const CLI::Option* option : options) {
        names.insert(option->get_name());
    }
    std::string text;
    for (const std::string& name : names) {
        text += (text.empty() ? "" : " or ") + name;
    }
    return text;
}

/// The option's description, and then a sentence for each rule that CLI11 holds it to.
inline std::string option_meaning(const CLI::Option& option) {
    std::string text = option.get_description() + ".";
    const std::string type = option.get_type_name();
    if (const std::size_t range = type.find(" in ["); range != std::string::npos) {
        const std::vector<std::string_view> words = split_words(std::string_view(type).substr(range));
        text += " It is from " + std::string(words.at(1).substr(1)) + " to " +
                std::string(words.at(3).substr(0, words.at(3).find(']'))) + ".";
    }
    if (std::string usual = option.get_default_str(); !type.empty() && !usual.empty()) {
        std::erase_if(usual, [](char letter) { return letter == '[' || letter == ']'; });
        text += " The default is " + usual + ".";
    }
    text += option.get_required() ? " It is required." : "";
    text += option.get_needs().empty() ? "" : " It needs " + option_names(option.get_needs()) + ".";
    text += option.get_excludes().empty() ? "" : " It cannot go with " + option_names(option.get_excludes()) + ".";
    return text;
}

/// The options of a program and of its commands, for its man page and docs/options.md. It walks the options
/// themselves, since the layout of --help changes from one CLI11 to the next.
inline std::string options_as_roff(const CLI::App& app, const std::string& command_path = "") {
    const std::vector<std::string> groups = app.get_groups();
    std::string roff;
    for (const std::string& group : groups) {
        if (group != groups.front()) {
            roff += ".SS " + roff_text(group);
        }
        for (const CLI::Option* option : app.get_options()) {
            if (option->get_group() == group) {
                roff += ".TP\n.B " + roff_text(option_usage(*option)) + roff_text(option_meaning(*option));
            }
        }
    }
    for (const CLI::App* command : app.get_subcommands({})) {
        const std::string path = command_path + " " + command->get_name();
        roff += ".SS " + roff_text(path) + roff_text(command->get_description()) + options_as_roff(*command, path);
    }
    return roff;
}

}  // namespace breakwater
