#pragma once

#include <optional>

#include "geometry/point.h"

namespace boru {

/// What a stylus reported at one moment. A channel that it did not report is absent, not zero.
struct Sample {
  float x_pt = 0;
  float y_pt = 0;
  /// 0 to 1.
  std::optional<float> pressure;
  /// Since the stroke's first sample.
  std::optional<float> time_ms;
  /// The barrel's lean from upright, 0 to 90.
  std::optional<float> tilt_deg;
  /// The way that the barrel leans, anticlockwise from the x axis as the page is seen, 0 to 360.
  std::optional<float> azimuth_deg;
  /// The barrel's turn about itself, 0 to 360.
  std::optional<float> twist_deg;
  /// The line's width, as another program recorded it.
  std::optional<float> width_pt;

  Point position() const { return {x_pt, y_pt}; }

  friend bool operator==(const Sample&, const Sample&) = default;
};

/// The grid that samples are rounded to, and that files store. Powers of two, so a float holds each step.
namespace grid {
inline constexpr float kStepsPerPt = 256;
inline constexpr float kStepsPerPressure = 1024;
inline constexpr float kStepsPerMs = 8;
inline constexpr float kStepsPerDeg = 4;
inline constexpr float kStepsPerWidthPt = 1024;
}  // namespace grid

inline constexpr float kNeutralPressure = 0.5F;
inline constexpr float kMaxCoordinatePt = 1'000'000;
inline constexpr float kMaxStrokeTimeMs = 100'000'000;
inline constexpr float kMinNibPt = 0.01F;
inline constexpr float kMaxNibPt = 1000;

/// Rounds a raw reading to the grid, and brings pressure and angles into their ranges. Every sample passes
/// through here once, on its way in. Throws Error for a value that is not a number or is past a limit.
Sample capture(const Sample& raw);

}  // namespace boru
