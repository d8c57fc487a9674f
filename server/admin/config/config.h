// What an operator can choose. One table of options gives the flags, the file's keys and --check-config.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/modes/modes.h"
#include "shared/net/enet_transport.h"

namespace breakwater {

struct RotationEntry {
    std::string map;
    std::string mode;                   ///< Empty for the config's own.
    double minutes = 0;                 ///< 0 lasts until the mode ends the match.
    std::vector<std::string> settings;  ///< Each is KEY=VALUE.
    bool race_together = false;         ///< If true, overrides the config's own choice.
    std::optional<bool> voted_plane;    ///< `game.plane` as a vote chose it. It wins over every other source.
};

/// The rules of a match are those of its ModeOptions.
struct Config : ModeOptions {
    std::string name = "Breakwater";
    std::string bind = "0.0.0.0";
    int port = default_port;
    bool port_fallback = false;
    int max_players = 64;
    int max_spectators = 8;
    std::string password;
    bool sealed_only = false;
    std::vector<std::string> admins;  ///< Fingerprints.
    int max_per_address = 0;
    double idle_seconds = 0;
    int neighbours = default_neighbours;
    int bots = 0;
    int extra_bots = 0;
    std::string bot_skill = "normal";

    std::string map = "harbour";
    std::string mode = "sandbox";
    std::string preset = "arena";
    std::string moves;
    bool watch = false;
    int seed = 0;

    std::string data_dir;  ///< Empty for the user's own.
    std::string record;
    int record_megabytes = 1024;
    int record_folder_megabytes = 0;
    std::string stats;
    double duration = 0;
    double exit_when_empty = 0;

    std::string rcon_password;
    std::string rcon_bind = "127.0.0.1";
    std::optional<int> rcon_port;
    std::string metrics_bind = "127.0.0.1";
    std::optional<int> metrics_port;
    std::optional<int> web_port;
    std::string web_proxy;  ///< Empty for none.

    std::string log_level = "info";
    std::string log_format = "text";
    std::string log_file;
    int log_megabytes = 10;
    int log_old_files = 5;

    std::vector<RotationEntry> rotation;
    std::vector<std::string> file_settings;  ///< Each is KEY=VALUE.
    std::vector<std::string> flag_settings;

    /// The program that started the server reads its standard output, and plays on it from this machine.
    bool supervised = false;

    /// Warnings of what works but was probably not meant. They are kept here until the log is set up.
    std::vector<std::string> warnings;

    /// A path in the folder of bans, race records and replays.
    [[nodiscard]] std::string data_path(std::string_view relative) const;

    /// The rotation, or the single match if there is no rotation. Every entry has its mode filled in.
    [[nodiscard]] std::vector<RotationEntry> matches() const;

    /// The mode's options, apart from the best times and the map's hash, which the caller fills in.
    [[nodiscard]] ModeOptions mode_options() const { return *this; }
};

/// Combines a Config's address and port. Both must already have been checked.
Endpoint endpoint_at(const std::string& bind, int port);

struct Option {
    enum class Kind : std::uint8_t {
        plain,
        rule,  ///< A rule of a match, which the console may change.
        address,
        peer,    ///< The address of another program, or empty.
        path,    ///< In a file, it starts from that file's folder.
        asset,   ///< A path, or the name of something bundled.
        secret,  ///< It has no flag, as every user of a machine can read flags. It is never shown.
    };

    std::string key;
    std::variant<std::string Config::*, int Config::*, std::optional<int> Config::*, double Config::*,
                 bool Config::*, std::vector<std::string> Config::*>
        member;
    std::string value_name;
    std::string meaning;
    Kind kind = Kind::plain;
    double lowest = 0;
    double highest = 0;              ///< For text, the most bytes, or 0 for no limit.
    std::vector<std::string> words;  ///< If there are any, the value must be one of them.

    /// Such as "--max-players".
    [[nodiscard]] std::string flag() const;
    [[nodiscard]] bool is_switch() const { return std::holds_alternative<bool Config::*>(member); }

    /// Whether it holds a list of fingerprints, which are typed with commas between them.
    [[nodiscard]] bool is_list() const {
        return std::holds_alternative<std::vector<std::string> Config::*>(member);
    }

    /// Such as "a whole number from 1 to 1024". Empty if it takes any text.
    [[nodiscard]] std::string allowed() const;

    /// The option's value in `config`, as it would be typed. Empty if it is unset.
    [[nodiscard]] std::string text(const Config& config) const;

    /// Parses `typed` into `config`. Throws InputError, in which the option is called `label`.
    void set(Config& config, std::string_view typed, std::string_view label) const;
};

const std::vector<Option>& config_options();

}  // namespace breakwater
