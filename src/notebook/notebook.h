#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ink/stroke.h"
#include "notebook/paper.h"

namespace boru {

struct PageSize {
  double width_pt = 0;
  double height_pt = 0;

  friend bool operator==(PageSize, PageSize) = default;
};

inline constexpr PageSize kA4{595.276, 841.89};
inline constexpr PageSize kLetter{612, 792};

/// A page clips its ink, and keeps the samples that lie outside it.
struct Page {
  /// The page's corner is at (0, 0). Ink that came with no page has no size, and gets a page that fits it.
  std::optional<PageSize> size;
  Paper paper;
  /// Oldest first.
  std::vector<Stroke> strokes;

  friend bool operator==(const Page&, const Page&) = default;
};

struct Notebook {
  std::string title;
  std::vector<Page> pages;

  friend bool operator==(const Notebook&, const Notebook&) = default;
};

}  // namespace boru
