#include "client/ui/theme.h"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "shared/os/files.h"

namespace breakwater::ui {
namespace {

/// Latin, Greek, Cyrillic and punctuation, for names, chat and the labels of keys.
constexpr std::array<ImWchar, 7> most_letters{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};

/// The large faces have only these letters, to keep the font texture small.
constexpr std::array<ImWchar, 3> ascii_letters{' ', '~', 0};
constexpr std::array<ImWchar, 3> capital_letters{' ', 'Z', 0};
constexpr std::array<ImWchar, 3> digits{'0', '9', 0};

/// In pixels. A taller face is baked at this height, and stretched.
constexpr float highest_baked_face = 220;
constexpr float highest_baked_numeral = 520;

const ImWchar* letters_of(Face face) {
    if (face == Face::numeral || face == Face::giant) {
        return face == Face::numeral ? digits.data() : capital_letters.data();
    }
    return face == Face::title ? ascii_letters.data() : most_letters.data();
}

/// Where Debian, Fedora, Arch and openSUSE keep DejaVu.
constexpr std::array font_folders{"/usr/share/fonts/truetype/dejavu/", "/usr/share/fonts/dejavu-sans-fonts/",
                                  "/usr/share/fonts/TTF/", "/usr/share/fonts/truetype/"};

void add_face(Face face, float scale, float density) {
    const hud::Font font = hud::font_of(face);
    const char* file = font.is_bold ? "DejaVuSans-Bold.ttf" : "DejaVuSans.ttf";
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = std::min(std::round(std::round(font.height * scale) * density),
                                 face == Face::numeral ? highest_baked_numeral : highest_baked_face);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    for (const std::string folder : font_folders) {
        if (const std::string path = folder + file; file_exists(path)) {
            atlas.AddFontFromFileTTF(path.c_str(), config.SizePixels, &config, letters_of(face));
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

bool has_letters(Face face, std::string_view text) {
    const auto is_baked = [face](unsigned char byte) {
        return byte >= letters_of(face)[0] && byte <= letters_of(face)[1];
    };
    return letters_of(face) == most_letters.data() || std::ranges::all_of(text, is_baked);
}

/// In the window's coordinates.
float baked_height(int index) {
    return ImGui::GetIO().Fonts->Fonts[index]->FontSize * ImGui::GetIO().FontGlobalScale;
}

}  // namespace

std::shared_ptr<const Image> apply_theme(float scale, float density) {
    apply_style(scale);
    ImGuiIO& io = ImGui::GetIO();
    io.FontGlobalScale = 1 / density;
    io.Fonts->Clear();
    // The first face becomes ImGui's default font.
    for (int face = 0; face < std::ssize(hud::face_fonts); ++face) {
        add_face(static_cast<Face>(face), scale, density);
    }
    Image image;
    unsigned char* pixels = nullptr;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &image.width, &image.height);
    image.pixels.assign(pixels, pixels + std::ptrdiff_t{4} * image.width * image.height);
    io.Fonts->ClearTexData();
    return std::make_shared<const Image>(std::move(image));
}

ImFont& baked_font(hud::Font wanted, std::string_view text) {
    int best = 0;
    float least_miss = FLT_MAX;
    for (int index = 0; index < std::ssize(hud::face_fonts); ++index) {
        const auto face = static_cast<Face>(index);
        const float height = baked_height(index);
        // Stretched letters blur sooner than shrunk ones, so stretching counts three times as much.
        const float miss = std::max(height / wanted.height - 1, 3 * (wanted.height / height - 1));
        if (miss < least_miss && hud::font_of(face).is_bold == wanted.is_bold && has_letters(face, text)) {
            best = index;
            least_miss = miss;
        }
    }
    return *ImGui::GetIO().Fonts->Fonts[best];
}

float px(float units) {
    return units * baked_height(0) / hud::font_of(Face::body).height;
}

Point window_size() {
    return {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
}

}  // namespace breakwater::ui
