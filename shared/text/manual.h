// For a main.cpp only, as it brings in CLI11.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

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

/// The options of a program and of its commands, for its man page. It walks the options themselves, since the
/// layout of --help changes from one CLI11 to the next.
inline std::string options_as_roff(const CLI::App& app, const std::string& command_path = "") {
    const CLI::Formatter words;
    const std::vector<std::string> groups = app.get_groups();
    std::string roff;
    for (const std::string& group : groups) {
        if (group != groups.front()) {
            roff += ".SS " + roff_text(group);
        }
        for (const CLI::Option* option : app.get_options()) {
            if (option->get_group() == group) {
                roff += ".TP\n.B " + roff_text(option->get_name(false, true) + words.make_option_opts(option)) +
                        roff_text(option->get_description());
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
