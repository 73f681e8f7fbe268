#include "measure/straight.h"

#include "measure/statistics.h"

namespace boru::measure {
namespace {

// sin² 7° and sin² 15°.
constexpr double kStraight = 0.015;
constexpr double kNearlySquare = 0.067;

std::vector<std::span<const Chord>> straight_runs(std::span<const Chord> chords) {
  return runs_of(chords, [](const Chord& first, const Chord& next) {
    return first.heading.sine_squared_to(next.heading) < kStraight;
  });
}

double mean_width_px(std::span<const Chord> run) {
  double sum = 0;
  for (const Chord& chord : run) sum += chord.width_px;
  return sum / static_cast<double>(run.size());
}

/// How far the line from `behind` through `start` goes on, through whatever is written across it. Its course is
/// corrected wherever it can be seen alone. Letters that happen to line up leave too many gaps to pass for one.
double line_reach_px(const InkMap& map, Point behind, Point start, double width_px, double most_px) {
  const double step_px = std::max(3.0, width_px);
  Point at = start;
  Point way = unit(start - behind);
  double reach_px = 0;
  double gaps = 0;
  while (gaps < 2.5 && reach_px < most_px) {
    reach_px += step_px;
    at = at + way * step_px;
    if (!map.inked(at)) {
      ++gaps;
      continue;
    }
    const Point side{-way.y, way.x};
    const std::optional<double> right_px = ink_reach_px(map, at, side, width_px + 2);
    const std::optional<double> left_px = ink_reach_px(map, at, side * -1, width_px + 2);
    if (!right_px || !left_px || std::abs(*right_px + *left_px - width_px) > 0.2 * width_px + 0.5) continue;
    gaps = std::max(0.0, gaps - 0.25);
    at = at + side * ((*right_px - *left_px) / 2);
    way = unit(at - behind);
  }
  return reach_px;
}

/// Ruling is longer than any stroke, or runs square across most of the picture.
bool is_ruling(const InkMap& map, std::span<const Chord> run) {
  const double width_px = std::max(mean_width_px(run), 2.0);
  const double upright = run.front().heading.sine_squared_to({});
  double least_px = 150 * width_px;
  if (std::min(upright, 1 - upright) < kNearlySquare) {
    least_px = std::clamp(0.9 * (upright < 0.5 ? map.grey.width() : map.grey.height()), 30 * width_px, 100 * width_px);
  }
  const Point middle = run[run.size() / 2].middle();
  Point normal;
  for (const Chord& chord : run) normal = normal + chord.normal();
  const Point lead = unit({-normal.y, normal.x}) * std::max(length_px(run), 4 * width_px);
  return line_reach_px(map, middle - lead, middle, width_px, least_px) +
             line_reach_px(map, middle + lead, middle, width_px, least_px) >=
         least_px;
}

}  // namespace

void silence_ruling(const InkMap& map, std::span<const Chord> chords, std::span<Edge> edges) {
  for (const std::span<const Chord> run : straight_runs(chords)) {
    if (!is_ruling(map, run)) continue;
    for (const Chord& chord : run) edges[chord.place].slope = 0;
  }
}

std::optional<double> width_drift(std::span<const Chord> chords, const WidthLaw& law) {
  // Even a slight bend changes a nib's width, so the law's part is taken out.
  const auto fullness = [&](std::span<const Chord> part) {
    return median(each(part, [&](const Chord& chord) { return chord.width_px / law.width_px(chord.heading); }));
  };
  std::vector<double> drifts;
  for (const std::span<const Chord> run : straight_runs(chords)) {
    if (run.size() < 9 || length_px(run) < 2 * mean_width_px(run)) continue;
    const std::size_t third = run.size() / 3;
    drifts.push_back(std::abs(fullness(run.first(third)) - fullness(run.last(third))));
  }
  return drifts.size() < 3 ? std::nullopt : std::optional(median(drifts));
}

}  // namespace boru::measure
