#include "outline/true_ink.h"

#include <algorithm>

namespace boru::test {
namespace {

constexpr double kSpacingPt = 0.01;

/// By bisection on the quarter of the ellipse that faces the point, where the distance has one minimum.
double distance_to_edge(double a, double b, Point point) {
  Point low{1, 0};
  Point high{0, 1};
  Point nearest;
  for (int round = 0; round < 20; ++round) {
    const Point middle = unit(low + high);
    nearest = {a * middle.x, b * middle.y};
    (dot(point - nearest, {-a * middle.y, b * middle.x}) > 0 ? low : high) = middle;
  }
  return distance(point, nearest);
}

}  // namespace

TrueInk::TrueInk(const Ink& ink) {
  for (const std::vector<Stamp>& piece : ink.pieces) {
    for (std::size_t i = 0; i < piece.size(); ++i) {
      const Stamp& from = piece[ink.swept && i > 0 ? i - 1 : i];
      const double steps = std::max(1.0, std::ceil(distance(from.position(), piece[i].position()) / kSpacingPt));
      for (int step = 1; step <= steps; ++step) nibs_.push_back(ink.nib.at(mix(from, piece[i], step / steps)));
    }
  }
}

double TrueInk::signed_distance_pt(Point point, double range_pt) const {
  double least = range_pt;
  for (const Ellipse& nib : nibs_) {
    const Point offset = point - nib.centre;
    const Point local{std::abs(dot(offset, nib.axis)), std::abs(dot(offset, nib.across()))};
    const double radius = length({local.x / nib.long_radius, local.y / nib.short_radius});
    // The edge is at least this far, and at most this deep.
    if ((radius - 1) * (radius > 1 ? nib.short_radius : nib.long_radius) >= least) continue;
    least = std::min(least, std::copysign(distance_to_edge(nib.long_radius, nib.short_radius, local), radius - 1));
    if (least < -range_pt) break;
  }
  return least;
}

int winding_number(std::span<const Polygon> polygons, Point point) {
  int winding = 0;
  for (const Polygon& polygon : polygons) {
    Point from = polygon.back();
    for (const Point to : polygon) {
      const bool rises = to.y > point.y;
      if (rises != (from.y > point.y) && rises == (cross(to - from, point - from) > 0)) winding += rises ? 1 : -1;
      from = to;
    }
  }
  return winding;
}

}  // namespace boru::test
