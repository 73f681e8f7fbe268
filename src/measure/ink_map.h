#pragma once

#include "measure/paper.h"
#include "measure/picture.h"
#include "measure/plane.h"

namespace boru::measure {

/// The darkness halfway between paper and ink.
inline constexpr double kEdgeDarkness = 127.5;

/// Where the ink is, whatever its colour and the light.
struct InkMap {
  Picture picture;
  int backdrop = 255;
  bool light_ink = false;
  /// The picture's luma, inverted if need be so that ink is dark.
  Grey grey;
  Paper paper;
  /// Softened, from 0 on paper to 255 on ink. The outermost pixels are 0, so every outline closes.
  Grey darkness;
  /// The median length of ink along a row: the scale of the writing.
  double typical_run_px = 0;

  bool inked(Point at_px) const { return darkness.sample(at_px) > kEdgeDarkness; }
};

InkMap find_ink(const Picture& picture);

}  // namespace boru::measure
