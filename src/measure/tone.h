#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace boru::measure {

/// The grey levels of bare paper and of full ink at one place.
struct Shades {
  double paper = 255;
  double ink = 0;
};

struct EdgePixel {
  /// From the edge to the pixel's centre; negative in the ink.
  double out_px = 0;
  /// Where its level lies from the ink's, 0, to the paper's, 1.
  double lightness = 0;
};

/// Turns grey levels into the scale on which ink and paper were mixed. Most programs mix sRGB values; a lens
/// and some programs mix light, which makes a dark line look thinner by a third of a pixel or more.
class Tone {
 public:
  /// sRGB values as they are.
  Tone();
  /// Linear light. `inverted` levels are 255 less the sRGB value.
  static Tone of_light(bool inverted);

  /// On the true scale an edge fades into the paper as it does into the ink. This is the tone under which
  /// that is truer of `pixels`, which lie within `reach_px` of many edges.
  static Tone fitting(std::span<const EdgePixel> pixels, double reach_px, Shades shades, bool inverted);

  double operator[](std::uint8_t level) const { return table_[level]; }
  double operator()(double level) const;

 private:
  std::array<double, 256> table_{};
};

}  // namespace boru::measure
