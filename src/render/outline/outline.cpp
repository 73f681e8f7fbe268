#include "render/outline/outline.h"

#include <algorithm>
#include <iterator>

#include "render/outline/fit.h"
#include "render/outline/sweep.h"
#include "render/outline/union.h"

namespace boru {
namespace {

// How the tolerance is spent. What these leave covers the vertices that the stages merge.
constexpr double kSweepShare = 0.125;
constexpr double kFitShare = 0.75;

constexpr double kMostErrorPerThickness = 0.06;
constexpr double kFinestTolerancePt = 0.002;
// A huge, flat nib would take thousands of vertices a stamp to be drawn as finely as its edge is thin.
constexpr double kLeastErrorPerLength = 0.0005;
// The work for a stamp grows as the nib's length over the tolerance, so past this the two grow together.
constexpr double kLargestTrueNibPt = 200;

double tolerance_for(const Ink& ink, double asked_pt) {
  double thickest_pt = 0;
  double longest_pt = 0;
  for (const std::vector<Stamp>& piece : ink.pieces) {
    for (const Stamp& stamp : piece) {
      thickest_pt = std::max(thickest_pt, 2 * ink.nib.at(stamp).short_radius);
      longest_pt = std::max<double>(longest_pt, stamp.long_pt);
    }
  }
  const double needed_pt =
      std::max({kFinestTolerancePt, kMostErrorPerThickness * thickest_pt, kLeastErrorPerLength * longest_pt});
  return std::min(needed_pt, asked_pt * std::max(1.0, longest_pt / kLargestTrueNibPt));
}

/// A tangle, such as a pen that trembles on the spot, has crossings by the square of its length. It is joined
/// from its halves instead, each of which has by then shed the edges that it buries.
std::vector<Polygon> edge_of(std::span<const Imprint> placements, double tolerance_pt) {
  // Many separate imprints in a row are stamps, or a nib that swells on the spot: most often a tangle.
  constexpr int kImprintsInTangle = 6;
  std::vector<Polygon> parts;
  if (std::ranges::search_n(placements, kImprintsInTangle, false, {}, &Imprint::joined).empty()) {
    parts = sweep_polygons(placements, tolerance_pt);
    if (auto whole = try_union(parts, tolerance_pt)) return *std::move(whole);
    if (placements.size() <= 2) return parts;
  }

  const std::size_t middle = placements.size() / 2;
  parts = edge_of(placements.first(middle + 1), tolerance_pt);
  std::ranges::move(edge_of(placements.subspan(middle), tolerance_pt), std::back_inserter(parts));
  auto whole = try_union(parts, tolerance_pt);
  return whole ? *std::move(whole) : parts;
}

}  // namespace

Outline outline_of(const Ink& ink, double tolerance_pt) {
  Outline outline{.tolerance_pt = tolerance_for(ink, tolerance_pt)};
  const double sweep_tolerance_pt = kSweepShare * outline.tolerance_pt;
  for (const std::vector<Stamp>& piece : ink.pieces) {
    const std::vector<Imprint> placements = place_nib(ink.nib, piece, ink.swept, sweep_tolerance_pt);
    for (const Polygon& polygon : edge_of(placements, sweep_tolerance_pt)) {
      Contour contour = fit_curves(polygon, kFitShare * outline.tolerance_pt);
      if (!contour.empty()) outline.contours.push_back(std::move(contour));
    }
  }
  return outline;
}

}  // namespace boru
