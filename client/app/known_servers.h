#pragma once

#include <string>

namespace breakwater {

constexpr int known_servers_version = 1;

/// The key that each server had when it was last joined, in a file that all the user's windows share. A file that
/// cannot be read is logged, and is never written over.
class KnownServers {
public:
    explicit KnownServers(std::string path) : path_(std::move(path)) {}

    /// The fingerprint for "ADDRESS:PORT", or empty.
    [[nodiscard]] std::string key_of(const std::string& server) const;

    /// Past 1,000 servers, the one that was added longest ago is forgotten.
    void remember(const std::string& server, const std::string& key) const;

private:
    std::string path_;
};

}  // namespace breakwater
