#include "bench.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "host/files.h"

namespace boru::bench {
namespace {

struct ScratchFolder {
  ScratchFolder() { std::filesystem::create_directory(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path = std::filesystem::temp_directory_path() / fmt::format("boru-bench-{}", ::getpid());
};

}  // namespace

double time_ms(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

std::vector<Result> race(std::span<const Contender> contenders, int least_rounds) {
  constexpr double kTurnMs = 20;
  constexpr double kMostGoesInTurn = 25;
  std::vector<int> goes_in_turn;
  for (const Contender& contender : contenders) {
    goes_in_turn.push_back(static_cast<int>(std::clamp(kTurnMs / time_ms(contender.run), 1.0, kMostGoesInTurn)));
  }
  std::vector<std::vector<double>> times_ms(contenders.size());
  for (int round = 0; round < least_rounds; ++round) {
    for (std::size_t i = 0; i < contenders.size(); ++i) {
      for (int go = 0; go < goes_in_turn[i]; ++go) times_ms[i].push_back(time_ms(contenders[i].run));
    }
  }
  std::vector<Result> results;
  results.reserve(contenders.size());
  for (std::size_t i = 0; i < contenders.size(); ++i) results.push_back({contenders[i].name, median(times_ms[i])});
  return results;
}

std::optional<std::filesystem::path> sample_file(const std::string& name) {
  std::filesystem::path path = std::filesystem::path(BORU_SOURCE_DIR).parent_path() / "shared/samples" / name;
  if (std::filesystem::exists(path)) return path;
  remark("Skipped: there is no ../shared/samples/" + name);
  return std::nullopt;
}

void remark(const std::string& line) { fmt::print(stderr, "{}\n", line); }

const std::filesystem::path& scratch_folder() {
  static const ScratchFolder folder;
  return folder.path;
}

Finished run_program(const std::vector<std::string>& command) {
  const std::string output = scratch_folder() / "stdout";
  const std::string errors = scratch_folder() / "stderr";
  const std::string peak = scratch_folder() / "peak";
  // A child's peak memory starts from its parent's, so GNU time, which is small, stands between.
  std::vector<std::string> words{"time", "--format=%M", "--output=" + peak};
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  pid_t child = 0;
  const int refused = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (refused != 0) throw Error("the benchmark needs GNU time");
  int status = 0;
  ::waitpid(child, &status, 0);
  if (status != 0) throw Error(fmt::format("{} failed: {}", fmt::join(command, " "), read_file(errors)));
  return {read_file(output), std::stod(read_file(peak)) * 1024 / 1e6};
}

}  // namespace boru::bench
