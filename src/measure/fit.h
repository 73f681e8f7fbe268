#pragma once

#include <span>

#include "measure/chord.h"
#include "measure/width_law.h"

namespace boru::measure {

/// A law fitted to the widths.
struct Fit : WidthLaw {
  /// The scatter of the widths about the law: a standard deviation, taken from the median.
  double residual_px = 0;
  /// Standard errors.
  double long_error_px = 0;
  double short_error_px = 0;
  double angle_error_deg = 0;
};

/// The ellipse that the most chords agree with, roughly. There must be some.
WidthLaw guess_ellipse(std::span<const Chord> chords);

/// `start` moved to fit the chords, heedless of those that disagree with the rest.
WidthLaw refine(WidthLaw start, std::span<const Chord> chords);

/// `law`, which has been refined, with its residual and errors.
Fit assess(const WidthLaw& law, std::span<const Chord> chords);

/// Whether a chord is as near to the law as the widths of one real pen come.
bool agrees(const WidthLaw& law, const Chord& chord);

}  // namespace boru::measure
