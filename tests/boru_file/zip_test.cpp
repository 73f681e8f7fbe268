#include "host/zip.h"

#include <gtest/gtest.h>

#include "boru/error.h"
#include "support/workspace.h"

namespace boru::test {
namespace {

std::string small_zip() {
  return pack_zip(std::vector<ArchiveEntry>{
      {"stored", "plain", false}, {"folder/packed", std::string(200'000, 'z')}, {"empty", ""}});
}

TEST(Zip, EntriesComeBackInOrder) {
  const Archive archive = open_zip(small_zip());
  EXPECT_EQ(archive.names, (std::vector<std::string>{"stored", "folder/packed", "empty"}));
  EXPECT_EQ(archive.read("stored", 5), "plain");
  EXPECT_EQ(archive.read("folder/packed", 200'000), std::string(200'000, 'z'));
  EXPECT_EQ(archive.read("empty", 0), "");
  EXPECT_THROW(archive.read("absent", 100), Error);
  EXPECT_THROW(archive.read("folder/packed", 199'999), Error);
}

TEST(Zip, AnotherProgramReadsIt) {
  const Workspace folder;
  folder.write("a.zip", small_zip());
  const Outcome unzipped = folder.run({"unzip", "-p", "a.zip"});
  EXPECT_EQ(unzipped.status, 0) << unzipped.err;
  EXPECT_TRUE(unzipped.out == "plain" + std::string(200'000, 'z'));
}

TEST(Zip, RefusesAFalseSize) {
  constexpr std::size_t kSizeInDirectoryRecord = 24;
  for (const char high_byte : {'\0', '\x7f'}) {
    std::string bytes = pack_zip(std::vector<ArchiveEntry>{{"a", std::string(200'000, 'z')}});
    bytes[bytes.rfind("PK\1\2") + kSizeInDirectoryRecord + 2] = high_byte;
    EXPECT_THROW(open_zip(bytes).read("a", 100'000'000), Error);
  }
}

}  // namespace
}  // namespace boru::test
