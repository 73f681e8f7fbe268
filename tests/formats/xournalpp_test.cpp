// Beside the program itself.
#include <fmt/core.h>

#include "formats/limits.h"
#include "host/files.h"
#include "host/gzip.h"
#include "host/png.h"
#include "reading.h"
#include "render/diff.h"
#include "support/paths.h"
#include "support/workspace.h"

namespace boru::test {
namespace {

constexpr int kPeerPxPerPt = 4;

/// The top of one page, on blank paper and with only its strokes. Their text is as the file has it.
std::string strokes_alone(const std::string& xml, int page_number) {
  std::size_t at = 0;
  for (int i = 0; i < page_number; ++i) at = xml.find("<page ", at + 1);
  const std::size_t end = xml.find("</page>", at);
  std::string strokes;
  while ((at = xml.find("<stroke ", at + 1)) < end)
    strokes += xml.substr(at, xml.find("</stroke>", at) - at) + "</stroke>";
  return fmt::format(
      R"(<xournal fileversion="4"><page width="500" height="310"><background type="solid" color="white" style="plain"/><layer>{}</layer></page></xournal>)",
      strokes);
}

/// Boru's picture of one file against Xournal++'s of another.
Difference beside_xournalpp(const Workspace& work, const std::string& ours, const std::string& theirs) {
  EXPECT_EQ(work.boru({"render", ours, "-o", "boru.png", "--scale", std::to_string(kPeerPxPerPt)}).status, 0);
  const Outcome peer = work.run({"env", "HOME=" + work.path("").string(), "xournalpp", theirs, "--create-img=peer.png",
                                 fmt::format("--export-png-dpi={}", 72 * kPeerPxPerPt)});
  EXPECT_EQ(peer.status, 0) << peer.err;
  return compare(decode_png(work.read("boru.png")), decode_png(work.read("peer.png")), kWhite);
}

TEST(XournalppSlow, DrawsTheSameInkFromRealNotebooks) {
  SKIP_WITHOUT_SAMPLES();
  const Workspace work;
  for (const auto& [name, page] : {std::pair{"topology-whiteboard.xopp", 2},
                                   {"topology-poincare.xopp", 1},
                                   {"cs-notes-highlighter.xopp", 3},
                                   {"gravmag-prism.xoj", 1}}) {
    work.write("page.xopp",
               strokes_alone(gunzip(read_file(sample_file(std::string("xopp/") + name)), kMaxUnpackedBytes), page));
    const Difference difference = beside_xournalpp(work, "page.xopp", "page.xopp");
    EXPECT_GT(difference.inked_pixels, 10'000) << name;
    // Xournal++ changes width in steps where Boru sweeps, and paints each segment's soft edge over the last one's.
    EXPECT_LT(difference.structural_pixels, difference.inked_pixels / 10'000) << name;
    EXPECT_NEAR(difference.ink_excess(), 0, 0.06) << name;
  }
}

TEST(XournalppSlow, OpensWhatBoruWrites) {
  const Workspace work;
  std::string table = "stroke,x,y\n0,0,50\n";
  for (int i = 0; i < 400; ++i)
    table += fmt::format("1,{},{}\n", i / 4.0 + 9 * std::cos(i / 10.0), 20 + 12 * std::sin(i / 10.0));
  work.write("loops.csv", table);
  ASSERT_EQ(work.boru({"convert", "loops.csv", "loops.xopp", "--color", "navy"}).status, 0);
  ASSERT_EQ(work.boru({"convert", "loops.csv", "loops.boru", "--color", "navy"}).status, 0);
  EXPECT_EQ(beside_xournalpp(work, "loops.xopp", "loops.xopp").structural_pixels, 0);
  const Difference from_the_nib = beside_xournalpp(work, "loops.boru", "loops.xopp");
  EXPECT_GT(from_the_nib.inked_pixels, 5000);
  EXPECT_NEAR(from_the_nib.ink_excess(), 0, 0.05);
}

}  // namespace
}  // namespace boru::test
