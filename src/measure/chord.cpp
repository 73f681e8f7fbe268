#include "measure/chord.h"

#include <array>

#include "measure/statistics.h"

namespace boru::measure {
namespace {

constexpr double kMostSlopeBlurPx = 1.6;
constexpr int kMostTaps = 13;
// cos 14°.
constexpr double kLeastParallel = 0.97;
// The two sides of a stroke are about as sharp as each other; the side of a shadow is not.
constexpr double kLeastSlopeRatio = 0.6;

/// A Gaussian and its derivative, at the pixels round one coordinate.
struct Taps {
  int first;
  int count;
  std::array<double, kMostTaps> weight{};
  std::array<double, kMostTaps> slope{};

  Taps(double at, double blur_px) {
    const int reach = static_cast<int>(std::ceil(3.2 * blur_px));
    first = static_cast<int>(at) - reach;
    count = 2 * reach + 1;
    const double start = first + 0.5 - at;
    // Each weight is the last one times a factor that itself shrinks evenly, which saves an exp a tap.
    const double falloff = -0.5 / squared(blur_px);
    const double shrink = std::exp(2 * falloff);
    double factor = std::exp(falloff * (2 * start + 1));
    double height = 1;
    double sum = 0;
    double moment = 0;
    for (int i = 0; i < count; ++i, height *= factor, factor *= shrink) {
      weight[i] = height;
      sum += height;
      moment += height * i;
    }
    for (int i = 0; i < count; ++i) {
      weight[i] /= sum;
      slope[i] = weight[i] * (i - moment / sum) / squared(blur_px);
    }
  }
};

/// Has no slope if it is too near the picture's border to be read.
Edge edge_at(const InkMap& map, Point at) {
  const Taps across(at.x, slope_blur_px(map));
  const Taps down(at.y, slope_blur_px(map));
  if (!map.grey.holds(at, across.count / 2.0 + 1)) return {.at = at};
  Point gradient;
  for (int j = 0; j < down.count; ++j) {
    const std::uint8_t* row = map.grey.row(down.first + j) + across.first;
    double level = 0;
    double slope = 0;
    for (int i = 0; i < across.count; ++i) {
      level += across.weight[i] * row[i];
      slope += across.slope[i] * row[i];
    }
    gradient = gradient + Point{slope * down.weight[j], level * down.slope[j]};
  }
  return {at, unit(gradient), length(gradient)};
}

std::optional<Chord> cast(const InkMap& map, const Edge& from, const Ellipse& nib) {
  if (from.slope == 0) return std::nullopt;
  const Point way = unit(nib.centre - nib.facing(from.normal));
  // Half a pixel under the edge, however the chord slants.
  const Point inside = from.at + way * (0.5 / -dot(way, from.normal));
  if (!map.inked(inside)) return std::nullopt;
  const std::optional<double> reach_px = ink_reach_px(map, inside, way, map.paper.widest_stroke_px);
  if (!reach_px) return std::nullopt;

  Chord chord{.from = from, .to = edge_at(map, inside + way * *reach_px)};
  const auto [gentle, steep] = std::minmax(chord.from.slope, chord.to.slope);
  if (-dot(from.normal, chord.to.normal) < kLeastParallel || gentle < kLeastSlopeRatio * steep) return std::nullopt;
  chord.heading = Heading::across(chord.normal());
  chord.width_px = dot(from.at - chord.to.at, chord.normal());
  return chord.width_px > 0 ? std::optional(chord) : std::nullopt;
}

}  // namespace

double slope_blur_px(const InkMap& map) { return std::clamp(map.typical_run_px / 12, 0.9, kMostSlopeBlurPx); }

std::optional<double> ink_reach_px(const InkMap& map, Point inside, Point way, double most_px) {
  double last = map.darkness.sample(inside);
  for (int step = 1; step <= most_px; ++step) {
    const double darkness = map.darkness.sample(inside + way * step);
    if (darkness < kEdgeDarkness) return step - (kEdgeDarkness - darkness) / (last - darkness);
    last = darkness;
  }
  return std::nullopt;
}

std::vector<Edge> edges_of(const InkMap& map, const Outlines& outlines) {
  std::vector<Edge> edges;
  for (const Outline& stretch : outlines.stretches) {
    for (const Point at : stretch) edges.push_back(edge_at(map, at));
    edges.emplace_back();
  }
  return edges;
}

std::vector<Chord> cast_chords(const InkMap& map, std::span<const Edge> edges, const Ellipse& nib) {
  std::vector<Chord> all;
  for (std::size_t place = 0; place < edges.size(); ++place) {
    if (const std::optional<Chord> chord = cast(map, edges[place], nib)) {
      all.push_back(*chord);
      all.back().place = static_cast<int>(place);
    }
  }
  // Along a stroke the chords travel. At a corner they are parallel only in passing; in a disc they turn on the spot.
  std::vector<Chord> chords;
  for (const std::span<const Chord> run : runs_of(all, [](const Chord&, const Chord&) { return true; })) {
    const double least_px = 0.2 * run[run.size() / 2].width_px;
    const auto has_moved = [&](const Chord& chord) {
      return distance(run.front().middle(), chord.middle()) > least_px;
    };
    if (std::ranges::any_of(run, has_moved)) chords.insert(chords.end(), run.begin(), run.end());
  }
  return chords;
}

}  // namespace boru::measure
