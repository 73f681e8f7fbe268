#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "boru/color.h"

namespace boru {

/// sRGB, premultiplied by alpha.
struct Pixel {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;
  std::uint8_t alpha;

  friend bool operator==(Pixel, Pixel) = default;
};

/// Rows of pixels from the top down, with no gaps between them.
class Image {
 public:
  Image() = default;
  /// The pixels start with no set value. Both throw Error past 65,535 pixels a side or 500 million in all.
  Image(int width_px, int height_px);
  Image(int width_px, int height_px, Color fill);

  int width_px() const { return width_px_; }
  int height_px() const { return height_px_; }

  std::span<Pixel> pixels() { return {pixels_.get(), offset(height_px_)}; }
  std::span<const Pixel> pixels() const { return {pixels_.get(), offset(height_px_)}; }
  std::span<Pixel> row(int y) { return pixels().subspan(offset(y), offset(1)); }
  std::span<const Pixel> row(int y) const { return pixels().subspan(offset(y), offset(1)); }

  friend bool operator==(const Image& a, const Image& b);

 private:
  std::size_t offset(int y) const { return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_px_); }

  int width_px_ = 0;
  int height_px_ = 0;
  std::unique_ptr<Pixel[]> pixels_;  // NOLINT(modernize-avoid-c-arrays): a vector would clear them first
};

}  // namespace boru
