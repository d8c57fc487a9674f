#include <fmt/core.h>

#include <filesystem>

#include "shared/os/files.h"
#include "shared/os/program.h"

namespace breakwater {
namespace {

namespace fs = std::filesystem;

std::string user_path(const char* variable, std::string_view under_home, std::string_view relative) {
    fs::path base = environment_variable(variable).value_or("");
    if (!base.is_absolute()) {
        base = fs::path(home_folder()) / under_home;
    }
    return base / "breakwater" / relative;
}

}  // namespace

std::string asset_path(std::string_view relative) {
    return fs::path(sibling_program("")).parent_path().parent_path() / "share/breakwater" / relative;
}

std::string user_config_path(std::string_view relative) {
    return user_path("XDG_CONFIG_HOME", ".config", relative);
}

std::string user_data_path(std::string_view relative) {
    return user_path("XDG_DATA_HOME", ".local/share", relative);
}

std::string user_cache_path(std::string_view relative) {
    return user_path("XDG_CACHE_HOME", ".cache", relative);
}

std::string path_beside(const std::string& file, const std::string& path) {
    return fs::path(file).parent_path() / path;
}

std::string resolve_typed_path(const std::string& typed, const std::string& beside_file,
                               std::vector<std::string>& warnings) {
    std::string literal = path_beside(beside_file, typed);
    if (typed != "~" && !typed.starts_with("~/")) {
        return literal;
    }
    std::string at_home = home_folder() + typed.substr(1);
    if (!file_exists(literal) || (is_folder(literal) && list_folder(literal).empty())) {
        return at_home;
    }
    warnings.push_back(fmt::format("using {}, in a folder named '~', as it holds data; move it to {} to use that",
                                   fs::absolute(literal).string(), at_home));
    return literal;
}

}  // namespace breakwater
