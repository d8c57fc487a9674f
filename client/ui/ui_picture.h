#pragma once

#include <functional>
#include <memory>
#include <span>

#include "client/render/frame.h"
#include "client/ui/gallery.h"
#include "client/ui/imgui_surface.h"
#include "client/ui/theme.h"

struct ImDrawData;

namespace breakwater {

/// A copy of one frame of the interface, which another thread may draw. ImGui counts its allocations without a
/// lock, so only the main thread may make, fill or destroy one.
class UiPicture {
public:
    UiPicture();
    ~UiPicture();

    void copy(const ImDrawData& source, std::span<const ui::TagRange> tags, std::shared_ptr<const ui::Image> font,
              const ui::Gallery& gallery);

    /// Moves the name tags to where the latest frame put their players, so that they do not lag when the view
    /// turns.
    void place_tags(std::span<const NameTag> places);

    /// Null before the first copy().
    [[nodiscard]] const std::shared_ptr<const ui::Image>& font() const;

    /// The data for ImGui's back end. `font_texture` is the font's OpenGL texture, and `texture_of` gives each
    /// picture's.
    ImDrawData& draw_data(unsigned font_texture,
                          const std::function<unsigned(const std::shared_ptr<const ui::Image>&)>& texture_of);

private:
    struct Lists;
    std::unique_ptr<Lists> lists_;
};

}  // namespace breakwater
