#include "shared/settings/game_setup.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <filesystem>

#include "shared/os/files.h"
#include "shared/settings/move_file.h"
#include "shared/settings/setting_values.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

namespace fs = std::filesystem;

/// A kind of file that is bundled, and that users also write.
struct AssetKind {
    const char* noun;
    const char* folder;
    const char* extension;
};
constexpr AssetKind map_assets{"map", "maps", ".map"};
constexpr AssetKind preset_assets{"preset", "presets", ".toml"};

constexpr std::string_view mode_with_a_preset = "polo";

std::vector<std::string> bundled_names(const AssetKind& kind) {
    std::vector<std::string> names;
    for (const std::string& file : list_folder(asset_path(kind.folder), kind.extension)) {
        names.push_back(fs::path(file).stem().string());
    }
    return names;
}

/// A bundled name wins over a file that is called exactly that. Other paths start from `folder`.
std::string find_asset(const AssetKind& kind, const std::string& name_or_path, const fs::path& folder = {}) {
    const std::vector<std::string> names = bundled_names(kind);
    const std::string name = lower_case(trimmed(name_or_path));
    const auto bundled = [&](const std::string& stem) {
        return asset_path(fmt::format("{}/{}{}", kind.folder, stem, kind.extension));
    };
    if (std::ranges::find(names, name) != names.end()) {
        return bundled(name);
    }
    std::string path = (folder / name_or_path).string();
    for (const std::string& candidate : {path, path + kind.extension}) {
        if (file_exists(candidate) && !is_folder(candidate)) {
            return candidate;
        }
    }
    if (name.find('/') != std::string::npos) {
        return path;  // Reading it will report the system's own error.
    }
    for (const std::string& known : names) {
        if (name == known + kind.extension) {
            return bundled(known);
        }
    }
    if (names.empty()) {
        throw InputError(fmt::format("no {} {}: the bundled ones are missing from {}", kind.noun,
                                     in_quotes(name_or_path), asset_path(kind.folder)));
    }
    throw InputError(fmt::format("no {} {}{}: give a {} file's path, or one of {}", kind.noun,
                                 in_quotes(name_or_path), suggestion(name, names), kind.extension,
                                 comma_separated(names)));
}

struct PresetFile {
    TomlValue values;
    bool is_bundled = false;
};

/// A preset, then its base, and so on.
std::vector<PresetFile> read_preset_chain(const std::string& name_or_path) {
    constexpr std::size_t longest_chain = 8;
    std::vector<PresetFile> chain;
    std::string path = find_asset(preset_assets, name_or_path);
    while (true) {
        const fs::path folder = fs::path(path).parent_path();
        chain.push_back({read_toml(path), folder == fs::path(asset_path(preset_assets.folder))});
        const TomlValue& file = chain.back().values;
        file.check_version(preset_version);
        const auto base = file.find("base");
        if (!base) {
            return chain;
        }
        if (chain.size() == longest_chain) {
            base->fail(fmt::format("'base' leads through over {} presets: does one name itself?", longest_chain));
        }
        const std::string& base_name = base->text();
        try {
            path = find_asset(preset_assets, base_name, folder);
        } catch (const InputError& error) {
            base->fail(error.what());
        }
    }
}

std::shared_ptr<const GameMap> make_game_map(std::string name, std::string text, std::string_view file_name) {
    const std::uint64_t hash = map_hash(text);
    Level level = load_level(text, file_name);
    return std::make_shared<const GameMap>(GameMap{std::move(name), std::move(text), hash, std::move(level)});
}

}  // namespace

std::uint64_t map_hash(std::string_view text) {
    return XXH3_64bits(text.data(), text.size());
}

std::shared_ptr<const GameMap> parse_game_map(std::string name, std::string text) {
    const std::string file_name = name + map_assets.extension;
    return make_game_map(std::move(name), std::move(text), file_name);
}

std::shared_ptr<const GameMap> load_game_map(const std::string& name_or_path) {
    const std::string path = find_map(name_or_path);
    return make_game_map(fs::path(path).stem().string(), read_file(path, max_map_bytes), path);
}

std::string find_map(const std::string& name_or_path) {
    return find_asset(map_assets, name_or_path);
}

Tuning load_tuning(const RuleChoices& choices) {
    Tuning tuning;
    tuning.move.gravity = choices.map_gravity.value_or(tuning.move.gravity);
    tuning.plane = choices.map_plane;
    std::vector<PresetFile> chain = read_preset_chain(choices.preset);
    if (choices.mode == mode_with_a_preset) {
        chain.insert(std::ranges::find_if(chain, &PresetFile::is_bundled),
                     {read_toml(find_asset(preset_assets, choices.mode)), true});
    }
    for (; !chain.empty(); chain.pop_back()) {
        for (const std::string& assignment : overrides_in(chain.back().values, {"version", "base"})) {
            apply_override(tuning, assignment);
        }
    }
    for (const std::string& assignment : choices.overrides) {
        apply_override(tuning, assignment);
    }
    try {
        check_tuning(tuning);
    } catch (const InputError& error) {
        throw InputError(fmt::format("preset {}{}: {}", printable(choices.preset),
                                     choices.overrides.empty() ? "" : " with its overrides", error.what()));
    }
    return tuning;
}

Rules load_rules(const RuleChoices& choices) {
    const std::string moves_path = choices.moves.empty() ? asset_path("moves.toml") : choices.moves;
    return {load_tuning(choices), parse_moves(read_file(moves_path, max_toml_bytes), moves_path)};
}

std::vector<std::string> bundled_maps() {
    return bundled_names(map_assets);
}

std::vector<std::string> bundled_presets() {
    return bundled_names(preset_assets);
}

}  // namespace breakwater
