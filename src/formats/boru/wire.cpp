#include "formats/boru/wire.h"

#include <fmt/core.h>

#include "formats/boru/version.h"

namespace boru::wire {

void require_known_version(Reader& reader) {
  const std::uint64_t version = reader.next() && reader.tag_and_type() == varint(kVersion) ? reader.get_uint64() : 0;
  if (version == 0) throw Error("a record has no version");
  if (version > kFileVersion) {
    throw NewerVersion(fmt::format(
        "written by a newer Boru in version {} of its format; this one reads up to version {}", version, kFileVersion));
  }
}

}  // namespace boru::wire
