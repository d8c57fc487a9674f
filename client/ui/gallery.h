#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "client/hud/geometry.h"
#include "client/ui/image.h"

namespace breakwater::ui {

/// The pictures of maps and modes. Each is read when it is first shown, and then kept.
class Gallery {
public:
    /// Draws a bundled JPEG file behind the menu. Returns false, and draws nothing, if it cannot be read.
    bool draw(const std::string& asset, const hud::Rect& place);

    /// Those that draw() has read. In ImGui's lists each goes by its address.
    [[nodiscard]] const std::vector<std::shared_ptr<const Image>>& images() const { return images_; }

private:
    std::map<std::string, const Image*> by_asset_;  ///< Null for one that cannot be read.
    std::vector<std::shared_ptr<const Image>> images_;
};

}  // namespace breakwater::ui
