#include "client/ui/gallery.h"

#include <imgui.h>
#include <stb_image.h>

#include <bit>

#include "shared/os/files.h"

namespace breakwater::ui {
namespace {

std::shared_ptr<const Image> read_image(const std::string& path) {
    constexpr int channels = 4;
    Image image;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load(path.c_str(), &image.width, &image.height, nullptr, channels), stbi_image_free);
    if (!pixels) {
        return nullptr;
    }
    image.pixels.assign(pixels.get(), pixels.get() + std::ptrdiff_t{channels} * image.width * image.height);
    return std::make_shared<const Image>(std::move(image));
}

}  // namespace

bool Gallery::draw(const std::string& asset, const hud::Rect& place) {
    const auto [entry, is_new] = images_.try_emplace(asset);
    if (is_new && !asset.empty()) {
        entry->second = read_image(asset_path(asset));
    }
    if (entry->second != nullptr) {
        ImGui::GetBackgroundDrawList()->AddImage(
            std::bit_cast<ImTextureID>(reinterpret_cast<std::uintptr_t>(entry->second.get())),
            {place.low.x, place.low.y}, {place.high.x, place.high.y});
    }
    return entry->second != nullptr;
}

}  // namespace breakwater::ui
