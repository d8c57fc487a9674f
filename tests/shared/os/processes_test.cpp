#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "shared/os/background_worker.h"
#include "shared/os/child_process.h"
#include "shared/os/descriptor.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

TEST(ChildProcess, HasThreeStreamsAnEnvironmentAndAnExitCode) {
    ChildProcess child({"sh", "-c", "read line; echo $line $HOME; echo oops >&2; exit 3"}, {"HOME=there"});
    EXPECT_FALSE(child.wait(0));
    EXPECT_TRUE(child.write_input("hello\n"));
    EXPECT_EQ(child.wait(10), 3);
    EXPECT_EQ(child.take_output(), "hello there\n");
    EXPECT_EQ(child.take_errors(), "oops\n");
    EXPECT_FALSE(child.write_input("nobody is listening\n"));
}

TEST(ChildProcess, OutputLongerThanAPipeDoesNotDeadlock) {
    ChildProcess child({"head", "-c", "1000000", "/dev/zero"});
    EXPECT_EQ(child.wait(10), 0);
    EXPECT_EQ(child.take_output().size(), 1'000'000U);
}

TEST(ChildProcess, EndsWithTheThreadThatStartedIt) {
    std::optional<ChildProcess> child;
    std::thread([&child] {
        child.emplace(std::vector<std::string>{"sh", "-c", "echo started; exec sleep 60"});
        while (child->take_output().empty() && !child->wait(0.01)) {
        }
    }).join();
    EXPECT_EQ(child->wait(10), 128 + SIGTERM);
}

TEST(ChildProcess, AMissingProgramIsAnError) {
    EXPECT_THROW(ChildProcess({"breakwater-no-such-program"}), std::runtime_error);
}

TEST(BackgroundWorker, RunsEveryJobInOrderDespiteFailures) {
    std::vector<int> done;
    {
        BackgroundWorker worker(3);
        worker.post([&done] { done.push_back(1); });
        worker.post([] { throw std::runtime_error("a job failed on purpose"); });
        worker.post([&done] { done.push_back(2); });
    }
    EXPECT_THAT(done, ::testing::ElementsAre(1, 2));
}

TEST(BackgroundWorker, AStuckJobBlocksNeitherPostingNorLeaving) {
    std::promise<void> release;
    {
        BackgroundWorker worker(1, 0);
        EXPECT_TRUE(worker.post([released = release.get_future().share()] { released.wait(); }));
        EXPECT_FALSE(worker.post([] {}));
        EXPECT_FALSE(worker.wait_until_idle(0));
    }
    release.set_value();
}

/// Waits for a line, as flush_log() gives up soon on a busy machine.
std::string log_once_it_has(const std::string& path, std::string_view text) {
    std::string log;
    for (int tries = 0; tries < 100 && log.find(text) == std::string::npos; ++tries) {
        flush_log();
        log = file_exists(path) ? read_file(path, 10'000) : "";
    }
    return log;
}

TEST(Log, JsonLinesKeepUsersTextAsText) {
    const testing::TemporaryFolder folder;
    configure_log({.json = true, .file = folder.path("log")});
    log_debug("hidden");
    log_warning("a \"b\"\\\n\x1b\xff");
    EXPECT_THAT(log_once_it_has(folder.path("log"), "}"),
                ::testing::MatchesRegex(R"(\{"time":"[-0-9]+T[0-9:.]+Z","level":"warning",)"
                                        R"("message":"a \\"b\\"\\\\\?+"\})"
                                        "\n"));
    configure_log({});
}

TEST(Log, AStalledReaderLosesTheOldestLinesAndIsToldSo) {
    std::array<int, 2> ends{};
    ASSERT_EQ(::pipe(ends.data()), 0);
    const Descriptor reader(ends[0]);
    const Descriptor writer(ends[1]);
    const Descriptor usual(::dup(standard_error));
    ::dup2(writer.number(), standard_error);
    std::string heard;
    const auto hear = [&](std::string_view text) {
        while (!heard.ends_with(text) && wait_until_ready(std::array{reader.number()}, {}, 10)) {
            read_available(reader.number(), heard, 1U << 16U);
        }
    };
    for (int line = 0; line < 10'000; ++line) {
        log_info("line " + std::to_string(line));
    }
    hear("line 9999\n");
    log_info("{} %s");
    hear("info: {} %s\n");
    ::dup2(usual.number(), standard_error);
    const auto lost = 10'002 - std::ranges::count(heard, '\n');
    EXPECT_TRUE(heard.find("warning: " + std::to_string(lost) + " log lines could not be") != std::string::npos);
    EXPECT_TRUE(heard.ends_with("info: {} %s\n"));
}

TEST(Log, FilesRotateAndTheOldestGoes) {
    const testing::TemporaryFolder folder;
    configure_log({.file = folder.path("server.log"), .max_file_bytes = 60, .old_files = 2});
    for (const char* line : {"first", "second", "third", "fourth"}) {
        log_info(line);
    }
    EXPECT_THAT(log_once_it_has(folder.path("server.log"), "fourth"), ::testing::EndsWith("info: fourth\n"));
    EXPECT_THAT(list_folder(folder.path()), ::testing::ElementsAre("server.1.log", "server.2.log", "server.log"));
    configure_log({});
}

TEST(Log, ARotationThatFailsLosesOnlyTheLinesUntilItIsMended) {
    const testing::TemporaryFolder folder;
    const std::string path = folder.path("logs/server.log");
    configure_log({.file = path, .max_file_bytes = 200, .old_files = 2});
    log_info("first");
    log_once_it_has(path, "first");
    ASSERT_TRUE(remove_file(path) && ::rmdir(folder.path("logs").c_str()) == 0);
    folder.write("logs", "in the way");
    log_info(std::string(200, 'a'));
    log_info("fits");
    // spdlog tries each open five times.
    for (int tries = 0; tries < 3; ++tries) {
        flush_log();
    }
    remove_file(folder.path("logs"));
    log_info("mended");
    EXPECT_THAT(log_once_it_has(path, "mended"), ::testing::HasSubstr("mended"));
    configure_log({});
}

}  // namespace
}  // namespace breakwater
