#pragma once

#include <span>

#include "boru/area.h"
#include "boru/color.h"
#include "boru/image.h"
#include "boru/ink_stroke.h"

namespace boru {

struct RenderOptions {
  /// The part of the page to draw. The picture is rounded up to whole pixels.
  Area area;
  /// From 0.001 to 1000. 2 is 144 dpi.
  double px_per_pt = 2;
  /// May be translucent, or kTransparent.
  Color paper = kWhite;
  /// From 1 to 256. The pixels are the same for any number.
  int threads = 1;
};

/// Paints the strokes in order, with highlights under the other ink. Throws Error if an option is out of range,
/// the area is empty, or the picture would be too large. Several threads may call it at once.
Image render(std::span<const InkStroke> strokes, const RenderOptions& options);

}  // namespace boru
