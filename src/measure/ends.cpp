#include "measure/ends.h"

#include <array>
#include <numbers>

#include "measure/least_squares.h"
#include "measure/statistics.h"

// Where the pen stopped, half a turn of the outline is the pen's own shape. Shapes are compared by how far
// they reach in each direction of that half turn, which is linear in their position and size.
namespace boru::measure {
namespace {

constexpr double kCapTurn = 165 * std::numbers::pi / 180;
constexpr int kDirections = 21;

using Reaches = std::array<double, kDirections>;

/// The points from `first` to `last` of a stretch, over which it turns by kCapTurn.
struct Cap {
  std::size_t first = 0;
  std::size_t last = 0;
  /// The way that the outline runs at `first`, in radians.
  double start_angle = 0;
};

/// The way that the outline runs at each point, in radians that keep counting as it turns.
std::vector<double> running_angles(const Outline& stretch) {
  std::vector<double> angles(stretch.size());
  Point last{1, 0};
  double angle = 0;
  for (std::size_t i = 0; i < stretch.size(); ++i) {
    const Point way = stretch[std::min(i + 1, stretch.size() - 1)] - stretch[i == 0 ? 0 : i - 1];
    angles[i] = angle += std::atan2(cross(last, way), boru::dot(last, way));
    last = way;
  }
  return angles;
}

/// The shortest of each overlapping set of caps: any longer one takes in some of the stroke's side.
std::vector<Cap> caps_of(const Outline& stretch, std::size_t most_points) {
  const std::vector<double> angles = running_angles(stretch);
  std::vector<Cap> caps;
  for (std::size_t first = 1; first < stretch.size(); ++first) {
    const std::size_t limit = std::min(stretch.size() - 1, first + most_points);
    std::size_t last = first;
    while (last < limit && angles[last] - angles[first] < kCapTurn) ++last;
    if (last >= limit) continue;
    const Cap cap{first, last, (angles[first] + angles[last] - kCapTurn) / 2};
    if (caps.empty() || first >= caps.back().last) {
      caps.push_back(cap);
    } else if (last - first < caps.back().last - caps.back().first) {
      caps.back() = cap;
    }
  }
  return caps;
}

/// A shape, moved and scaled to fit some reaches.
struct Match {
  Ellipse outline;
  Reaches misses{};

  Match(const Ellipse& shape, const std::array<Point, kDirections>& normals, const Reaches& reaches) {
    const auto terms = [&](int i) { return Triple{normals[i].x, normals[i].y, shape.reach(normals[i])}; };
    LeastSquares squares;
    for (int i = 0; i < kDirections; ++i) squares.add(terms(i), reaches[i]);
    const Triple solution = squares.solve();
    outline = {
        {solution[0], solution[1]}, shape.axis, solution[2] * shape.long_radius, solution[2] * shape.short_radius};
    for (int i = 0; i < kDirections; ++i) misses[i] = reaches[i] - dot(terms(i), solution);
  }

  double mean_product(const Match& other) const {
    double sum = 0;
    for (int i = 0; i < kDirections; ++i) sum += misses[i] * other.misses[i];
    return sum / kDirections;
  }

  double misfit_px() const { return std::sqrt(mean_product(*this)); }
};

StrokeEnd read_end(const Outline& stretch, const Cap& cap, const WidthLaw& law, double blur_px) {
  const Ellipse nib = law.nib();
  const Ellipse circle{.long_radius = 1, .short_radius = 1};
  const Point origin = stretch[cap.first];
  std::array<Point, kDirections> normals;
  Reaches seen{};
  Reaches of_nib{};
  for (int i = 0; i < kDirections; ++i) {
    const double angle = cap.start_angle + kCapTurn * i / (kDirections - 1);
    normals[i] = {std::sin(angle), -std::cos(angle)};
    of_nib[i] = nib.reach(normals[i]);
    for (std::size_t j = cap.first; j <= cap.last; ++j)
      seen[i] = std::max(seen[i], boru::dot(stretch[j] - origin, normals[i]));
  }
  const Match as_nib(nib, normals, seen);
  const Match as_circle(circle, normals, seen);
  const Match nib_as_circle(circle, normals, of_nib);

  StrokeEnd end{.contrast_px = nib_as_circle.misfit_px()};
  end.cut_share = as_circle.mean_product(nib_as_circle) / std::max(squared(end.contrast_px), 1e-12);
  const bool telling = end.contrast_px > 0.02 + 0.05 * blur_px;
  // Blur and pressure round a cut end off, but nothing cuts a round one.
  const bool cut = telling && end.cut_share > 0.3;
  const Match& best = cut ? as_nib : as_circle;
  end.outline = best.outline;
  end.outline.centre = origin + best.outline.centre;
  end.misfit_px = best.misfit_px();

  const Point side = unit(normals.front() - normals.back());
  const double width_px = seen.front() + seen.back();
  if (width_px < 0.45 * 2 * nib.reach(side) && width_px < 0.8 * law.short_px) {
    end.shape = EndShape::kTapered;
  } else if (cut) {
    if (end.misfit_px < end.contrast_px) end.shape = EndShape::kCut;
  } else if (end.misfit_px < (telling ? 0.5 * end.contrast_px : 0.015 * width_px) &&
             width_px > 6 * std::max(blur_px, 0.45)) {
    // Blur rounds any small end.
    end.shape = EndShape::kRound;
  }
  return end;
}

}  // namespace

std::vector<StrokeEnd> find_ends(const InkMap& map, const Outlines& outlines, const WidthLaw& law, double blur_px) {
  const auto most_points = static_cast<std::size_t>((2 * law.long_px + 4) / outlines.spacing_px);
  std::vector<StrokeEnd> ends;
  for (const Outline& stretch : outlines.stretches) {
    for (const Cap& cap : caps_of(stretch, most_points)) {
      const bool whole =
          std::all_of(&stretch[cap.first], &stretch[cap.last], [&](Point at) { return map.grey.holds(at, 3); });
      if (whole) ends.push_back(read_end(stretch, cap, law, blur_px));
    }
  }
  return ends;
}

EndShape usual_shape(std::span<const StrokeEnd> ends) {
  const auto count = [&](EndShape shape) { return std::ranges::count(ends, shape, &StrokeEnd::shape); };
  const EndShape usual = std::ranges::max({EndShape::kCut, EndShape::kRound, EndShape::kTapered}, {}, count);
  return 6 * count(usual) > std::ssize(ends) ? usual : EndShape::kUnclear;
}

}  // namespace boru::measure
