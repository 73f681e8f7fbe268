#pragma once

#include <cstdint>

namespace boru {

/// An sRGB colour. Alpha is straight, not premultiplied.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  bool opaque() const { return alpha == 255; }

  friend bool operator==(Color, Color) = default;
};

inline constexpr Color kBlack{0, 0, 0, 255};
inline constexpr Color kWhite{255, 255, 255, 255};
inline constexpr Color kTransparent{0, 0, 0, 0};

}  // namespace boru
