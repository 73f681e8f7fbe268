#pragma once

#include <string>
#include <vector>

#include "notebook/notebook.h"

namespace boru {

/// What came of reading a file.
struct Imported {
  /// Has at least one page.
  Notebook notebook;
  /// "csv", "inkml", "xournal", "pencilkit" or "boru".
  std::string format;
  /// One line each: what was left out, and what had to be assumed.
  std::vector<std::string> warnings;
};

}  // namespace boru
