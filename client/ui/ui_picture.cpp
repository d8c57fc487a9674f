#include "client/ui/ui_picture.h"

#include <imgui.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <vector>

namespace breakwater {

struct UiPicture::Lists {
    ImDrawData data;
    std::deque<ImDrawList> copies;
    std::vector<ImDrawList*> pointers;
    std::vector<ui::TagRange> tags;
    std::shared_ptr<const ui::Image> font;
    std::vector<std::pair<ImDrawCmd*, std::shared_ptr<const ui::Image>>> pictures;
};

UiPicture::UiPicture() : lists_(std::make_unique<Lists>()) {}

UiPicture::~UiPicture() = default;

void UiPicture::copy(const ImDrawData& source, std::span<const ui::TagRange> tags,
                     std::shared_ptr<const ui::Image> font, const ui::Gallery& gallery) {
    Lists& lists = *lists_;
    lists.data = source;
    lists.pointers.clear();
    lists.pictures.clear();
    for (int index = 0; index < source.CmdListsCount; ++index) {
        if (std::ssize(lists.copies) == index) {
            lists.copies.emplace_back(nullptr);
        }
        ImDrawList& list = lists.copies[index];
        list.CmdBuffer = source.CmdLists[index]->CmdBuffer;
        list.IdxBuffer = source.CmdLists[index]->IdxBuffer;
        list.VtxBuffer = source.CmdLists[index]->VtxBuffer;
        lists.pointers.push_back(&list);
        for (ImDrawCmd& command : list.CmdBuffer) {
            for (const auto& [asset, image] : gallery.images()) {
                if (image && command.TextureId ==
                                 std::bit_cast<ImTextureID>(reinterpret_cast<std::uintptr_t>(image.get()))) {
                    lists.pictures.emplace_back(&command, image);
                }
            }
        }
    }
#if IMGUI_VERSION_NUM >= 18973
    std::ranges::copy(lists.pointers, lists.data.CmdLists.begin());
#else
    lists.data.CmdLists = lists.pointers.data();
#endif
    lists.tags.assign(tags.begin(), tags.end());
    lists.font = std::move(font);
}

void UiPicture::place_tags(std::span<const NameTag> places) {
    const ImVec2 size = lists_->data.DisplaySize;
    for (ui::TagRange& tag : lists_->tags) {
        const auto place = std::ranges::find(places, tag.player, &NameTag::player);
        const ui::Point wanted = place == places.end() ? ui::Point{-2 * size.x, -2 * size.y}
                                                       : ui::Point{place->x * size.x, place->y * size.y};
        // Move by whole pixels, so that the letters stay sharp.
        const ui::Point shift{std::round(wanted.x - tag.anchor.x), std::round(wanted.y - tag.anchor.y)};
        for (int vertex = tag.first_vertex; vertex < tag.end_vertex; ++vertex) {
            ImVec2& position = lists_->copies.front().VtxBuffer[vertex].pos;
            position = {position.x + shift.x, position.y + shift.y};
        }
        tag.anchor = tag.anchor + shift;
    }
}

const std::shared_ptr<const ui::Image>& UiPicture::font() const {
    return lists_->font;
}

ImDrawData& UiPicture::draw_data(
    unsigned font_texture, const std::function<unsigned(const std::shared_ptr<const ui::Image>&)>& texture_of) {
    for (ImDrawList* list : lists_->pointers) {
        for (ImDrawCmd& command : list->CmdBuffer) {
            command.TextureId = std::bit_cast<ImTextureID>(std::uintptr_t{font_texture});
        }
    }
    for (const auto& [command, image] : lists_->pictures) {
        command->TextureId = std::bit_cast<ImTextureID>(std::uintptr_t{texture_of(image)});
    }
    return lists_->data;
}

}  // namespace breakwater
