#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "geometry/point.h"

namespace boru::measure {

/// One value a cell, in rows. A cell's centre lies at a half.
template <class Value>
class Plane {
 public:
  Plane() = default;
  Plane(int width, int height, const Value& fill = {})
      : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, fill) {}

  int width() const { return width_; }
  int height() const { return height_; }

  Value* row(int y) { return values_.data() + std::ptrdiff_t{y} * width_; }
  const Value* row(int y) const { return values_.data() + std::ptrdiff_t{y} * width_; }
  Value& operator()(int x, int y) { return row(y)[x]; }
  const Value& operator()(int x, int y) const { return row(y)[x]; }

  /// The cell, or the nearest one if it is outside.
  const Value& nearest(int x, int y) const { return row(std::clamp(y, 0, height_ - 1))[std::clamp(x, 0, width_ - 1)]; }

  bool holds(Point at, double margin) const {
    return at.x >= margin && at.y >= margin && at.x <= width_ - margin && at.y <= height_ - margin;
  }

  /// Interpolated between the four cells round `at`, each passed through `read` first.
  template <class Read = std::identity>
  double sample(Point at, const Read& read = {}) const {
    const double x = std::clamp(at.x - 0.5, 0.0, width_ - 1.0);
    const double y = std::clamp(at.y - 0.5, 0.0, height_ - 1.0);
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const int right = std::min(left + 1, width_ - 1);
    const auto along = [&](const Value* values) { return mix(read(values[left]), read(values[right]), x - left); };
    return mix(along(row(top)), along(row(std::min(top + 1, height_ - 1))), y - top);
  }

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Value> values_;
};

using Grey = Plane<std::uint8_t>;

}  // namespace boru::measure
