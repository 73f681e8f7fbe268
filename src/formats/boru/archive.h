#pragma once

#include <functional>
#include <string>
#include <vector>

// A ZIP archive as the engine sees it. Each host packs and unpacks with a library of its own world.
namespace boru {

struct Archive {
  std::vector<std::string> names;
  /// One entry, unpacked. Throws Error if it is missing, damaged or larger than `most_bytes`.
  std::function<std::string(const std::string& name, std::size_t most_bytes)> read;
};

struct ArchiveEntry {
  std::string name;
  std::string bytes;
  bool compress = true;
};

}  // namespace boru
