#include "formats/vector/tight_bends.h"

#include <algorithm>
#include <utility>

namespace boru {
namespace {

/// At just under 300 dpi.
constexpr double kPrintPixelPt = 0.26;
constexpr double kMostAddedPt = 0.3 * kPrintPixelPt;
constexpr double kMostLostPt = 0.45 * kPrintPixelPt;

struct Bezier {
  Point from, first, second, to;

  std::pair<Bezier, Bezier> halves() const {
    const Point early = mix(from, first, 0.5), between = mix(first, second, 0.5), late = mix(second, to, 0.5);
    const Point arriving = mix(early, between, 0.5), leaving = mix(between, late, 0.5);
    const Point middle = mix(arriving, leaving, 0.5);
    return {{from, early, arriving, middle}, {middle, leaving, late, to}};
  }

  /// Whether a line that stands for this, or for a piece of it, would add or lose too much ink.
  bool suffers_from_flattening() const {
    // A cubic keeps within three quarters of its handles' depth.
    const Point chord = to - from;
    const double scale = 0.75 / length(chord);
    const double first_depth = cross(chord, first - from) * scale, second_depth = cross(chord, second - from) * scale;
    const auto is_harmless = [](double depth_pt) { return depth_pt <= kMostAddedPt && depth_pt >= -kMostLostPt; };
    if (is_harmless(first_depth) && is_harmless(second_depth)) return false;
    const Point middle = mix(from, to, 0.5);
    const auto is_near = [&](Point handle) {
      return dot(handle - middle, handle - middle) <= kPrintPixelPt * kPrintPixelPt;
    };
    if (is_near(first) && is_near(second)) return chord != Point{} && !is_harmless((first_depth + second_depth) / 2);
    const auto [early, late] = halves();
    return early.suffers_from_flattening() || late.suffers_from_flattening();
  }
};

void add_split(const Bezier& curve, Contour& contour) {
  if (!curve.suffers_from_flattening()) return contour.push_back({curve.to, Handles{curve.first, curve.second}});
  const auto [early, late] = curve.halves();
  add_split(early, contour);
  add_split(late, contour);
}

}  // namespace

Contour with_tight_bends_split(const Contour& contour) {
  Contour split;
  split.reserve(contour.size());
  Point from = contour.back().to;
  for (const auto& [to, handles] : contour) {
    if (handles) {
      add_split({from, handles->first, handles->second, to}, split);
    } else {
      split.push_back({to});
    }
    from = to;
  }
  return split;
}

}  // namespace boru
