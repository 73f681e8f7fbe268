#pragma once

#include <string>
#include <vector>

#include "measure/verdict.h"

// The evidence as SVG, for the report and the app alike. It holds no text of the user's.
namespace boru::measure {

/// Marks to lay over a part of the picture, which the host draws.
struct Overlay {
  /// On whole pixels, and inside the picture.
  Box area_px;
  std::string svg;
  std::string caption;
};

/// The whole picture, with a line across the ink at places where a width was read.
Overlay places_overlay(const Evidence& evidence, const Verdict& verdict);

/// A few of the stroke ends, in about the mix of shapes that was found, each with the outline that fits it.
std::vector<Overlay> end_overlays(const Evidence& evidence, const Verdict& verdict);

/// Width against direction, with the fitted curves. Empty if no width was read.
std::string width_chart(const Evidence& evidence, const Verdict& verdict);

/// The pen's outline; for a round pen that varies, at its thickest and its thinnest. Empty if unsure.
std::string nib_figure(const Verdict& verdict);

}  // namespace boru::measure
