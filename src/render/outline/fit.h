#pragma once

#include "render/outline/path.h"

namespace boru {

/// Few curves and lines that stay within `tolerance` of the polygon, as it does of them. They keep its
/// corners, and meet smoothly elsewhere. Empty if the polygon is a mere speck beside the tolerance.
Contour fit_curves(const Polygon& polygon, double tolerance);

}  // namespace boru
