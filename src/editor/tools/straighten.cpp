#include "editor/tools/straighten.h"

#include <algorithm>
#include <vector>

#include "geometry/portable_math.h"

namespace boru::editor {
namespace {

// How far a line may stray sideways or double back, as a share of its length.
constexpr double kMostStray = 0.15;
constexpr double kSnapDeg = 3;

}  // namespace

bool looks_like_a_line(std::span<const Sample> samples, double least_length_pt) {
  const Point start = samples.front().position();
  const Point chord = samples.back().position() - start;
  if (length(chord) < least_length_pt) return false;
  const Point heading = unit(chord);
  const double allowed_pt = kMostStray * length(chord);
  double furthest_pt = 0;
  return std::ranges::all_of(samples, [&](const Sample& sample) {
    const Point offset = sample.position() - start;
    furthest_pt = std::max(furthest_pt, dot(offset, heading));
    return std::abs(cross(offset, heading)) <= allowed_pt && furthest_pt - dot(offset, heading) <= allowed_pt;
  });
}

std::optional<float> median_pressure(std::span<const Sample> samples) {
  // By length, so that the pen's rest at the end does not count.
  std::vector<std::pair<float, double>> steps;
  double total_pt = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    if (!samples[i].pressure) continue;
    total_pt +=
        steps.emplace_back(*samples[i].pressure, distance(samples[i - 1].position(), samples[i].position())).second;
  }
  std::ranges::sort(steps);
  double passed_pt = 0;
  for (const auto& [pressure, length_pt] : steps) {
    passed_pt += length_pt;
    if (2 * passed_pt >= total_pt) return pressure;
  }
  return std::nullopt;
}

Point snapped_to_compass(Point heading) {
  for (int angle_deg = 0; angle_deg < 360; angle_deg += 45) {
    const Point compass = direction(angle_deg);
    if (dot(unit(heading), compass) >= direction(kSnapDeg).x) return compass * length(heading);
  }
  return heading;
}

}  // namespace boru::editor
