#pragma once

#include <optional>
#include <vector>

#include "geometry/point.h"

namespace boru {

/// Closed: its last vertex joins its first. Ink lies on the side where `cross(edge, point - edge's start)` is
/// positive, so a shape runs clockwise as the page is seen, and a hole in it the other way.
using Polygon = std::vector<Point>;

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

/// Closed: it starts where its last segment ends. It runs as a Polygon does.
using Contour = std::vector<Segment>;

/// Straight lines that stay within `tolerance` of the contour.
Polygon flatten(const Contour& contour, double tolerance);

}  // namespace boru
