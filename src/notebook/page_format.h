#pragma once

#include "notebook/notebook.h"

namespace boru {

/// All of a page but its strokes.
struct PageFormat {
  PageSize size = kA4;
  Paper paper;

  Box area_pt() const { return Box::at({}, size.width_pt, size.height_pt); }

  friend bool operator==(const PageFormat&, const PageFormat&) = default;
};

/// Gives a page with no size the one that fits its ink, and moves the ink onto it. It looks as it did.
void fix_size(Page& page);

}  // namespace boru
