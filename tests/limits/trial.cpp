#include "limits/trial.h"

#include <gtest/gtest.h>

#include "host/gzip.h"
#include "support/text.h"
#include "support/workspace.h"

namespace boru::test {
namespace {

Outcome run_capped(const Workspace& work, const Trial& trial, const std::string& memory, const std::string& time) {
  work.write("in", trial.input);
  work.write("dot.csv", "stroke,x,y\n0,0,0\n");
  // Each thread's own heap would take address space that it never uses.
  std::vector<std::string> words{"env", "MALLOC_ARENA_MAX=1", "prlimit", "--as=" + memory, "--cpu=" + time};
  words.push_back(boru_command());
  words.insert(words.end(), trial.arguments.begin(), trial.arguments.end());
  return work.run(words);
}

}  // namespace

void expect_refused(const Trial& trial, std::string_view cause) {
  const Workspace work;
  const std::vector<std::string> outputs{"out.boru", "out.csv", "out.png", "out.svg"};
  for (const std::string& output : outputs) work.write(output, "old");
  const Outcome outcome = run_capped(work, trial, "1000000000", "30");
  EXPECT_EQ(outcome.status, 2) << cause;
  EXPECT_TRUE(outcome.err.starts_with("boru: ") && outcome.err.find('\n') + 1 == outcome.err.size()) << outcome.err;
  EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
  for (const std::string& output : outputs) EXPECT_TRUE(work.read(output) == "old") << cause;
}

void expect_holds(const Limit& limit) {
  SCOPED_TRACE(limit.name);
  const Outcome outcome = run_capped(Workspace(), limit.trial_of(limit.most), "4000000000", "120");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  expect_refused(limit.trial_of(limit.most + 1), limit.cause);
}

std::string gzip_of(std::string_view start, std::string_view item, std::size_t count, std::string_view end) {
  constexpr std::size_t kInMember = 20'000;
  return gzip(start) + repeated(gzip(repeated(item, kInMember)), count / kInMember) +
         gzip(repeated(item, count % kInMember).append(end));
}

}  // namespace boru::test
