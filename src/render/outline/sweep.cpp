#include "render/outline/sweep.h"

#include <algorithm>
#include <numbers>

// Angles here are in radians on the unit circle that `Ellipse::map` turns into the nib.
namespace boru {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;

/// The longest arc of the nib that one vertex can stand for.
double longest_arc(const Ellipse& nib, double tolerance_pt) {
  return std::clamp(std::sqrt(7.5 * tolerance_pt / nib.long_radius), 0.001, 0.5);
}

/// The furthest that `inner` may reach outside `outer`. Not above 0 means that it lies inside.
double overhang_pt(const Ellipse& inner, const Ellipse& outer) {
  return distance(inner.centre, outer.centre) +
         std::max(inner.long_radius - outer.long_radius, inner.short_radius - outer.short_radius);
}

Ellipse halfway(const Ellipse& a, const Ellipse& b) {
  return {mix(a.centre, b.centre, 0.5), a.axis, mix(a.long_radius, b.long_radius, 0.5),
          mix(a.short_radius, b.short_radius, 0.5)};
}

/// A step, as seen where the nib halfway along it is the unit circle.
struct Step {
  Step(const Ellipse& from, const Ellipse& to) {
    const Ellipse nib = halfway(from, to);
    const Point move = to.centre - from.centre;
    travel = {dot(move, nib.axis) / nib.long_radius, dot(move, nib.across()) / nib.short_radius};
    growth = (to.short_radius - from.short_radius) / nib.short_radius;
    stretch = (to.long_radius - from.long_radius) / nib.long_radius - growth;
  }

  /// Whether the nib's edge advances on just one arc, so that there are just two tangents.
  bool has_two_tangents() const { return std::abs(growth) + 2 * std::abs(stretch) < length(travel); }

  /// Where a tangent touches: the angle on one `side` (1 or -1) of `heading` at which the edge slides along
  /// itself, which is where |travel| cos(angle - heading) + growth + stretch cos²(angle) = 0.
  double tangent_angle(double heading, double side) const {
    const auto solve = [&](double widening) { return heading + side * std::acos(-widening / length(travel)); };
    double angle = solve(growth);
    if (stretch == 0) return angle;
    // With two tangents, each round shrinks the error to 0.6 of itself or less.
    for (double last = heading; std::abs(angle - last) > 1e-3;) {
      last = angle;
      angle = solve(growth + stretch * std::cos(last) * std::cos(last));
    }
    return angle;
  }

  Point travel;
  /// The share by which both diameters grow, and by which the long one grows beyond that.
  double growth = 0;
  double stretch = 0;
};

void step_to(const Ellipse& to, double tolerance_pt, std::vector<Imprint>& placements) {
  const Ellipse from = placements.back().nib;
  if (overhang_pt(from, to) <= 0 || overhang_pt(to, from) <= 0) {
    placements.push_back({to, false});
    return;
  }
  // A nib that changes its shape leaves a curved edge, which takes several tangents.
  const Step step(from, to);
  if (step.stretch != 0) {
    const Ellipse middle = halfway(from, to);
    if (2 * std::abs(step.stretch) > longest_arc(middle, tolerance_pt)) {
      step_to(middle, tolerance_pt, placements);
      step_to(to, tolerance_pt, placements);
      return;
    }
  }
  placements.push_back({to, step.has_two_tangents()});
}

/// Goes round `nib` from one tangent to the next.
void add_turn(Polygon& polygon, const Ellipse& nib, double from, double to, double tolerance_pt) {
  const auto add = [&](double angle, double radius) {
    polygon.push_back(nib.map(Point{std::cos(angle), std::sin(angle)} * radius));
  };
  const double longest = longest_arc(nib, tolerance_pt);
  if (to - from < -longest) {
    // A chord in place of a backward arc only adds to the winding number, and only inside the nib.
    add(from, 1);
    add(to, 1);
    return;
  }
  // Each vertex is where two tangents meet, so the sides of the stroke stay exactly where they are.
  const double count = std::max(1.0, std::ceil((to - from) / longest));
  const double arc = (to - from) / count;
  const double radius = 1 / std::cos(arc / 2);
  for (int i = 0; i < count; ++i) add(from + (i + 0.5) * arc, radius);
}

Polygon polygon_round(std::span<const Imprint> run, double tolerance_pt) {
  // The angles at which the way out leaves each nib and the way back arrives at it. They are never wrapped, so
  // that what one side turns forwards the other turns back.
  std::vector<double> out;
  std::vector<double> back;
  double heading = 0;
  for (std::size_t i = 1; i < run.size(); ++i) {
    const Step step(run[i - 1].nib, run[i].nib);
    const double wrapped = std::atan2(step.travel.y, step.travel.x);
    heading = wrapped + kFullTurn * std::round((heading - wrapped) / kFullTurn);
    out.push_back(step.tangent_angle(heading, -1));
    back.push_back(step.tangent_angle(heading, 1));
  }

  Polygon polygon;
  const auto turn = [&](std::size_t i, double from, double to) {
    add_turn(polygon, run[i].nib, from, to, tolerance_pt);
  };
  const std::size_t last = run.size() - 1;
  if (last == 0) {
    turn(0, 0, kFullTurn);
    return polygon;
  }
  turn(0, back.front() - kFullTurn, out.front());
  for (std::size_t i = 1; i < last; ++i) turn(i, out[i - 1], out[i]);
  turn(last, out.back(), back.back());
  for (std::size_t i = last - 1; i > 0; --i) turn(i, back[i], back[i - 1]);
  return polygon;
}

}  // namespace

std::vector<Imprint> place_nib(const Nib& nib, std::span<const Stamp> stamps, bool swept, double tolerance_pt) {
  std::vector<Imprint> placements;
  placements.reserve(stamps.size());
  for (const Stamp& stamp : stamps) {
    const Ellipse next = nib.at(stamp);
    if (!placements.empty()) {
      const Ellipse& last = placements.back().nib;
      if (std::max(overhang_pt(next, last), overhang_pt(last, next)) < tolerance_pt / 4) continue;
    }
    if (swept && !placements.empty()) {
      step_to(next, tolerance_pt, placements);
    } else {
      placements.push_back({next, false});
    }
  }
  return placements;
}

std::vector<Polygon> sweep_polygons(std::span<const Imprint> placements, double tolerance_pt) {
  std::vector<Polygon> polygons;
  const Ellipse* last_drawn = nullptr;
  for (auto start = placements.begin(); start != placements.end();) {
    const auto end = std::find_if(std::next(start), placements.end(), [](const Imprint& p) { return !p.joined; });
    const bool hidden =
        std::next(start) == end && ((last_drawn && overhang_pt(start->nib, *last_drawn) <= 0) ||
                                    (end != placements.end() && overhang_pt(start->nib, end->nib) <= 0));
    if (!hidden) {
      polygons.push_back(polygon_round({start, end}, tolerance_pt));
      last_drawn = &std::prev(end)->nib;
    }
    start = end;
  }
  return polygons;
}

}  // namespace boru
