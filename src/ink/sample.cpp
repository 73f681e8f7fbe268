#include "ink/sample.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "boru/error.h"

namespace boru {
namespace {

constexpr float kNoLimit = std::numeric_limits<float>::max();

float checked(float value, const char* name, float limit) {
  if (!std::isfinite(value)) throw Error(fmt::format("{} is not a finite number", name));
  if (std::abs(value) > limit) {
    throw Error(fmt::format("{} is {}, past the limit of {:.0f}", name, value, limit));
  }
  return value;
}

// Adding zero turns -0 into 0, which is all that a file can store.
float snap(float value, float steps_per_unit) { return std::round(value * steps_per_unit) / steps_per_unit + 0.0F; }

float snap_turn(float angle_deg) {
  const float snapped = snap(std::fmod(angle_deg, 360.0F), grid::kStepsPerDeg);
  return std::fmod(snapped + 360, 360.0F);
}

}  // namespace

Sample capture(const Sample& raw) {
  Sample sample{.x_pt = snap(checked(raw.x_pt, "x", kMaxCoordinatePt), grid::kStepsPerPt),
                .y_pt = snap(checked(raw.y_pt, "y", kMaxCoordinatePt), grid::kStepsPerPt)};
  if (raw.pressure) {
    const float pressure = std::clamp(checked(*raw.pressure, "pressure", kNoLimit), 0.0F, 1.0F);
    sample.pressure = snap(pressure, grid::kStepsPerPressure);
  }
  if (raw.time_ms) sample.time_ms = snap(checked(*raw.time_ms, "time", kMaxStrokeTimeMs), grid::kStepsPerMs);
  if (raw.tilt_deg) {
    sample.tilt_deg = snap(std::clamp(checked(*raw.tilt_deg, "tilt", kNoLimit), 0.0F, 90.0F), grid::kStepsPerDeg);
  }
  if (raw.azimuth_deg) sample.azimuth_deg = snap_turn(checked(*raw.azimuth_deg, "azimuth", kNoLimit));
  if (raw.twist_deg) sample.twist_deg = snap_turn(checked(*raw.twist_deg, "twist", kNoLimit));
  if (raw.width_pt) {
    sample.width_pt = snap(std::max(checked(*raw.width_pt, "width", kMaxNibPt), 0.0F), grid::kStepsPerWidthPt);
  }
  return sample;
}

}  // namespace boru
