#pragma once

#include <map>
#include <string>

#include "ink/color.h"
#include "ink/stamp.h"

namespace boru {

inline constexpr float kDefaultSmoothing = 0.3F;
inline constexpr float kMaxSensitivity = 2;

/// A pen with all of its settings. Start from `default_brush` in registry.h.
struct Brush {
  /// The name of a kind in the registry.
  std::string kind;
  /// The kind's version that drew the stroke. A change to how a kind draws needs a new version.
  int version = 1;
  /// Full diameters at neutral pressure. For a kind whose width follows direction: its thick and thin widths.
  float long_pt = 0;
  float short_pt = 0;
  /// The long axis, anticlockwise from horizontal. Travel this way gives the thinnest line.
  float angle_deg = 0;
  /// s in k(p) = 1 + s (p - 0.5); 0 ignores pressure.
  float sensitivity = 0;
  /// 0 to 1. Also the furthest, in points, that the path strays from precise samples.
  float smoothing = kDefaultSmoothing;
  Color color = kBlack;
  /// Whether a sample's recorded width, where it has one, replaces the brush's own.
  bool recorded_widths = false;
  /// Settings that only this kind has, by name.
  std::map<std::string, float, std::less<>> extras;

  friend bool operator==(const Brush&, const Brush&) = default;
};

/// k(p), the factor by which pressure scales a diameter.
inline double pressure_gain(double sensitivity, double pressure) { return 1 + sensitivity * (pressure - 0.5); }

/// Throws Error if the kind or version is unknown, or a setting is missing or out of range.
void validate(const Brush& brush);

Nib nib_of(const Brush& brush);

/// The round pen that draws widths exactly as another program recorded them. `width_pt` serves for samples
/// that have none.
Brush recorded_width_brush(float width_pt, Color color);

}  // namespace boru
