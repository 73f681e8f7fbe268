#pragma once

#include <vector>

#include "ink/ink.h"
#include "render/outline/path.h"

namespace boru {

/// Leaves room within 0.05 pt for a file to round its numbers to 0.01 pt.
inline constexpr double kOutlineTolerancePt = 0.04;

/// The edge of a stroke's ink: one path, to be filled by the nonzero rule.
struct Outline {
  /// Round the outside of each piece and round each of its holes, with no edges inside the ink. Contours
  /// overlap only where pieces do, or where a stroke crosses itself too often to be worth untangling.
  std::vector<Contour> contours;
  /// How far they may be from the true edge: as asked for, but less for thin ink, whose weight would show it, and more
  /// for a giant nib.
  double tolerance_pt = 0;
};

/// Three stages: polygons round the nib's sweep (sweep.h), their union (union.h), and curves along that (fit.h).
Outline outline_of(const Ink& ink, double tolerance_pt = kOutlineTolerancePt);

}  // namespace boru
