#pragma once

#include <vector>

#include "measure/ink_map.h"

namespace boru::measure {

/// A stretch of the ink's edge as evenly spaced points, with the ink on the right as the picture is seen.
using Outline = std::vector<Point>;

struct Outlines {
  std::vector<Outline> stretches;
  double spacing_px = 1;
};

/// The ink's edges. Where there are more than a measurement needs, an even sample of them.
Outlines trace_outlines(const InkMap& map);

}  // namespace boru::measure
