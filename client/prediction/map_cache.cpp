#include "client/prediction/map_cache.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "shared/os/files.h"
#include "shared/os/log.h"

namespace breakwater {
namespace {

/// Even a tiny file takes a block of the disk, so the cap bounds their number too.
std::uint64_t room_for(std::uint64_t bytes) {
    constexpr std::uint64_t block = 4096;
    return (bytes / block + 1) * block;
}

}  // namespace

MapCache::MapCache() : MapCache(user_cache_path("maps")) {}

MapCache::MapCache(std::string folder, std::uint64_t max_bytes)
    : folder_(std::move(folder)), max_bytes_(max_bytes) {}

std::string MapCache::path_of(std::uint64_t hash) const {
    return fmt::format("{}/{:016x}.map", folder_, hash);
}

std::shared_ptr<const GameMap> MapCache::find(const std::string& name, std::uint64_t hash) {
    if (latest_ && latest_->hash == hash) {
        return latest_;
    }
    for (const std::string& path : {asset_path("maps/" + name + ".map"), path_of(hash)}) {
        try {
            std::string text = file_exists(path) ? read_file(path, max_map_bytes) : "";
            if (map_hash(text) == hash) {
                return latest_ = parse_game_map(name, std::move(text));
            }
        } catch (const std::runtime_error& error) {
            log_warning(error.what());
        }
    }
    return nullptr;
}

void MapCache::keep(std::shared_ptr<const GameMap> map) {
    latest_ = std::move(map);
    const std::uint64_t needed = room_for(latest_->text.size());
    if (needed > max_bytes_) {
        return;
    }
    shrink_to(max_bytes_ - needed);
    try {
        write_file_atomically(path_of(latest_->hash), latest_->text);
    } catch (const std::runtime_error& error) {
        log_warning(fmt::format("the map will be downloaded again next time: {}", error.what()));
    }
}

void MapCache::shrink_to(std::uint64_t max_bytes) const {
    std::vector<std::tuple<std::int64_t, std::uint64_t, std::string>> files;
    for (const std::string& name : list_folder(folder_, ".map")) {
        if (const std::optional<FileStamp> stamp = file_stamp(folder_ + "/" + name)) {
            files.emplace_back(stamp->modified_ns, stamp->bytes, folder_ + "/" + name);
        }
    }
    std::ranges::sort(files, std::greater());
    std::uint64_t total = 0;
    for (const auto& [modified, bytes, path] : files) {
        total += room_for(bytes);
        if (total > max_bytes) {
            remove_file(path);
        }
    }
}

}  // namespace breakwater
