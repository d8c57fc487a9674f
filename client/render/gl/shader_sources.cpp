#include "client/render/gl/shader_sources.h"

#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "shared/text/text.h"

namespace breakwater::render {
namespace {

struct Recipe {
    std::string_view vertex;
    std::string_view fragment;  ///< Its files, in order.
    std::string_view defines;
};

/// In the order of Shader.
constexpr auto recipes = std::to_array<Recipe>({
    {"screen.vert", "noise.glsl bake_pattern.frag"},
    {"screen.vert", "noise.glsl bake_ripples.frag"},
    {"screen.vert", "noise.glsl bake_clouds.frag"},
    {"world.vert", "atmosphere.glsl lighting.glsl world.frag"},
    {"world.vert", "depth.frag"},
    {"shape.vert", "atmosphere.glsl lighting.glsl shape.frag"},
    {"shape.vert", "depth.frag"},
    {"shape.vert", "ghost.frag"},
    {"screen.vert", "atmosphere.glsl sky.frag"},
    {"water.vert", "atmosphere.glsl lighting.glsl liquid.glsl water.frag"},
    {"water.vert", "liquid.glsl water.frag", "#define BELOW\n"},
    {"water.vert", "liquid.glsl submerged.frag"},
    {"sprite.vert", "sprite.frag"},
    {"wake.vert", "wake.frag"},
    {"screen.vert", "present.frag"},
});
static_assert(recipes.size() == shader_count);

std::string file_text(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
#include "shader_table.inc"
    };
    return "#line 1\n" + std::string(files.at(name));
}

std::string stage_text(GlslDialect dialect, const std::string& defines,
                       const std::vector<std::string_view>& files) {
    const char* version = dialect == GlslDialect::web ? "#version 300 es\n" : "#version 330 core\n";
    std::string text = version + defines + file_text("globals.glsl");
    for (const std::string_view file : files) {
        text += file_text(file);
    }
    return text;
}

}  // namespace

ShaderSources sources_of(Shader shader, Quality quality, GlslDialect dialect) {
    const Recipe& recipe = recipes.at(static_cast<std::size_t>(shader));
    const std::vector<std::string_view> fragment = split_words(recipe.fragment);
    const std::string defines =
        "#define QUALITY " + std::to_string(static_cast<int>(quality)) + "\n" + std::string(recipe.defines);
    return {.name = std::string(recipe.vertex) + " with " + std::string(fragment.back()),
            .vertex = stage_text(dialect, "#define VERTEX\n", {recipe.vertex}),
            .fragment = stage_text(dialect, defines, fragment)};
}

}  // namespace breakwater::render
