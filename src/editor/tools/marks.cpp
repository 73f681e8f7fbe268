#include "editor/tools/marks.h"

#include "geometry/portable_math.h"

namespace boru::editor {
namespace {

constexpr Color kAccent{47, 111, 235};
constexpr Color kOutlineGrey{118, 118, 118};
constexpr double kDashPx = 5;
constexpr double kDashPeriodPx = 9;
constexpr double kDashWidthPx = 1.5;
constexpr double kHandlePx = 14;

Ink disc(Point at_px, double diameter_px, Color color) {
  return {.color = color, .pieces = {{make_stamp(at_px, diameter_px, 0)}}};
}

}  // namespace

void add_outline(std::vector<Ink>& marks, const Ellipse& shape, double width_px) {
  std::vector<Stamp> ring;
  for (int angle_deg = 0; angle_deg <= 360; angle_deg += 5) {
    ring.push_back(make_stamp(shape.map(direction(angle_deg)), width_px, 0));
  }
  marks.push_back({.color = kOutlineGrey, .pieces = {std::move(ring)}});
}

void add_dashed_line(std::vector<Ink>& marks, std::span<const Point> points, const Box& shown_px) {
  Ink dashes{.color = kAccent};
  double start_px = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point heading = unit(points[i] - points[i - 1]);
    const double end_px = start_px + distance(points[i - 1], points[i]);
    const auto at = [&](double along_px) { return points[i - 1] + heading * (along_px - start_px); };
    // A line may be far longer than the canvas, so only the dashes within its reach are counted through.
    const double nearest_px = start_px + dot(shown_px.centre() - points[i - 1], heading);
    const double reach_px = distance(shown_px.corner(), shown_px.centre());
    const double from_px = std::max(start_px, nearest_px - reach_px);
    const double to_px = std::min(end_px, nearest_px + reach_px);
    for (auto dash = static_cast<std::int64_t>(from_px / kDashPeriodPx); dash * kDashPeriodPx < to_px; ++dash) {
      const double first_px = std::max(from_px, dash * kDashPeriodPx);
      const double last_px = std::min(to_px, dash * kDashPeriodPx + kDashPx);
      if (first_px >= last_px) continue;
      dashes.pieces.push_back({make_stamp(at(first_px), kDashWidthPx, 0), make_stamp(at(last_px), kDashWidthPx, 0)});
    }
    start_px = end_px;
  }
  marks.push_back(std::move(dashes));
}

void add_handle(std::vector<Ink>& marks, Point at_px, bool solid) {
  marks.push_back(disc(at_px, kHandlePx, kAccent));
  if (!solid) marks.push_back(disc(at_px, kHandlePx - 2 * kDashWidthPx, kWhite));
}

}  // namespace boru::editor
