#pragma once

#include <vector>

#include "boru/contour.h"
#include "geometry/point.h"

namespace boru {

/// Closed: its last vertex joins its first. Ink lies on the side where `cross(edge, point - edge's start)` is
/// positive, so a shape runs clockwise as the page is seen, and a hole in it the other way.
using Polygon = std::vector<Point>;

/// Straight lines that stay within `tolerance` of the contour.
Polygon flatten(const Contour& contour, double tolerance);

}  // namespace boru
