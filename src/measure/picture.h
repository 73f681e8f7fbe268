#pragma once

#include <cstdint>
#include <span>

#include "boru/color.h"
#include "geometry/box.h"

namespace boru::measure {

inline constexpr std::int64_t kMaxPicturePixels = 120'000'000;

/// Throws Error if a picture of this size is past the limit.
void check_picture_size(std::int64_t width_px, std::int64_t height_px);

/// A view of pixels that the host has decoded and keeps alive: sRGB red, green, blue and alpha, premultiplied, in
/// rows from the top down. A pixel's centre lies at a half.
class Picture {
 public:
  static constexpr int kChannels = 4;

  Picture(const std::uint8_t* rgba, int width_px, int height_px);

  int width_px() const { return width_px_; }
  int height_px() const { return height_px_; }
  const std::uint8_t* row(int y) const { return rgba_ + y * row_bytes_; }

  /// The pixel under `at`, or the nearest one, as it looks over a grey `backdrop`.
  Color color_at(Point at, int backdrop) const;

  /// The part inside `area_px`. Throws Error if there is none.
  Picture cropped(const Box& area_px) const;

 private:
  const std::uint8_t* rgba_;
  int width_px_;
  int height_px_;
  std::ptrdiff_t row_bytes_;
};

}  // namespace boru::measure
