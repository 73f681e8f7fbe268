#pragma once

#include <optional>
#include <vector>

#include "measure/chord.h"
#include "measure/ends.h"
#include "measure/fit.h"
#include "measure/picture.h"

namespace boru::measure {

/// What a picture shows, before any verdict. Places are in its pixels.
struct Evidence {
  int width_px = 0;
  int height_px = 0;
  /// Square to the strokes, as a round pen is measured.
  std::vector<Chord> square_chords;
  /// Between the points at which the fitted nib touches the strokes' sides.
  std::vector<Chord> nib_chords;
  /// The distance along an edge from one chord to the next.
  double spacing_px = 1;
  /// How many points of the ink's edge were tried, ruling aside.
  std::size_t edge_count = 0;
  Fit ellipse;
  Fit round;
  Fit power;
  std::vector<StrokeEnd> ends;
  /// How much the width changes along a typical straight stretch, as a share of it.
  std::optional<double> width_drift;
  Color color = kBlack;
  double blur_px = 0;
};

/// Has no chords if the picture has no strokes.
Evidence gather_evidence(const Picture& picture);

}  // namespace boru::measure
