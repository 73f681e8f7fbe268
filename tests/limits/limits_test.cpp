// The limits of docs/limits.md. The sanitizers reserve more address space than the caps allow, hence "Slow".
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "host/zip.h"
#include "limits/trial.h"
#include "support/text.h"

namespace boru::test {
namespace {

void try_limits(bool large) {
  for (const auto list : {limits_on_other_formats, limits_on_boru_files, limits_on_options_and_output}) {
    for (const Limit& limit : list()) {
      if (limit.large != large) continue;
      fmt::print("{}: {}\n", limit.name, limit.most);
      std::fflush(stdout);
      expect_holds(limit);
    }
  }
}

TEST(LimitsSlow, TheSmallOnesHoldExactly) { try_limits(false); }
TEST(LimitsSlow, DISABLED_TheLargeOnesHoldExactly) { try_limits(true); }

TEST(LimitsSlow, SmallArchivesThatUnpackFarPastThemAreRefused) {
  expect_refused({gzip_of("<xournal>", repeated(" ", 100), 40'000'000)}, "limit of 256 MB");
  std::string zip = pack_zip(std::vector<ArchiveEntry>{{"content.xml", repeated(" ", 1000)}});
  // The unpacked size, in the entry's header and in the directory.
  zip[25] = zip[zip.find("PK\x01\x02") + 27] = '\x7F';
  expect_refused({zip}, "limit of 256 MB");

  const std::string layer = "<xournal><page width='9' height='9'><layer>";
  const std::string end = "</layer></page></xournal>";
  expect_refused({gzip_of("<ink>", "<a/>", 50'000'000)}, "XML elements");
  expect_refused({gzip_of(layer, "<stroke>0 0</stroke>", 1'000'000, end)}, "500000 strokes");
  expect_refused({gzip_of(layer + "<stroke>", "0 0 ", 50'000'000, "</stroke>" + end)}, "5000000 samples");
  expect_refused({gzip_of("<ink><trace>", "0 0,", 50'000'000, "</trace></ink>")}, "5000000 samples");
  expect_refused({gzip_of("stroke,x,y\n", "0,0,0\n", 40'000'000)}, "5000000 samples");
}

}  // namespace
}  // namespace boru::test
