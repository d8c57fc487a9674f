// scripts/schemas, on copies of today's schemas that have one change each.
#include <gmock/gmock.h>

#include "shared/os/child_process.h"
#include "tests/compatibility/kept_files.h"

namespace breakwater::testing {
namespace {

struct SchemaEdit {
    const char* name;
    const char* file;
    const char* before;
    const char* after;
    const char* complaint;  ///< Empty if the change is allowed.
};

void PrintTo(const SchemaEdit& edit, std::ostream* out) {
    *out << edit.name;
}

class SchemaCheck : public ::testing::TestWithParam<SchemaEdit> {};

INSTANTIATE_TEST_SUITE_P(
    Each, SchemaCheck,
    ::testing::Values(
        SchemaEdit{"RemovedField", "replay.fbs", "hash: ulong;", "", "replay.fbs does not conform"},
        SchemaEdit{"ReorderedFields", "control.fbs", "offset: uint;\n    total: uint;",
                   "total: uint; offset: uint;", "control.fbs does not conform"},
        SchemaEdit{"RemovedLastField", "replay.fbs", "chat: [ChatLine];", "", "0.1.0/schemas/replay.fbs"},
        SchemaEdit{"NewRequiredField", "greeting.fbs", "\n}", "motto: string (required);}",
                   "table Greeting does not extend"},
        SchemaEdit{"GrownReplayStruct", "replay.fbs", "eye_mm: ushort;", "eye_mm: ushort; roll: short;",
                   "struct RecordedView differs"},
        SchemaEdit{"InsertedStance", "player_state.fbs", "idle,", "idle, glide,", "enum Stance"},
        SchemaEdit{"NewOptionalField", "greeting.fbs", "\n}", " motto: string; retired: int (deprecated);}", ""},
        SchemaEdit{"InsertedTerseField", "terse.fbs", "table TerseInputs {", "table TerseInputs { first: uint;",
                   ""},
        SchemaEdit{"RemovedSecondReleaseField", "replay.fbs", "status: [ubyte];", "", "0.2.0/schemas/replay.fbs"},
        SchemaEdit{"MechanicsField", "player_state.fbs", "id: ushort;", "some_new_timer: uint; id: ushort;", ""}));

TEST_P(SchemaCheck, Judges) {
    const SchemaEdit& edit = GetParam();
    const TemporaryFolder folder;
    for (const std::string& name : list_folder(source_path("schemas"), ".fbs")) {
        std::string text = read_file(source_path("schemas/" + name), max_toml_bytes);
        if (name == edit.file) {
            text.replace(text.find(edit.before), std::string_view(edit.before).size(), edit.after);
        }
        folder.write(name, text);
    }
    ChildProcess script({source_path("scripts/schemas"), folder.path()});
    EXPECT_EQ(script.wait(60), *edit.complaint == '\0' ? 0 : 1);
    EXPECT_THAT(script.take_errors(), ::testing::HasSubstr(edit.complaint));
}

}  // namespace
}  // namespace breakwater::testing
