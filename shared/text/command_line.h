// For a main.cpp only, as it brings in CLI11.
#pragma once

#include <CLI/CLI.hpp>

#include "shared/text/input_error.h"
#include "shared/text/version.h"

namespace breakwater {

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
        throw InputError(std::string(error.what()) + "; --help lists the options");
    }
}

}  // namespace breakwater
