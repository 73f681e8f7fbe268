// gzip and ZIP. Whatever size the data claims, no more than the limit comes out.
#include "host/gzip.h"
#include "host/zip.h"
#include "target.h"

void boru::fuzz(std::string_view bytes) {
  constexpr std::size_t kMostBytes = 4096;
  const auto require_small = [](const auto& unpack) {
    require(unless_refused(unpack).value_or("").size() <= kMostBytes);
  };
  require_small([&] { return gunzip(bytes, kMostBytes); });
  if (const std::optional<Archive> archive = unless_refused([&] { return open_zip(std::string(bytes)); })) {
    for (const std::string& name : archive->names) require_small([&] { return archive->read(name, kMostBytes); });
  }
}
