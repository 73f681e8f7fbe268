#pragma once

#include "measure/level_field.h"
#include "measure/plane.h"

namespace boru::measure {

/// The paper under dark ink.
struct Paper {
  LevelField level;
  /// How much of the paper's light the writing takes away, 0 to 1.
  double ink_contrast = 0;
  /// A dark area much wider than this is taken for another surface, not for ink.
  double widest_stroke_px = 0;
};

/// What darkness is measured against. The floor keeps the grain of a black surround from counting as ink.
inline double full_light(double paper_level) { return std::max(paper_level, 64.0); }

Paper find_paper(const Grey& soft);

}  // namespace boru::measure
