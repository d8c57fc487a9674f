// For a main.cpp only, as it brings in CLI11.
#pragma once

#include <CLI/CLI.hpp>

#include "shared/text/input_error.h"
#include "shared/text/text.h"
#include "shared/text/version.h"

namespace breakwater {

/// Throws InputError for the first word that the program or its chosen commands did not take, if there is one.
inline void refuse_unknown_words(const CLI::App& program) {
    const CLI::App* app = &program;
    while (app->remaining_size() == 0) {
        if (app->get_subcommands().empty()) {
            return;
        }
        app = app->get_subcommands().front();
    }
    const std::string typed = app->remaining().front();
    const bool is_flag = typed.starts_with('-');
    std::vector<std::string> known;
    for (const CLI::Option* option : app->get_options()) {
        known.push_back(option->get_name());
    }
    for (const CLI::App* command : app->get_subcommands({})) {
        known.push_back(command->get_name());
    }
    const std::string word = is_flag ? typed.substr(0, typed.find('=')) : typed;
    throw InputError((is_flag ? "unknown option " : "unexpected word ") + in_quotes(word) +
                     suggestion(word, known) + "; --help lists the options");
}

/// Adds --version, and parses. Returns false if --help or --version was answered. Throws InputError for bad usage.
inline bool parse_command_line(CLI::App& app, int argument_count, char** arguments) {
    app.set_version_flag("--version", app.get_name() + " " + std::string(product_version()));
    try {
        app.parse(argument_count, arguments);
        return true;
    } catch (const CLI::Success& request) {
        app.exit(request);
        return false;
    } catch (const CLI::ParseError& error) {
        refuse_unknown_words(app);  // A misspelt flag is the likely cause of whatever else is wrong.
        throw InputError(std::string(error.what()) + "; --help lists the options");
    }
}

}  // namespace breakwater
