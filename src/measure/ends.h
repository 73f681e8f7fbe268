#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "measure/ink_map.h"
#include "measure/outline.h"
#include "measure/width_law.h"

namespace boru::measure {

enum class EndShape : std::uint8_t {
  /// The nib's own outline.
  kCut,
  kRound,
  /// Far thinner than the pen is in that direction.
  kTapered,
  /// Too small, blurred or ragged to tell.
  kUnclear,
};

struct StrokeEnd {
  EndShape shape = EndShape::kUnclear;
  /// The nib or the circle that fits it best.
  Ellipse outline;
  /// How much of the way from a circle to the nib its shape has gone: 0 is round and 1 is cut.
  double cut_share = 0;
  /// How far it is from the better of the two, as a root mean square.
  double misfit_px = 0;
  /// How far apart the two are, likewise.
  double contrast_px = 0;
};

/// The places where an outline turns right round, each compared with `law`'s nib and with a circle.
std::vector<StrokeEnd> find_ends(const InkMap& map, const Outlines& outlines, const WidthLaw& law, double blur_px);

/// The commonest clear shape, if enough of them have it.
EndShape usual_shape(std::span<const StrokeEnd> ends);

}  // namespace boru::measure
