#pragma once

#include <string>

#include "client/prediction/client.h"

namespace breakwater {

/// Finds maps among the bundled ones and in a folder of earlier downloads, which it keeps under a cap. The clients
/// of one program may share it, and then share the loaded map too. A folder that cannot be written only costs a
/// download.
class MapCache final : public MapStore {
public:
    static constexpr std::uint64_t default_max_bytes = std::uint64_t{256} << 20U;

    /// In the user's cache folder.
    MapCache();
    explicit MapCache(std::string folder, std::uint64_t max_bytes = default_max_bytes);

    std::shared_ptr<const GameMap> find(const std::string& name, std::uint64_t hash) override;
    void keep(std::shared_ptr<const GameMap> map) override;

private:
    [[nodiscard]] std::string path_of(std::uint64_t hash) const;

    /// Removes the oldest first.
    void shrink_to(std::uint64_t max_bytes) const;

    std::string folder_;
    std::uint64_t max_bytes_;
    std::shared_ptr<const GameMap> latest_;
};

}  // namespace breakwater
