#include "render/image.h"

#include <fmt/core.h>

#include <algorithm>

#include "boru/error.h"

namespace boru {

Pixel premultiplied(Color color) {
  const auto scaled = [&](int channel) { return static_cast<std::uint8_t>((channel * color.alpha + 127) / 255); };
  return {scaled(color.red), scaled(color.green), scaled(color.blue), color.alpha};
}

Color straight(Pixel pixel) {
  if (pixel.alpha == 0) return kTransparent;
  const auto restored = [&](int channel) {
    return static_cast<std::uint8_t>(std::min(255, (channel * 255 + pixel.alpha / 2) / pixel.alpha));
  };
  return {restored(pixel.red), restored(pixel.green), restored(pixel.blue), pixel.alpha};
}

void check_image_size(double width_px, double height_px) {
  if (width_px < 0 || height_px < 0) throw Error("a picture cannot have a negative size");
  if (width_px <= kMaxImageSidePx && height_px <= kMaxImageSidePx && width_px * height_px <= kMaxImagePixels) return;
  throw Error(
      fmt::format("a picture of {:.10g} x {:.10g} px is too large; the limits are {} px a side and {} megapixels",
                  width_px, height_px, kMaxImageSidePx, kMaxImagePixels / 1'000'000));
}

Image::Image(int width_px, int height_px) : width_px_(width_px), height_px_(height_px) {
  check_image_size(width_px, height_px);
  pixels_ = std::make_unique_for_overwrite<Pixel[]>(offset(height_px));  // NOLINT(modernize-avoid-c-arrays)
}

Image::Image(int width_px, int height_px, Color fill) : Image(width_px, height_px) {
  std::ranges::fill(pixels(), premultiplied(fill));
}

bool operator==(const Image& a, const Image& b) {
  return a.width_px_ == b.width_px_ && std::ranges::equal(a.pixels(), b.pixels());
}

}  // namespace boru
