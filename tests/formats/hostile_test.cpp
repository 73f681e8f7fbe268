#include <sys/stat.h>

#include "formats/limits.h"
#include "host/gzip.h"
#include "host/zip.h"
#include "reading.h"
#include "support/workspace.h"

namespace boru::test {
namespace {

TEST(BadFiles, AreToldByTheirContent) {
  EXPECT_TRUE(is_refused(" \n", "the file is empty"));
  EXPECT_TRUE(is_refused("%PDF-1.7\n", "this is a PDF"));
  EXPECT_TRUE(is_refused("\x89PNG\r\n", "this is a picture"));
  EXPECT_TRUE(is_refused("<svg/>", "its root is \"svg\""));
  EXPECT_TRUE(is_refused("Dear diary", "not ink that Boru reads"));
  EXPECT_TRUE(is_refused("<ink/><ink/>", "2 root elements"));
  EXPECT_TRUE(is_refused("<ink>\n<trace></ink>", "line 2: the XML is malformed"));
  EXPECT_TRUE(fails_with([] { notebook_inside({.names = {"ppt/ink/ink1.xml"}}); }, "unzip it and open its ink"));
}

TEST(BadFiles, EveryTruncationOfXmlAndGzipIsRefused) {
  const std::string xml = xournal_with("<stroke width='1'>0 0 1 1</stroke>");
  for (std::size_t size = 1; size < xml.size(); ++size)
    EXPECT_TRUE(is_refused(xml.substr(0, size), "cut short")) << size;
  const std::string packed = gzip(xml);
  for (std::size_t size = 2; size < packed.size(); ++size) {
    EXPECT_TRUE(fails_with([&] { gunzip(packed.substr(0, size), kMaxUnpackedBytes); }, "cut short")) << size;
  }
}

TEST(BadFiles, NoQuoteOrCommentHidesNesting) {
  for (const std::string_view level : {"<a>", "<a b='/>'>", "<a b=\"</a>\">", "<a><!--</a>-->", "<a><![CDATA[</a>]]>",
                                       "<a><?x </a> ?>", "<a=\" >", "<a b\"='/'>"}) {
    EXPECT_TRUE(is_refused(repeated(level, 100'000), "nested deeper than the limit of 64")) << level;
  }
  EXPECT_TRUE(is_refused("<!DOCTYPE ink [<!ENTITY a 'b'>]><ink>&a;</ink>", "DOCTYPE"));
}

TEST(BadFiles, NothingThatAFileNamesIsOpened) {
  const Workspace work;
  // Opening a pipe that nobody writes to would wait until the timeout.
  ASSERT_EQ(::mkfifo(work.path("pipe").c_str(), 0600), 0);
  work.write("a.xopp",
             "<!DOCTYPE xournal SYSTEM 'pipe'>" + xournal_with("<image><attachment path='pipe'/></image>",
                                                               "type='pdf' domain='absolute' filename='pipe'"));
  work.write("a.inkml", "<ink><trace contextRef='pipe#c'>0 0</trace><traceView traceDataRef='pipe#t'/></ink>");
  for (const char* name : {"a.xopp", "a.inkml"}) {
    EXPECT_EQ(work.run({"timeout", "20", boru_command(), "convert", name, "out.boru"}).status, 0) << name;
  }
}

/// The sanitizers reserve more address space than the cap allows.
class HugeFilesSlow : public testing::Test {
 protected:
  void expect_refused(std::string_view bytes, std::string_view cause) const {
    work_.write("in", bytes);
    work_.write("out.boru", "old");
    const Outcome outcome = work_.run({"prlimit", "--as=1000000000", boru_command(), "convert", "in", "out.boru"});
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_TRUE(outcome.err.starts_with("boru: in: ") && outcome.err.find('\n') + 1 == outcome.err.size())
        << outcome.err;
    EXPECT_TRUE(has_part(outcome.err, cause));
    EXPECT_EQ(work_.read("out.boru"), "old");
  }

  /// One gzip file of many members, which is quick to make.
  static std::string packed(std::string_view start, std::string_view item, std::size_t count,
                            std::string_view end = "") {
    constexpr std::size_t kInMember = 10'000;
    return gzip(start) + repeated(gzip(repeated(item, kInMember)), count / kInMember + 1) + gzip(end);
  }

 private:
  Workspace work_;
};

TEST_F(HugeFilesSlow, ArchivesThatUnpackPastTheLimit) {
  expect_refused(packed("<xournal>", repeated(" ", 100), 40'000'000), "limit of 256 MB");
  const std::vector<ArchiveEntry> entries{{"content.xml", repeated(" ", 1000)}};
  std::string zip = pack_zip(entries);
  // The unpacked size, in the entry's header and in the directory.
  zip[25] = zip[zip.find("PK\x01\x02") + 27] = '\x7F';
  expect_refused(zip, "limit");
}

TEST_F(HugeFilesSlow, TooManyOfAnything) {
  constexpr std::string_view kLayer = "<xournal><page width='9' height='9'><layer>";
  expect_refused(packed("<ink>", "<a/>", 50'000'000), "XML elements");
  expect_refused(packed("<xournal>", "<page width='9' height='9'/>", kMaxImportedPages, "</xournal>"), "10000 pages");
  expect_refused(packed(kLayer, "<stroke>0 0</stroke>", kMaxImportedStrokes, "</layer></page></xournal>"),
                 "500000 strokes");
  expect_refused(packed(std::string(kLayer) + "<stroke>", "0 0 ", 50'000'000, "</stroke></layer></page></xournal>"),
                 "5000000 samples");
  expect_refused(packed("<ink><trace>", "0 0,", 50'000'000, "</trace></ink>"), "5000000 samples");
  expect_refused(packed("stroke,x,y\n", "0,0,0\n", 40'000'000), "5000000 samples");
}

}  // namespace
}  // namespace boru::test
