// For a main.cpp only, as it brings in CLI11.
#pragma once

#include <CLI/CLI.hpp>
#include <iostream>

#include "shared/text/input_error.h"
#include "shared/text/manual.h"
#include "shared/text/text.h"
#include "shared/text/version.h"

namespace breakwater {

/// Leaves a footer as it was written. From version 2.5 CLI11 wraps it, which would break the examples' commands.
class HelpFormatter : public CLI::Formatter {
public:
    static void use_in(CLI::App& app) {
        app.formatter(std::make_shared<HelpFormatter>());
        for (CLI::App* command : app.get_subcommands({})) {
            use_in(*command);
        }
    }

    std::string make_footer(const CLI::App* /*app*/) const override { return ""; }

    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
        return Formatter::make_help(app, std::move(name), mode) + Formatter::make_footer(app);
    }
};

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
    // Only the installation asks for this, so it is not listed among the options.
    if (argument_count == 2 && std::string_view(arguments[1]) == "--help-as-roff") {
        std::cout << options_as_roff(app);
        return false;
    }
    HelpFormatter::use_in(app);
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
