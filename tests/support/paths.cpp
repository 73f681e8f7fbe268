#include "support/paths.h"

namespace boru::test {

std::filesystem::path project_file(std::string_view relative) {
  return std::filesystem::path(BORU_SOURCE_DIR) / relative;
}

std::filesystem::path sample_file(std::string_view relative) { return project_file("../shared/samples") / relative; }

}  // namespace boru::test
