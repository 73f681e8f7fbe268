#include "notebook/legible.h"

#include <algorithm>
#include <cstdlib>

#include "notebook/paper.h"

namespace boru {
namespace {

// Out of 255. On the darkest papers it gives a contrast of about 7 to 1.
constexpr int kLeastLuma = 155;
// Ink whose luma is nearer than this to the paper's is lost on it.
constexpr int kVanishingLuma = 48;

}  // namespace

Color legible(const Brush& brush, Color paper) {
  const Color color = brush.color;
  if (!is_dark(paper) || luma(color) >= kLeastLuma) return color;
  if (brush.recorded_widths && std::abs(luma(color) - luma(paper)) >= kVanishingLuma) return color;

  // Adding the same to each channel mirrors the lightness, and leaves hue and saturation alone.
  const auto [least, most] = std::minmax({color.red, color.green, color.blue});
  const int lift = std::max(0, 255 - most - least);
  const int mirrored = luma(color) + lift;
  // A pure blue is its own mirror image and still dark, so it is mixed with white.
  const auto lightened = [&](int channel) {
    channel += lift;
    if (mirrored < kLeastLuma) channel += (255 - channel) * (kLeastLuma - mirrored) / (255 - mirrored);
    return static_cast<std::uint8_t>(channel);
  };
  return {lightened(color.red), lightened(color.green), lightened(color.blue), color.alpha};
}

}  // namespace boru
