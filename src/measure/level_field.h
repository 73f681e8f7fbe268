#pragma once

#include <vector>

#include "measure/plane.h"

namespace boru::measure {

/// A grey level that changes slowly across the picture, such as the paper's under uneven light.
class LevelField {
 public:
  LevelField() = default;
  LevelField(Plane<float> cells, double cell_px) : cells_(std::move(cells)), cells_per_px_(1 / cell_px) {}

  double at(Point at_px) const { return cells_.sample(at_px * cells_per_px_); }

 private:
  Plane<float> cells_;
  double cells_per_px_ = 1;
};

/// Readings of a level, taken wherever it can be seen.
class LevelReadings {
 public:
  LevelReadings(int width_px, int height_px, int cell_px);

  void add(Point at_px, double level);

  /// The median of each cell that has `least_readings`, carried smoothly across the others.
  LevelField field(std::size_t least_readings, double fallback) const;

 private:
  int cell_px_;
  Plane<std::vector<double>> cells_;
};

}  // namespace boru::measure
