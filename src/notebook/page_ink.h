#pragma once

#include <map>
#include <set>
#include <vector>

#include "notebook/changes.h"
#include "notebook/spatial_index.h"

namespace boru {

/// A stroke on a page, with the ink that is drawn and hit.
struct InkedStroke {
  StrokeKey key = 0;
  StrokePtr stroke;
  Ink ink;
  Box bounds;
  /// Taken off the page to be dragged, and drawn by whoever holds it.
  bool lifted = false;
};

/// A page's ink in the order of painting, divided where a new highlight would go.
struct Layers {
  /// Highlights, and all that a whiteout has been laid over.
  std::vector<const Ink*> lower;
  std::vector<const Ink*> upper;
};

/// The strokes of a page that is in memory.
class PageInk {
 public:
  explicit PageInk(const PageFormat& format) : format_(format), index_(format.area_pt()) {}
  PageInk(const PageInk&) = delete;
  PageInk& operator=(const PageInk&) = delete;

  const PageFormat& format() const { return format_; }
  void set_format(const PageFormat& format);

  /// Adds or replaces a stroke, or removes it if `stroke` is null. Returns the part of the page that may look
  /// different.
  Box put(StrokeKey key, StrokePtr stroke);
  /// Likewise.
  Box set_lifted(StrokeKey key, bool lifted);

  /// Oldest first.
  const std::map<StrokeKey, InkedStroke>& strokes() const { return strokes_; }
  const InkedStroke* find(StrokeKey key) const;
  std::vector<const InkedStroke*> touching(const Box& area_pt) const { return index_.touching(area_pt); }

  /// What must be painted to show `area_pt`. The order is that of the whole page, so neighbouring areas agree.
  Layers layers(const Box& area_pt) const;

 private:
  Box changed_by(const InkedStroke& inked) const;

  PageFormat format_;
  std::map<StrokeKey, InkedStroke> strokes_;
  std::set<StrokeKey> whiteouts_;
  SpatialIndex<InkedStroke> index_;
};

}  // namespace boru
