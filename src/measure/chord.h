#pragma once

#include <optional>
#include <span>
#include <vector>

#include "measure/ink_map.h"
#include "measure/outline.h"
#include "measure/width_law.h"

namespace boru::measure {

/// A point of the ink's edge.
struct Edge {
  Point at;
  /// Unit vector out of the ink.
  Point normal;
  /// Grey levels a pixel, after smoothing by `slope_blur_px`.
  double slope = 0;
};

/// A line through the ink between two parallel edges: one reading of a stroke's width.
struct Chord {
  Edge from;
  Edge to;
  Heading heading;
  /// Square to the edges, however the chord slants.
  double width_px = 0;
  /// Chords from neighbouring points of an outline have consecutive places.
  int place = 0;

  Point middle() const { return mix(from.at, to.at, 0.5); }
  Point normal() const { return unit(from.normal - to.normal); }
};

/// The standard deviation of the Gaussian under which edges are read.
double slope_blur_px(const InkMap& map);

/// The edge at each point of the outlines. The index is the place; stretches are parted by an edge of no slope.
std::vector<Edge> edges_of(const InkMap& map, const Outlines& outlines);

/// A chord from each edge that faces a parallel one, which leaves out crossings, corners and blots.
///
/// A nib touches the two sides of its stroke at opposite points of its outline. The edges are parallel there,
/// and just one width apart, even in a tight curve. So chords run along that diameter of `nib`. For a round
/// one that is square to the stroke.
std::vector<Chord> cast_chords(const InkMap& map, std::span<const Edge> edges, const Ellipse& nib);

/// `chords` split wherever a place is missing or `continues(first, next)` fails.
template <class Continues>
std::vector<std::span<const Chord>> runs_of(std::span<const Chord> chords, const Continues& continues) {
  std::vector<std::span<const Chord>> runs;
  for (std::size_t start = 0, i = 1; i <= chords.size(); ++i) {
    if (i < chords.size() && chords[i].place == chords[i - 1].place + 1 && continues(chords[start], chords[i]))
      continue;
    runs.push_back(chords.subspan(start, i - start));
    start = i;
  }
  return runs;
}

inline double length_px(std::span<const Chord> run) { return distance(run.front().from.at, run.back().from.at); }

/// How far from `inside` the ink stops along the unit vector `way`, if it does within `most_px`.
std::optional<double> ink_reach_px(const InkMap& map, Point inside, Point way, double most_px);

}  // namespace boru::measure
