#pragma once

#include "geometry/box.h"
#include "geometry/point.h"
#include "geometry/portable_math.h"

namespace boru {

/// A turn, an even scaling and a move. No shear or mirror: these are the maps that keep a nib's shape.
struct Transform {
  /// Where the unit vector (1, 0) goes.
  Point x_axis{1, 0};
  Point offset;

  static Transform move(Point by) { return {.offset = by}; }
  static Transform about(Point centre, double scale, double angle_deg) {
    return move(Point{} - centre).then({.x_axis = direction(angle_deg) * scale, .offset = centre});
  }

  double scale() const { return length(x_axis); }

  /// Turns and scales a displacement.
  Point turn(Point v) const { return {x_axis.x * v.x - x_axis.y * v.y, x_axis.y * v.x + x_axis.x * v.y}; }
  Point operator()(Point p) const { return turn(p) + offset; }

  /// This transform, followed by `next`.
  Transform then(const Transform& next) const { return {next.turn(x_axis), next(offset)}; }
  Transform inverse() const {
    const Transform back{.x_axis = Point{x_axis.x, -x_axis.y} / dot(x_axis, x_axis)};
    return {back.x_axis, back.turn(Point{} - offset)};
  }

  friend bool operator==(const Transform&, const Transform&) = default;
};

/// Where `box` goes under a transform that does not turn.
inline Box mapped(const Box& box, const Transform& by) {
  if (box.empty()) return box;
  const Point first = by(box.corner());
  const Point last = by({box.right, box.bottom});
  return {first.x, first.y, last.x, last.y};
}

}  // namespace boru
