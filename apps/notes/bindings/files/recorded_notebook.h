#pragma once

#include <vector>

#include "common/js.h"
#include "notebook/notebook.h"

namespace boru::js {

/// The Records of editor.d.ts, in any order, decoded a page at a time.
class RecordedNotebook {
 public:
  explicit RecordedNotebook(const val& records);

  /// At least 1: with no records there is the blank page that the editor shows.
  std::size_t page_count() const { return std::max<std::size_t>(1, pages_.size()); }

  /// A damaged stroke is left out and counted, since a download may be the way to save the others.
  Page page(std::size_t index);
  int damaged_strokes() const { return damaged_strokes_; }

 private:
  struct PageBytes {
    val format;
    std::vector<val> strokes;
  };

  std::vector<PageBytes> pages_;
  int damaged_strokes_ = 0;
};

}  // namespace boru::js
