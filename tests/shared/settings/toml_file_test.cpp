#include "shared/settings/toml_file.h"

#include <gmock/gmock.h>

#include "tests/shared/settings/refusal.h"

namespace breakwater::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string parse_refusal(const std::string& text) {
    return refusal_of([&] { parse_toml(text, "f.toml"); });
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

TEST(TomlFile, ReadsEachKindOfValueInTheOrderOfTheFile) {
    const TomlValue file = parse_toml(
        "\xEF\xBB\xBFZeta = 2.0\r\nat = [1, -2.5, 3e1]\r\nMode = ' Race'\r\nseed = 9007199254740993\r\n"
        "[[client]]\r\non = true\r\n[[client]]\r\n",
        "f.toml");
    EXPECT_EQ(file.table()[0].key(), "zeta");
    EXPECT_EQ(file.require("zeta").whole_number(0, 2), 2);
    EXPECT_EQ(file.require("seed").whole_number(0, INT64_MAX), 9007199254740993);
    EXPECT_EQ(file.require("at").vector(100), (Vec3{1, -2.5F, 30}));
    EXPECT_EQ(file.require("mode").choice({"brawl", "race"}), 1U);
    ASSERT_EQ(file.require("client").list().size(), 2U);
    EXPECT_TRUE(file.require("client").list()[0].require("on").flag());
    EXPECT_FALSE(file.find("absent"));
}

TEST(TomlFile, ADateIsSpelledAsTomlWritesIt) {
    for (const std::string date : {"2030-01-01", "2030-01-01T18:00:00Z", "2030-01-01T18:00:00+01:00"}) {
        EXPECT_EQ(parse_toml("until = " + date, "f.toml").require("until").spelling(), date);
    }
    EXPECT_THAT(refusal_of([] { return parse_toml("name = 2030-01-01", "f.toml").require("name").text(); }),
                HasSubstr("must be text in quotes"));
}

TEST(TomlFile, TextWithoutQuotesIsToldToUseThem) {
    for (const std::string value :
         {"Friday night", "tuesday", "no limits", "Ann's", "24/7 brawl", "127.0.0.1", "~/a"}) {
        EXPECT_EQ(
            parse_refusal("\nname = " + value + " # a note\n"),
            "f.toml:2: the value of 'name' cannot be read: if it is text, put it in quotes, as in name = \"...\"");
    }
    EXPECT_THAT(parse_refusal("until = 2030-01-01\nuntil = 2031-01-01"), HasSubstr("redefine"));
}

TEST(TomlFile, ErrorsNameTheFileTheLineTheKeyAndWhatIsRight) {
    const TomlValue file = parse_toml("[net]\nloss = 5\nname = 3\nlatncy = nan\n", "f.toml");
    const TomlValue net = file.require("net");
    EXPECT_EQ(refusal_of([&] { return net.require("loss").number(0, 1); }),
              "f.toml:2: 'net.loss' must be a number from 0 to 1, not 5");
    EXPECT_EQ(refusal_of([&] { return net.require("name").text(); }),
              "f.toml:3: 'net.name' must be text in quotes, not 3");
    EXPECT_THAT(refusal_of([&] { return net.require("latncy").number(0, 1); }), HasSubstr("not nan"));
    EXPECT_EQ(refusal_of([&] { net.allow_only({"loss", "name", "latency"}); }),
              "f.toml:4: unknown key 'net.latncy' (did you mean 'latency'?)");
    EXPECT_EQ(refusal_of([&] { return net.require("port"); }), "f.toml:1: 'net' needs 'port'");
    EXPECT_THAT(refusal_of([&] { return net.list(); }), HasSubstr("[[double brackets]]"));
    EXPECT_THAT(parse_refusal("a = 1\nb = = 2\n"), StartsWith("f.toml:2: "));
}

TEST(TomlFile, SpellingsOfOneTableMergeButOfOneValueConflict) {
    EXPECT_EQ(parse_toml("[Swim]\na = 1\n[swim]\nb = 2\n", "f.toml").require("swim").table().size(), 2U);
    EXPECT_EQ(parse_refusal("[Swim]\nA = 1\n[swim]\na = 2\n"), "f.toml:4: 'swim.a' is already set on line 2");
}

TEST(TomlFile, AKeyInCapitalsKeepsItsLineAndOutlivesItsFile) {
    const TomlValue net = parse_toml("\n[Net]\nLoss = 5\n[[Net.Hop]]\nAt = [\n1]\n", "f.toml").require("net");
    EXPECT_EQ(net.line(), 2);
    EXPECT_EQ(refusal_of([&] { return net.require("loss").flag(); }),
              "f.toml:3: 'net.loss' must be true or false, not 5");
    EXPECT_EQ(net.require("hop").line(), 4);
    EXPECT_EQ(net.require("hop").list()[0].require("at").list()[0].line(), 6);
}

TEST(TomlFile, ANumberHasOneSpellingAndAWholeOneIsExact) {
    const auto value = [](const std::string& typed) { return parse_toml("a = " + typed, "f.toml").require("a"); };
    for (const char* sixteen : {"16", "+16.0", "1.6e1", "0x10", "0o20", "0b1_0000"}) {
        EXPECT_EQ(value(sixteen).spelling(), "16");
        EXPECT_EQ(value(sixteen).whole_number(0, 16), 16);
    }
    EXPECT_EQ(value("0.10").spelling(), "0.1");
    for (const char* other : {"1.5", "1e300", "nan", "true", "'1'"}) {
        EXPECT_THAT(refusal_of([&] { return value(other).whole_number(0, INT64_MAX); }), HasSubstr("whole number"));
    }
}

TEST(TomlFile, WrittenTextReadsBack) {
    EXPECT_EQ(toml_string("Zo\xC3\xAB's \"a\\b\"\n"), "\"Zo\xC3\xAB's \\\"a\\\\b\\\"?\"");
    for (const std::string text : {"", "\\", "'''", "\xC2\xA0\xE3\x80\x80", "\xF0\x9F\x8C\x8A"}) {
        EXPECT_EQ(parse_toml("a = " + toml_string(text), "f.toml").require("a").text(), text);
    }
}

TEST(TomlFile, ANewerVersionIsRefused) {
    EXPECT_THAT(refusal_of([] { parse_toml("version = 2", "f.toml").check_version(1); }), HasSubstr("version 2"));
}

TEST(TomlFile, DotsAreFreeInStringsAndCommentsButHideNoKey) {
    const std::string dots(200, '.');
    for (const std::string& value : {'"' + dots + '"', "'" + dots + "\\'", R"("\")" + dots + '"', "1 # '" + dots,
                                     "\"\"\"\n\"" + dots + R"("""")", "'''" + dots + "'''''", std::string("''")}) {
        EXPECT_EQ(parse_refusal("a = " + value + "\n"), "accepted") << value;
        EXPECT_THAT(parse_refusal("a = " + value + "\n" + repeated("'#'.\"\".", 99'000) + "b = 1"),
                    HasSubstr("dots"))
            << value;
    }
}

TEST(TomlFile, SizeAndNestingAreBounded) {
    EXPECT_THAT(parse_refusal(std::string(max_toml_bytes + 1, '\n')), HasSubstr("bytes long"));
    EXPECT_THAT(parse_refusal(repeated("a.", 400'000) + "a = 1"), HasSubstr("dots"));
    EXPECT_THAT(parse_refusal(repeated("a.", 20) + "a = 1"), HasSubstr("nest"));
    EXPECT_THAT(parse_refusal("a = " + repeated("[", 100'000)), HasSubstr("nest"));
    EXPECT_THAT(parse_refusal(repeated(repeated("a.", 127) + "a = [\n{", 120) + repeated("}]", 120)),
                HasSubstr("nest"));
    EXPECT_THAT(parse_refusal(repeated("k", 1000) + " = 1"), HasSubstr("a key is over"));
}

TEST(TomlFile, AKeysControlCharactersDoNotReachTheMessage) {
    EXPECT_THAT(refusal_of([] { parse_toml(R"("a\u001b\nb" = 1)", "f.toml").allow_only({"x"}); }),
                HasSubstr("'a??b'"));
}

}  // namespace
}  // namespace breakwater::testing
