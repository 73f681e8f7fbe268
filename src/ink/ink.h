#pragma once

#include <span>
#include <vector>

#include "geometry/box.h"
#include "ink/stamp.h"
#include "ink/stroke.h"

namespace boru {

/// A stroke ready to draw, outline or hit: its stamps, cut and transformed, in page points.
struct Ink {
  Nib nib;
  Color color = kBlack;
  Role role = Role::kInk;
  /// Whether the nib is swept from each stamp of a piece to the next, or only placed at each.
  bool swept = true;
  /// What the eraser has left; none is empty. Coverage is taken once over all of them.
  std::vector<std::vector<Stamp>> pieces;
};

Ink ink_of(const Stroke& stroke);

/// As above, from `stamps` that were already built from the stroke's samples and brush.
Ink ink_of(const Stroke& stroke, std::vector<Stamp> stamps);

/// The nib turns and scales with the path.
void transform(Ink& ink, const Transform& by);

/// The smallest box round all of the ink.
Box bounds(const Ink& ink);

/// The length of the path that the nib's centre follows.
double path_length_pt(const Ink& ink);

/// The classic form of the same ink: separate stamps, `spacing_pt` apart along the path.
Ink stamped(const Ink& ink, double spacing_pt);

}  // namespace boru
