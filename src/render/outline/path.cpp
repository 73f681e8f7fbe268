#include "render/outline/path.h"

#include <algorithm>

#include "render/outline/cubic.h"

namespace boru {

Polygon flatten(const Contour& contour, double tolerance) {
  Polygon polygon;
  if (contour.empty()) return polygon;
  Point from = contour.back().to;
  for (const auto& [to, handles] : contour) {
    if (handles) {
      const Cubic curve(from, *handles, to);
      // A chord across 1/n of the curve strays from it by at most its acceleration / 8n².
      const double acceleration = std::max(length(curve.acceleration(0)), length(curve.acceleration(1)));
      const double steps = std::ceil(std::sqrt(acceleration / (8 * tolerance)));
      for (int step = 1; step < steps; ++step) polygon.push_back(curve.at(step / steps));
    }
    polygon.push_back(to);
    from = to;
  }
  return polygon;
}

}  // namespace boru
