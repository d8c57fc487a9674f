#include "shared/world/editor_wad.h"

#include <array>
#include <cstdint>
#include <string_view>

#include "shared/math/random.h"

namespace breakwater {
namespace {

enum class Motif : std::uint8_t { flat, speckled, blocks, bricks, planks, tiles, ribs, stripes, ripples, crossed };

/// A picture blends from `ground` to `ink`. Both are 0xRRGGBB.
struct Swatch {
    std::string_view name;
    Motif motif;
    std::uint32_t ground;
    std::uint32_t ink;
};

constexpr auto swatches = std::to_array<Swatch>({
    {"stone", Motif::blocks, 0xc4b59c, 0x7d725f},
    {"concrete", Motif::speckled, 0xcfc8ba, 0x9a9488},
    {"brick", Motif::bricks, 0xb9684c, 0xd9c8b4},
    {"tile", Motif::tiles, 0xdcebe8, 0x8fa8a6},
    {"wood", Motif::planks, 0xb98a58, 0x6a4a2a},
    {"metal", Motif::blocks, 0x8795a5, 0x566070},
    {"sand", Motif::speckled, 0xf0dcaa, 0xc0a870},
    {"grass", Motif::speckled, 0x6faa48, 0x35702a},
    {"rock", Motif::speckled, 0x8f8c8a, 0x4a4848},
    {"glass", Motif::tiles, 0x9fd8e8, 0xc8ecf4},
    {"light", Motif::flat, 0xffe9b8, 0xffffff},
    {"hazard", Motif::stripes, 0xf5c02a, 0x26282e},
    {"paint_red", Motif::flat, 0xd9453a, 0},
    {"paint_white", Motif::flat, 0xf4f1e8, 0},
    {"paint_blue", Motif::flat, 0x3874c8, 0},
    {"paint_yellow", Motif::flat, 0xf5c53a, 0},
    {"paint_green", Motif::flat, 0x4c9e5c, 0},
    {"paint_orange", Motif::flat, 0xf0873a, 0},
    {"paint_teal", Motif::flat, 0x2fa8a4, 0},
    {"paint_black", Motif::flat, 0x353a46, 0},
    {"container_red", Motif::ribs, 0xd9453a, 0},
    {"container_white", Motif::ribs, 0xf4f1e8, 0},
    {"container_blue", Motif::ribs, 0x3874c8, 0},
    {"container_green", Motif::ribs, 0x4c9e5c, 0},
    {"container_teal", Motif::ribs, 0x2fa8a4, 0},
    {"*water", Motif::ripples, 0x1f7fb0, 0x7fd0e0},
    {"*slime", Motif::ripples, 0x3f7f1a, 0xb4ee4a},
    {"*lava", Motif::ripples, 0xc03008, 0xffa52e},
    {"*teleport", Motif::ripples, 0x40208a, 0xc0a0ff},
    {"sky", Motif::crossed, 0x78b4f0, 0xffffff},
    {"clip", Motif::crossed, 0xa03060, 0xffffff},
    {"trigger", Motif::crossed, 0xe08a20, 0xffffff},
    {"skip", Motif::crossed, 0x707070, 0xffffff},
    {"ladder", Motif::planks, 0x566070, 0xf5c53a},
    {"slick", Motif::speckled, 0xbfe6f5, 0xffffff},
    {"paint_navy", Motif::flat, 0x2a3f6e, 0},
    {"concrete_white", Motif::speckled, 0xf4f1e8, 0xc0bcb0},
    {"concrete_orange", Motif::speckled, 0xf0873a, 0xb86428},
    {"concrete_navy", Motif::speckled, 0x2a3f6e, 0x18264a},
    {"tile_blue", Motif::tiles, 0x3874c8, 0x24508c},
    {"tile_teal", Motif::tiles, 0x2fa8a4, 0x1c7472},
    {"tile_black", Motif::tiles, 0x454b59, 0x26282e},
    {"glass_white", Motif::tiles, 0xe4f0f4, 0xffffff},
    {"light_blue", Motif::flat, 0x6ca4f4, 0xffffff},
    {"light_orange", Motif::flat, 0xffb070, 0xffffff},
});

constexpr int picture_size = 64;  ///< Pixels, which editors show as map units.
constexpr int mip_levels = 4;
constexpr int full_ink = 255;

bool is_joint(int x, int y, int length, int height) {
    const int stagger = y / height % 2 * length / 2;
    return y % height == 0 || (x + stagger) % length == 0;
}

int ink_at(Motif motif, int x, int y) {
    const int grain = Random(x, y).below(32);
    switch (motif) {
        case Motif::flat:
            return grain / 4;
        case Motif::speckled:
            return grain * 4;
        case Motif::blocks:
            return is_joint(x, y, 64, 32) ? full_ink : grain;
        case Motif::bricks:
            return is_joint(x, y, 16, 8) ? full_ink : grain;
        case Motif::planks:
            return is_joint(x, y, 64, 8) ? full_ink : Random(x / 16, y).below(64);
        case Motif::tiles:
            return x % 16 == 0 || y % 16 == 0 ? full_ink : 0;
        case Motif::ribs:
            return x % 8 * 8;
        case Motif::stripes:
            return (x + y) % 32 < 16 ? full_ink : 0;
        case Motif::ripples:
            return (y + (x % 32 < 16 ? x % 16 : 16 - x % 16) / 3) % 16 < 2 ? full_ink : grain;
        case Motif::crossed:
            return x == 0 || y == 0 || x == y || x + y == picture_size ? full_ink : 0;
    }
    return 0;
}

void append_little_endian(std::string& bytes, std::size_t number, int size) {
    for (int byte = 0; byte < size; ++byte) {
        bytes += static_cast<char>(number >> (8 * byte) & 0xFFU);
    }
}

void append_wad_name(std::string& bytes, std::string_view name) {
    bytes.append(name).append(16 - name.size(), '\0');
}

/// Each pixel is the mean of `step` x `step` of the full picture's. A palette index is an amount of ink.
void append_mip(std::string& bytes, Motif motif, int step) {
    for (int y = 0; y < picture_size; y += step) {
        for (int x = 0; x < picture_size; x += step) {
            int sum = 0;
            for (int sample = 0; sample < step * step; ++sample) {
                sum += ink_at(motif, x + sample % step, y + sample / step);
            }
            bytes += static_cast<char>(sum / (step * step));
        }
    }
}

std::string mip_texture(const Swatch& swatch) {
    constexpr std::size_t header_size = 40;
    std::string header;
    append_wad_name(header, swatch.name);
    append_little_endian(header, picture_size, 4);
    append_little_endian(header, picture_size, 4);
    std::string body;
    for (int level = 0; level < mip_levels; ++level) {
        append_little_endian(header, header_size + body.size(), 4);
        append_mip(body, swatch.motif, 1 << level);
    }
    append_little_endian(body, full_ink + 1, 2);
    for (std::uint32_t ink = 0; ink <= full_ink; ++ink) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            const std::uint32_t sum =
                (swatch.ground >> shift & 0xFFU) * (full_ink - ink) + (swatch.ink >> shift & 0xFFU) * ink;
            body += static_cast<char>(sum / full_ink);
        }
    }
    append_little_endian(body, 0, 2);  // Pads the lump to a multiple of four.
    return header + body;
}

}  // namespace

std::string editor_wad() {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t mip_texture_type = 0x43;
    std::string lumps;
    std::string directory;
    for (const Swatch& swatch : swatches) {
        const std::string lump = mip_texture(swatch);
        // A directory entry: the lump's offset, its stored and unpacked sizes, and its type, with no compression.
        for (const std::size_t field : {header_size + lumps.size(), lump.size(), lump.size(), mip_texture_type}) {
            append_little_endian(directory, field, 4);
        }
        append_wad_name(directory, swatch.name);
        lumps += lump;
    }
    std::string wad = "WAD3";
    append_little_endian(wad, swatches.size(), 4);
    append_little_endian(wad, header_size + lumps.size(), 4);
    return wad + lumps + directory;
}

}  // namespace breakwater
