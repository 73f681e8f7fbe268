#pragma once

#include "geometry/box.h"
#include "geometry/point.h"

namespace boru {

/// The image of the unit circle, stretched along and across `axis`.
struct Ellipse {
  Point centre;
  /// Unit vector along the long radius.
  Point axis{1, 0};
  double long_radius = 0;
  double short_radius = 0;

  Point across() const { return {-axis.y, axis.x}; }

  /// Where a point of the unit circle lands.
  Point map(Point on_circle) const {
    return centre + axis * (long_radius * on_circle.x) + across() * (short_radius * on_circle.y);
  }

  /// How far the outline reaches from the centre along the unit vector `normal`.
  double reach(Point normal) const { return length(stretched(normal)); }

  /// The point of the outline that faces `normal`.
  Point facing(Point normal) const { return map(unit(stretched(normal))); }

  Box bounds() const {
    const Point half{reach({1, 0}), reach({0, 1})};
    return Box::at(centre - half, 2 * half.x, 2 * half.y);
  }

 private:
  Point stretched(Point normal) const {
    return {long_radius * dot(normal, axis), short_radius * dot(normal, across())};
  }
};

}  // namespace boru
