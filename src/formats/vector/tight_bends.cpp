#include "formats/vector/tight_bends.h"

#include <algorithm>
#include <utility>

namespace boru {
namespace {

/// At just under 300 dpi.
constexpr double kPrintPixelPt = 0.26;
constexpr double kMostCloggingPt = 0.3 * kPrintPixelPt;

struct Bezier {
  Point from, first, second, to;

  std::pair<Bezier, Bezier> halves() const {
    const Point early = mix(from, first, 0.5), between = mix(first, second, 0.5), late = mix(second, to, 0.5);
    const Point arriving = mix(early, between, 0.5), leaving = mix(between, late, 0.5);
    const Point middle = mix(arriving, leaving, 0.5);
    return {{from, early, arriving, middle}, {middle, leaving, late, to}};
  }

  /// Whether a line that stands for this, or for a piece of it, would add too much ink.
  bool clogs() const {
    const bool turns_toward_ink = cross(first - from, second - first) >= 0 && cross(second - first, to - second) >= 0;
    if (turns_toward_ink) return false;
    const Point along = unit(to - from);
    const double first_depth = cross(along, first - from), second_depth = cross(along, second - from);
    if (std::max(std::abs(first_depth), std::abs(second_depth)) * 3 / 4 <= kMostCloggingPt) return false;
    const Point middle = mix(from, to, 0.5);
    if (std::max(distance(first, middle), distance(second, middle)) <= kPrintPixelPt) {
      return (first_depth + second_depth) * 3 / 8 > kMostCloggingPt;
    }
    const auto [early, late] = halves();
    return early.clogs() || late.clogs();
  }
};

void add_unclogged(const Bezier& curve, Contour& contour) {
  if (!curve.clogs()) return contour.push_back({curve.to, Handles{curve.first, curve.second}});
  const auto [early, late] = curve.halves();
  add_unclogged(early, contour);
  add_unclogged(late, contour);
}

}  // namespace

Contour with_tight_bends_split(const Contour& contour) {
  Contour split;
  split.reserve(contour.size());
  Point from = contour.back().to;
  for (const auto& [to, handles] : contour) {
    if (handles) {
      add_unclogged({from, handles->first, handles->second, to}, split);
    } else {
      split.push_back({to});
    }
    from = to;
  }
  return split;
}

}  // namespace boru
