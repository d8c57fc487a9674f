// Mesa accepts more than the standard does, so the shaders are held to glslang, the reference compiler.
#include <gmock/gmock.h>

#include "client/render/gl/shader_sources.h"
#include "shared/os/child_process.h"
#include "shared/os/files.h"
#include "tests/support/paths.h"

namespace breakwater::render {
namespace {

std::vector<ShaderSources> every_program() {
    std::vector<ShaderSources> programs;
    for (int shader = 0; shader < shader_count; ++shader) {
        for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
            for (const GlslDialect dialect : {GlslDialect::desktop, GlslDialect::web}) {
                programs.push_back(sources_of(static_cast<Shader>(shader), quality, dialect));
            }
        }
    }
    return programs;
}

/// glslang's complaints about the program, or empty.
std::string glslang_findings(const ShaderSources& program) {
    const testing::TemporaryFolder folder;
    ChildProcess glslang({"glslangValidator", "-l", folder.write("stage.vert", program.vertex),
                          folder.write("stage.frag", program.fragment)});
    const bool passed = glslang.wait(60) == 0;
    const std::string log = glslang.take_output() + glslang.take_errors();
    return passed && log.find("WARNING") == std::string::npos ? "" : program.name + ": " + log;
}

TEST(Shaders, GlslangCompilesAndLinksEachProgramAtEachQualityForOpenGlAndWebGl) {
    if (find_program("glslangValidator").empty()) {
        GTEST_SKIP() << "needs glslangValidator, from the package glslang-tools";
    }
    for (const ShaderSources& program : every_program()) {
        EXPECT_EQ(glslang_findings(program), "");
    }
    ShaderSources too_new = sources_of(Shader::sky, Quality::low, GlslDialect::desktop);
    too_new.fragment += "float later() { return fma(1.0, 2.0, time); }\n";
    EXPECT_THAT(glslang_findings(too_new), ::testing::HasSubstr("fma"));
}

TEST(Shaders, EachFileIsInSomeProgramAndNoneCallsMod) {
    std::string all;
    for (const ShaderSources& program : every_program()) {
        all += program.vertex + program.fragment;
    }
    const std::string folder = testing::source_path("client/render/shaders/");
    for (const std::string& name : list_folder(folder)) {
        const std::string text = read_file(folder + name, 1U << 20U);
        EXPECT_NE(all.find(text), std::string::npos) << name;
        EXPECT_EQ(text.find("mod("), std::string::npos) << name << ": see wrapped_cell() in noise.glsl";
    }
}

}  // namespace
}  // namespace breakwater::render
