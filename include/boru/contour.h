#pragma once

#include <optional>
#include <vector>

#include "boru/point.h"

namespace boru {

/// The two inner control points of a cubic Bézier.
struct Handles {
  Point first;
  Point second;
};

/// Starts where the one before it ends.
struct Segment {
  Point to;
  /// A straight line has none.
  std::optional<Handles> handles;
};

/// Closed: it starts where its last segment ends. A shape runs clockwise as the page is seen, and a hole
/// in it the other way.
using Contour = std::vector<Segment>;

}  // namespace boru
