#pragma once

#include <cstdint>

#include "geometry/ellipse.h"

namespace boru::measure {

enum class Law : std::uint8_t {
  /// w = √(long² sin²θ + short² cos²θ)
  kEllipse,
  /// w = long
  kRound,
  /// w = short + (long − short) |sin θ|^1.2
  kPower,
};

/// A direction of travel as (cos 2θ, sin 2θ), which is the same both ways along a line.
struct Heading {
  Point doubled{1, 0};

  static Heading of_degrees(double degrees);
  /// Of the line that the unit vector `normal` is square to.
  static Heading across(Point normal) { return {{normal.y * normal.y - normal.x * normal.x, 2 * normal.x * normal.y}}; }

  /// Anticlockwise as the picture is seen, above -90 and up to 90.
  double degrees() const;
  /// Which of `count` equal ranges of direction it lies in, from -90°.
  int bin(int count) const { return static_cast<int>((degrees() + 90) * count / 180) % count; }
  double sine_squared_to(Heading other) const { return std::max(0.0, (1 - dot(doubled, other.doubled)) / 2); }
};

/// `degrees` as the same line's angle above -90 and up to 90.
double line_angle_deg(double degrees);

/// How a pen's width follows its direction.
struct WidthLaw {
  Law law = Law::kEllipse;
  double long_px = 0;
  double short_px = 0;
  /// Travel this way gives the thinnest line.
  Heading axis;

  /// The axis to a thousandth of a degree, so that no rounding takes it to -90.
  double angle_deg() const { return line_angle_deg(std::round(axis.degrees() * 1000) / 1000); }
  double ratio() const { return long_px / short_px; }

  double width_px(Heading heading) const;
  /// The ellipse with these diameters.
  Ellipse nib(Point centre = {}) const;
};

/// Roughly the most by which two laws' widths can differ.
double difference_px(const WidthLaw& a, const WidthLaw& b);

}  // namespace boru::measure
