#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "ink/ink.h"
#include "render/renderer.h"

namespace boru::study {

/// A pen's true size in a picture.
struct TrueNib {
  double long_px = 0;
  double short_px = 0;
  double angle_deg = 0;
};

/// A few words of handwriting in black, with a known pen.
struct Drawing {
  std::vector<Ink> inks;
  View view;
  TrueNib nib;

  /// On white.
  Image render(Renderer& renderer) const;
};

enum class Pressure : std::uint8_t { kEven, kReal };

/// A random passage of `handwriting`, by a random pen of the kind: 8 to 40 px long, at least 3 px short, and at
/// any angle. Unless it is round, its ratio is at least 1.5. A seed gives the same passage and size for any kind.
Drawing random_drawing(std::span<const Stroke> handwriting, std::string_view kind, Pressure pressure,
                       std::uint32_t seed);

/// The ellipse that best fits the widths truly drawn in view, by least squares along the path.
TrueNib best_ellipse(const Drawing& drawing);

}  // namespace boru::study
