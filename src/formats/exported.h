#pragma once

#include <string>
#include <vector>

namespace boru {

/// A notebook in another program's format.
struct Exported {
  std::string bytes;
  /// One line each: what the format could not hold.
  std::vector<std::string> warnings;
};

}  // namespace boru
