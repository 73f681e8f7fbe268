#include "measure/grey.h"

#include <array>

#include "measure/statistics.h"

namespace boru::measure {
namespace {

// Questions about the whole picture look at one row in this many.
constexpr int kRowStep = 3;

constexpr unsigned luma(const std::uint8_t* pixel) {
  return (77U * pixel[0] + 150U * pixel[1] + 29U * pixel[2] + 128) >> 8U;
}

/// How far the region's edges lie above its median. Most of a region is paper, and an edge lies between
/// paper and ink, so this is positive for light ink. A plain surround has no edges, and no say.
double edge_lightness(const Grey& grey, int left, int top, int right, int bottom) {
  constexpr int kLeastStep = 12;
  std::array<int, 256> levels{};
  double steps = 0;
  double stepped_levels = 0;
  for (int y = top; y + 2 < bottom; y += kRowStep) {
    for (int x = left; x + 2 < right; x += 2) {
      const int level = grey(x, y);
      ++levels[level];
      for (const int next : {grey(x + 2, y), grey(x, y + 2)}) {
        const int step = std::abs(next - level);
        if (step < kLeastStep) continue;
        steps += step;
        stepped_levels += step * (next + level) / 2.0;
      }
    }
  }
  return stepped_levels - steps * quantile_bin(levels, 0.5);
}

}  // namespace

int backdrop_for(const Picture& picture) {
  std::uint64_t light = 0;
  std::uint64_t opacity = 0;
  std::uint64_t pixels = 0;
  for (int y = 0; y < picture.height_px(); y += kRowStep) {
    for (int x = 0; x < picture.width_px(); x += kRowStep, ++pixels) {
      const std::uint8_t* pixel = picture.row(y) + Picture::kChannels * x;
      light += luma(pixel);
      opacity += pixel[3];
    }
  }
  const bool mostly_clear = 2 * opacity < 255 * pixels;
  return mostly_clear && 2 * light > opacity ? 0 : 255;
}

Grey grey_of(const Picture& picture, int backdrop) {
  Grey grey(picture.width_px(), picture.height_px());
  const int width = grey.width();
  const auto shown = static_cast<unsigned>(backdrop);
  for (int y = 0; y < grey.height(); ++y) {
    const std::uint8_t* pixel = picture.row(y);
    std::uint8_t* out = grey.row(y);
    for (int x = 0; x < width; ++x, pixel += Picture::kChannels) {
      out[x] = static_cast<std::uint8_t>(luma(pixel) + ((255U - pixel[3]) & shown));
    }
  }
  return grey;
}

bool has_light_ink(const Grey& grey) {
  // A region must be far wider than a stroke.
  const int region_px = std::max(256, std::max(grey.width(), grey.height()) / 12);
  const int columns = std::max(1, grey.width() / region_px);
  const int rows = std::max(1, grey.height() / region_px);
  double lightness = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      lightness += edge_lightness(grey, column * grey.width() / columns, row * grey.height() / rows,
                                  (column + 1) * grey.width() / columns, (row + 1) * grey.height() / rows);
    }
  }
  return lightness > 0;
}

void invert(Grey& grey) {
  std::transform(grey.row(0), grey.row(grey.height()), grey.row(0), [](std::uint8_t level) { return 255 - level; });
}

Grey softened(const Grey& grey) {
  const int width = grey.width();
  Grey soft(width, grey.height());
  std::vector<std::uint16_t> padded(width + 2);
  std::uint16_t* sums = padded.data() + 1;
  for (int y = 0; y < grey.height(); ++y) {
    const std::uint8_t* above = grey.row(std::max(y - 1, 0));
    const std::uint8_t* here = grey.row(y);
    const std::uint8_t* below = grey.row(std::min(y + 1, grey.height() - 1));
    for (int x = 0; x < width; ++x) sums[x] = above[x] + 2 * here[x] + below[x];
    sums[-1] = sums[0];
    sums[width] = sums[width - 1];
    std::uint8_t* out = soft.row(y);
    for (int x = 0; x < width; ++x) out[x] = (sums[x - 1] + 2 * sums[x] + sums[x + 1] + 8) / 16;
  }
  return soft;
}

}  // namespace boru::measure
