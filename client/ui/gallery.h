#pragma once

#include <map>
#include <memory>
#include <string>

#include "client/hud/geometry.h"
#include "client/ui/image.h"

namespace breakwater::ui {

/// The pictures of maps and modes. Each is read when it is first shown, and then kept.
class Gallery {
public:
    /// Draws a bundled JPEG file behind the menu. Returns false, and draws nothing, if it cannot be read.
    bool draw(const std::string& asset, const hud::Rect& place);

    /// The images that draw() has read. ImGui's draw lists use an image's address as its texture id.
    [[nodiscard]] const auto& images() const { return images_; }

private:
    std::map<std::string, std::shared_ptr<const Image>> images_;  ///< By asset. Null for one that cannot be read.
};

}  // namespace breakwater::ui
