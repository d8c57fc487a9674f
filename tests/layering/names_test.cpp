// Two types of one name mislead a reader. In one namespace they also break the one-definition rule: the linker
// silently keeps one type's inline functions for both, and memory is corrupted.
#include <gmock/gmock.h>

#include <map>
#include <optional>
#include <sstream>

#include "tests/layering/source_lines.h"

namespace breakwater::testing {
namespace {

struct TypeDefinition {
    std::string name;
    bool is_nested = false;  ///< In a class or a function.

    bool operator==(const TypeDefinition&) const = default;
};

/// It relies on clang-format, which indents what is nested and keeps a type's name on the line of its keyword.
std::optional<TypeDefinition> type_defined_on(const std::string& line) {
    std::istringstream words(line);
    std::string word;
    words >> word;
    if ((word != "struct" && word != "class" && word != "enum" && word != "union") ||
        (line.ends_with(';') && line.find('{') == std::string::npos)) {
        return std::nullopt;
    }
    while (words >> word && (word == "class" || word.starts_with("alignas(") || word.starts_with("[["))) {
    }
    if (word == "{" || word.find('<') != std::string::npos) {
        return std::nullopt;
    }
    const std::size_t owner_end = word.rfind("::");
    if (owner_end != std::string::npos) {
        return TypeDefinition{word.substr(owner_end + 2), true};
    }
    return TypeDefinition{word, line.starts_with(' ')};
}

TEST(TypeNames, DefinitionsAreToldFromOtherLines) {
    EXPECT_EQ(type_defined_on("struct Body {"), (TypeDefinition{"Body", false}));
    EXPECT_EQ(type_defined_on("enum class Want : std::uint8_t { map };"), (TypeDefinition{"Want", false}));
    EXPECT_EQ(type_defined_on("    struct Entry {"), (TypeDefinition{"Entry", true}));
    EXPECT_EQ(type_defined_on("class Server::Core final : public Base {"), (TypeDefinition{"Core", true}));
    EXPECT_EQ(type_defined_on("class Server;"), std::nullopt);
    EXPECT_EQ(type_defined_on("/// A class of its own."), std::nullopt);
}

// Nested types may share a name with each other, as their owners' names tell them apart.
TEST(TypeNames, ATypeOfANamespaceSharesItsNameWithNoOther) {
    std::map<std::string, std::vector<std::string>> files_of_name;
    std::vector<std::string> outer_names;
    for_each_source_line({"schemas", "shared", "server", "client", "tests/lab"},
                         [&](const std::string& file, const std::string& line) {
                             if (const auto type = type_defined_on(line)) {
                                 files_of_name[type->name].push_back(file);
                                 if (!type->is_nested) {
                                     outer_names.push_back(type->name);
                                 }
                             }
                         });
    ASSERT_THAT(outer_names, ::testing::Contains("Server"));
    for (const std::string& name : outer_names) {
        EXPECT_THAT(files_of_name[name], ::testing::SizeIs(1)) << "Rename all but one type that is called " << name;
    }
}

}  // namespace
}  // namespace breakwater::testing
