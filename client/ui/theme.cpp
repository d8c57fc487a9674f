#include "client/ui/theme.h"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "client/render/frame.h"
#include "shared/os/files.h"

namespace breakwater::ui {
namespace {

constexpr float body_height = 16;

/// Latin, Greek, Cyrillic and punctuation, for names, chat and the labels of keys.
constexpr std::array<ImWchar, 7> most_letters{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};
constexpr std::array<ImWchar, 3> capital_letters{'A', 'Z', 0};

struct FaceFacts {
    const char* file;
    float height;
    const ImWchar* letters;
};

/// In the order of Face.
constexpr auto face_facts = std::to_array<FaceFacts>({
    {"DejaVuSans.ttf", body_height, most_letters.data()},
    {"DejaVuSans.ttf", 14, most_letters.data()},
    {"DejaVuSans-Bold.ttf", body_height, most_letters.data()},
    {"DejaVuSans-Bold.ttf", 27, most_letters.data()},
    {"DejaVuSans-Bold.ttf", 46, capital_letters.data()},
});

/// Where Debian, Fedora, Arch and openSUSE keep DejaVu.
constexpr std::array font_folders{"/usr/share/fonts/truetype/dejavu/", "/usr/share/fonts/dejavu-sans-fonts/",
                                  "/usr/share/fonts/TTF/", "/usr/share/fonts/truetype/"};

void add_face(const FaceFacts& face, float pixels_per_unit) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = std::round(face.height * pixels_per_unit);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    for (const std::string folder : font_folders) {
        if (const std::string path = folder + face.file; file_exists(path)) {
            atlas.AddFontFromFileTTF(path.c_str(), config.SizePixels, &config, face.letters);
            return;
        }
    }
    atlas.AddFontDefault(&config);
}

void apply_style(float scale) {
    ImGuiStyle style;
    style.WindowBorderSize = 0;
    style.WindowPadding = {0, 0};
    style.ItemSpacing = {0, 0};
    style.ScrollbarSize = 8;
    style.ScaleAllSizes(scale);
    for (const ImGuiCol clear : {ImGuiCol_FrameBg, ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight}) {
        style.Colors[clear] = {};
    }
    style.Colors[ImGuiCol_Text] = ImColor(ink);
    style.Colors[ImGuiCol_ScrollbarGrab] = ImColor(groove);
    style.Colors[ImGuiCol_TextSelectedBg] = ImColor(faded(accent, 0.35F));
    ImGui::GetStyle() = style;
}

}  // namespace

Colour faded(Colour colour, float share) {
    const float opacity = static_cast<float>(colour >> 24U) * std::clamp(share, 0.0F, 1.0F);
    return (colour & 0xFFFFFFU) | static_cast<Colour>(opacity) << 24U;
}

Colour colour_of(EntityId player) {
    // Toward white, so that a dark shirt still makes a name that can be read.
    const auto [red, green, blue] = player_colour(player);
    return ImColor(0.3F + 0.7F * red, 0.3F + 0.7F * green, 0.3F + 0.7F * blue);
}

float layout_scale(int window_width, int window_height) {
    // In steps, so that dragging a window's edge seldom redraws the fonts.
    constexpr float steps = 8;
    const float fit = std::min(static_cast<float>(window_width) / 1000, static_cast<float>(window_height) / 600);
    return std::clamp(std::floor(fit * steps) / steps, 0.75F, 4.0F);
}

std::shared_ptr<const FontImage> apply_theme(float scale, float density) {
    apply_style(scale);
    ImGuiIO& io = ImGui::GetIO();
    io.FontGlobalScale = 1 / density;
    io.Fonts->Clear();
    for (const FaceFacts& face : face_facts) {
        add_face(face, scale * density);
    }
    FontImage image;
    unsigned char* pixels = nullptr;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &image.width, &image.height);
    image.pixels.assign(pixels, pixels + std::ptrdiff_t{4} * image.width * image.height);
    io.Fonts->ClearTexData();
    return std::make_shared<const FontImage>(std::move(image));
}

ImFont* font_of(Face face) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)];
}

float height_of(Face face) {
    return font_of(face)->FontSize * ImGui::GetIO().FontGlobalScale;
}

float px(float units) {
    return units * height_of(Face::body) / body_height;
}

Point window_size() {
    return {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
}

}  // namespace breakwater::ui
