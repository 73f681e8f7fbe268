#pragma once

namespace boru {

/// A position or a displacement. x runs right and y down.
struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
};

}  // namespace boru
