#pragma once

#include "boru/sample.h"
#include "geometry/point.h"

namespace boru {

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
