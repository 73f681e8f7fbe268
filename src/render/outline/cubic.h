#pragma once

#include "render/outline/path.h"

namespace boru {

/// A cubic Bézier as a polynomial in t, which runs from 0 to 1.
class Cubic {
 public:
  Cubic(Point from, const Handles& handles, Point to)
      : constant_(from),
        linear_((handles.first - from) * 3),
        square_((handles.second - handles.first) * 3 - linear_),
        cube_(to - from - linear_ - square_) {}

  Point at(double t) const { return constant_ + (linear_ + (square_ + cube_ * t) * t) * t; }
  Point velocity(double t) const { return linear_ + (square_ * 2 + cube_ * (3 * t)) * t; }
  Point acceleration(double t) const { return square_ * 2 + cube_ * (6 * t); }

 private:
  Point constant_;
  Point linear_;
  Point square_;
  Point cube_;
};

}  // namespace boru
