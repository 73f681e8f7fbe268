// `boru convert` over an older file, cut short by a kill or a full disk. BORU_CRASH_ROUNDS sets how often.
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <poll.h>
#include <spawn.h>
#include <sys/inotify.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "boru_file/random_pages.h"
#include "support/notebooks.h"
#include "support/workspace.h"

namespace boru::test {
namespace {

using Seconds = std::chrono::duration<double>;

class ConvertCutShort : public testing::Test {
 protected:
  ConvertCutShort() {
    Notebook large;
    while (large.pages.size() < 20) large.pages.push_back(random_page(random, 50));
    new_bytes = as_boru_file(large);
    folder.write("new.boru", new_bytes);
    folder.write("old.boru", old_bytes);
  }

  static int rounds() {
    const char* asked = std::getenv("BORU_CRASH_ROUNDS");
    return asked != nullptr ? std::stoi(asked) : 6;
  }

  /// Starts the command, and kills it `delay` later: from its start, or from when it first touches the folder.
  void convert_and_kill(Seconds delay, bool from_first_touch) const {
    const int watcher = ::inotify_init1(IN_CLOEXEC);
    ASSERT_GE(::inotify_add_watch(watcher, folder.path("").c_str(), IN_CREATE | IN_MODIFY | IN_DELETE), 0);
    std::array<std::string, 4> words{boru_command(), "convert", folder.path("new.boru"), folder.path("old.boru")};
    const std::array<char*, 5> argv{words[0].data(), words[1].data(), words[2].data(), words[3].data()};
    pid_t child = 0;
    ASSERT_EQ(::posix_spawn(&child, argv[0], nullptr, nullptr, argv.data(), environ), 0);
    pollfd touched{watcher, POLLIN};
    EXPECT_TRUE(!from_first_touch || ::poll(&touched, 1, 60'000) == 1);
    std::this_thread::sleep_for(delay);
    ::kill(child, SIGKILL);
    ::waitpid(child, nullptr, 0);
    ::close(watcher);
  }

  void expect_refused(const Outcome& outcome, const std::string& cause) const {
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(outcome.err.ends_with("old.boru: cannot write: " + cause + "\n")) << outcome.err;
  }

  Random random{5};
  Workspace folder;
  std::string old_bytes = as_boru_file({"Old", {random_page(random, 3)}});
  std::string new_bytes;
};

TEST_F(ConvertCutShort, AKillLeavesTheOldFileOrTheNew) {
  const auto start = std::chrono::steady_clock::now();
  ASSERT_EQ(folder.boru({"convert", "new.boru", "old.boru"}).status, 0);
  const Seconds whole_run = std::chrono::steady_clock::now() - start;
  ASSERT_TRUE(folder.read("old.boru") == new_bytes);

  int old_kept = 0;
  for (int round = 0; round < rounds(); ++round) {
    folder.write("old.boru", old_bytes);
    // Writing is a small part of the run, so every other kill is aimed at it.
    const bool aimed = round % 2 == 0;
    convert_and_kill(random.between(0, 1) * (aimed ? Seconds(0.0005) : whole_run), aimed);
    const std::string left = folder.read("old.boru");
    ASSERT_TRUE(left == old_bytes || left == new_bytes) << "round " << round;
    old_kept += left == old_bytes ? 1 : 0;
  }
  fmt::print("{} of {} kills came before the new file took its place\n", old_kept, rounds());
}

TEST_F(ConvertCutShort, ALimitOnFileSizeLeavesTheOldFile) {
  for (int round = 0; round < rounds(); ++round) {
    const std::string limit = fmt::format("--fsize={}", 1000 + random.below(new_bytes.size() - 1000));
    expect_refused(folder.run({"prlimit", limit, boru_command(), "convert", "new.boru", "old.boru"}), "File too large");
    ASSERT_TRUE(folder.read("old.boru") == old_bytes);
  }
}

TEST_F(ConvertCutShort, AFullDiskLeavesTheOldFileAndNoOther) {
  // A small disk in memory, which only this command can see.
  const auto on_disk_of = [&](std::size_t bytes, const std::string& script) {
    return folder.run({"unshare", "--map-root-user", "--mount", "sh", "-c",
                       fmt::format("mount -t tmpfs -o size={} none disk && {}", bytes, script), boru_command()});
  };
  create_directory(folder.path("disk"));
  if (on_disk_of(4096, "true").status != 0) GTEST_SKIP() << "this user may not mount a disk in a namespace";
  for (int round = 0; round < rounds(); ++round) {
    const Outcome outcome = on_disk_of(4096 + random.below(new_bytes.size() - 4096), R"(cp old.boru disk &&
        "$0" convert new.boru disk/old.boru; status=$?; cmp old.boru disk/old.boru && ls -A disk; exit $status)");
    expect_refused(outcome, "No space left on device");
    ASSERT_EQ(outcome.out, "old.boru\n");
  }
}

}  // namespace
}  // namespace boru::test
